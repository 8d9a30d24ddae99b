"""Reading a position. Every value is checked here, because the compiled rules check nothing."""

from collections import Counter

from engine.core.notation import parse_word
from engine.errors import GameError, quote
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.hexes import Direction, hex_name
from engine.games.belt_miner.kinds import ROLL_ORDER, Kind, Terrain
from engine.games.belt_miner.model import (
    ABSENT,
    NO_CARD,
    LooseOre,
    LostCard,
    Position,
    Rules,
    Ship,
    Token,
    team_of,
)
from engine.games.belt_miner.notation import parse_hex, parse_piece
from engine.games.belt_miner.pieces import refinery_index_at, refinery_of
from engine.games.belt_miner.schema import PositionEntry, RefineryEntry, ShipEntry, TokenEntry
from engine.games.belt_miner.stage_reader import read_stage
from engine.games.belt_miner.tokens import chart_tokens, drifts, is_asteroid, sort_tokens
from engine.i18n import _, ngettext


def check_card(value: int, full_deck: list[int]) -> int:
    if value not in full_deck:
        message = _("no ore card is worth {value}; the values are {values}")
        values = ", ".join(map(str, sorted(set(full_deck))))
        raise GameError(message.format(value=quote(value), values=values))
    return value


class PositionReader:
    """Fills one position from a file's entries."""

    def __init__(self, rules: Rules, components: Components, full_deck: list[int]) -> None:
        self.position = Position(rules=rules, components=components)
        self._components = components
        self._full_deck = full_deck

    def read(self, entry: PositionEntry, tokens_place: str = "position.tokens") -> Position:
        self._counters(entry)
        for index, refinery in enumerate(entry.refineries):
            with reading(f"position.refineries[{index}]"):
                self._refinery(refinery)
        self._ships(entry.ships)
        with reading(tokens_place):
            if len(entry.tokens) > (supply := sum(self._components.token_supply)):
                message = _("there are more tokens than the supply has, which is {supply}")
                raise GameError(message.format(supply=supply))
        for index, token in enumerate(entry.tokens):
            with reading(f"{tokens_place}[{index}]"):
                self._token(token)
        sort_tokens(self.position)
        chart_tokens(self.position)
        self._other_cards(entry)
        with reading("position.deck"):
            self._deck(entry.deck)
        read_stage(self.position, entry, tokens_place)
        return self.position

    def _seat(self, number: int) -> int:
        return seat_numbered(self.position.rules.players, number)

    def _card(self, value: int) -> int:
        return check_card(value, self._full_deck)

    def _seen_by(self, numbers: list[int]) -> int:
        seats = 0
        for number in numbers:
            seats |= team_of(self.position, self._seat(number))
        return seats

    def _counters(self, entry: PositionEntry) -> None:
        position, players = self.position, self.position.rules.players
        position.round = entry.round
        with reading("position.turn"):
            position.turn = self._seat(entry.turn)
        position.last_banked = entry.round - 1 if entry.last_banked is None else entry.last_banked
        with reading("position.ore"):
            piles = [self._components.starting_ore] * players if entry.ore is None else entry.ore
            if len(piles) != players:
                raise GameError(_("there must be one pile for each player"))
            position.ore[:players] = piles

    def _refinery(self, entry: RefineryEntry) -> None:
        seat, (kind, number) = self._seat(entry.owner), parse_piece(self._components, entry.id)
        if kind != Kind.REFINERY:
            # Translators: {id} is a piece as a game file spells it, such as scout1.
            raise GameError(_("{id} is not a refinery").format(id=quote(entry.id)))
        refinery = refinery_of(self.position, seat, number)
        if refinery.health:
            raise GameError(_("one owner has {id} twice").format(id=quote(entry.id)))
        full = self.position.rules.refinery_health
        if entry.health is not None and not 1 <= entry.health <= full:
            raise GameError(_("a refinery's health must be from 1 to {full}").format(full=full))
        cell = parse_hex(self._components, entry.at)
        if refinery_index_at(self.position, cell) != ABSENT:
            raise GameError(_("two refineries share {hex}").format(hex=hex_name(cell)))
        refinery.owner, refinery.number = seat, number
        refinery.cell, refinery.health = cell, entry.health or full

    def _ships(self, entries: list[ShipEntry]) -> None:
        ships: dict[tuple[int, int, int], Ship] = {}
        for index, entry in enumerate(entries):
            with reading(f"position.ships[{index}]"):
                ship = self._ship(entry)
                if ships.setdefault((ship.owner, ship.kind, ship.number), ship) is not ship:
                    raise GameError(_("one owner has {id} twice").format(id=quote(entry.id)))
        self.position.ship_count = len(ships)
        self.position.ships[: len(ships)] = sorted(
            ships.values(), key=lambda ship: (ship.owner, ROLL_ORDER[ship.kind], ship.number)
        )

    def _ship(self, entry: ShipEntry) -> Ship:
        kind, number = parse_piece(self._components, entry.id)
        if kind == Kind.REFINERY:
            raise GameError(_("{id} is not a ship").format(id=quote(entry.id)))
        if entry.cargo and kind != Kind.HAULER:
            raise GameError(_("only a hauler carries cargo"))
        cargo = self._card(entry.cargo) if entry.cargo else NO_CARD
        cell = parse_hex(self._components, entry.at)
        return Ship(self._seat(entry.owner), kind, number, cell, cargo, entry.disabled, entry.moved)

    def _token(self, entry: TokenEntry) -> None:
        position = self.position
        token = Token(parse_word(entry.kind, Terrain), parse_hex(self._components, entry.at))
        if entry.facing is not None:
            facing = parse_word(entry.facing, Direction)
            token.facing = facing if drifts(token) else 0
        elif drifts(token):
            raise GameError(_("an asteroid or debris needs a facing"))
        if entry.card is not None:
            if not is_asteroid(token):
                raise GameError(_("only an asteroid has a card"))
            token.card, token.seen_by = self._card(entry.card), self._seen_by(entry.seen_by)
        elif entry.seen_by:
            raise GameError(_("the token has no card that anyone could have seen"))
        for other in position.tokens[: position.token_count]:
            if other.cell == token.cell and Terrain.DEBRIS not in {token.terrain, other.terrain}:
                message = _("two tokens share {hex}, and neither is debris")
                raise GameError(message.format(hex=hex_name(token.cell)))
        position.tokens[position.token_count] = token
        position.token_count += 1

    def _other_cards(self, entry: PositionEntry) -> None:
        position = self.position
        position.loose_count, position.lost_count = len(entry.loose_ore), len(entry.lost_cards)
        for index, ore in enumerate(entry.loose_ore):
            with reading(f"position.loose_ore[{index}]"):
                position.loose[index] = LooseOre(
                    parse_hex(self._components, ore.at), self._card(ore.value)
                )
        for index, card in enumerate(entry.lost_cards):
            with reading(f"position.lost_cards[{index}]"):
                position.lost[index] = LostCard(self._card(card.value), self._seen_by(card.seen_by))

    def _deck(self, values: list[int] | None) -> None:
        position = self.position
        tokens = position.tokens[: position.token_count]
        in_play = Counter(token.card for token in tokens if token.card)
        in_play += Counter(ship.cargo for ship in position.ships if ship.cargo)
        in_play += Counter(ore.value for ore in position.loose[: position.loose_count])
        lost = Counter(card.value for card in position.lost[: position.lost_count])
        if values is None:
            deck = Counter(self._full_deck) - in_play - lost
        else:
            deck = Counter(map(self._card, values))
        if (cards := deck.total() + in_play.total() + lost.total()) > len(self._full_deck):
            message = ngettext(
                "with those in play that makes {cards} ore card; the limit is {limit}",
                "with those in play that makes {cards} ore cards; the limit is {limit}",
                cards,
            )
            raise GameError(message.format(cards=cards, limit=len(self._full_deck)))
        if deck.total() < sum(is_asteroid(token) and not token.card for token in tokens):
            raise GameError(_("the deck has too few cards for the asteroids that have none"))
        for value, count in deck.items():
            position.deck[value] = count
