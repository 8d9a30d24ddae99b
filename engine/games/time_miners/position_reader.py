"""Reading a position. Every value is checked here, because the compiled rules check nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from engine.core.notation import Words, parse_word
from engine.core.turn_schema import seat_bits
from engine.errors import GameError, quote
from engine.files.record import seat_numbered
from engine.files.validation import reading, refuse
from engine.games.time_miners.building import grant_miners
from engine.games.time_miners.combat import can_destroy, defenders_at, open_targets
from engine.games.time_miners.components import SOLAR, STAR, Components
from engine.games.time_miners.dealing import Dealer, put_planetoid, read_place, time_at_start
from engine.games.time_miners.ending import check_ending, end_at_round_limit, points_of
from engine.games.time_miners.goals import barred_goals, fill_hand
from engine.games.time_miners.model import (
    ABSENT,
    MAX_HAND,
    Battle,
    Card,
    Position,
    Rules,
    Ship,
    Side,
    Stage,
    Status,
    everyone,
)
from engine.games.time_miners.schema import BattleEntry, CardEntry, Hand, PositionEntry, ShipEntry
from engine.i18n import _, ngettext
from engine.kernel.bits import among

T = TypeVar("T")


def _set_of(names: Iterable[str], words: Words) -> int:
    bits = 0
    for name in names:
        if among(bits, words.number(name)):
            raise GameError(_("{name} is given twice").format(name=quote(name)))
        bits |= 1 << words.number(name)
    return bits


class PositionReader:
    """Fills one position from a file's entries. The dealer settles what they leave open."""

    def __init__(self, components: Components, rules: Rules, dealer: Dealer) -> None:
        self._position = Position(rules=rules, components=components)
        self._components = components
        self._dealer = dealer
        self._unplaced = Counter(
            dict.fromkeys(range(components.goal_count), components.goal_copies)
        )

    def read(self, entry: PositionEntry) -> Position:
        components = self._components
        self._course(entry)
        places: dict[int, int] = {}
        with reading("position.planetoids"):
            for name, at in entry.planetoids.items():
                put_planetoid(components, places, *read_place(components, name, at))
        self._position.planetoids[: components.planetoid_count] = self._dealer.planetoids(places)
        self._holdings(entry)
        self._ships(entry.ships)
        self._cards(entry)
        self._stage(entry)
        return self._position

    def _seat(self, number: int) -> int:
        return seat_numbered(self._position.rules.players, number)

    def _playing(self) -> list[int]:
        position = self._position
        return [seat for seat in range(position.rules.players) if not among(position.out, seat)]

    def _by_seat(self, field: str, values: list[T] | None) -> Iterator[tuple[int, T]]:
        players = self._position.rules.players
        if values is not None and len(values) != players:
            refuse(f"position.{field}", _("there must be one entry for each player"))
        return enumerate(values or [])

    def _course(self, entry: PositionEntry) -> None:
        components = self._components
        position = self._position
        if entry.round > components.last_round:
            message = _("the last round is {last}")
            refuse("position.round", message.format(last=components.last_round))
        position.round, position.destroyed = entry.round, entry.destroyed
        with reading("position.first"):
            position.first = self._seat(entry.first)
        with reading("position.turn"):
            position.turn = position.first if entry.turn is None else self._seat(entry.turn)
        with reading("position.out"):
            position.out = seat_bits(position.rules.players, entry.out)
            if position.out == everyone(position):
                raise GameError(_("somebody must still be in the game"))
        with reading("position.shifted"):
            position.shifted = _set_of(entry.shifted, components.vocabulary.planetoids)
        with reading("position.mined"):
            position.mined = _set_of(entry.mined, components.vocabulary.elements)

    def _holdings(self, entry: PositionEntry) -> None:
        components = self._components
        players = self._position.players
        seats, first = self._position.rules.players, self._position.first
        for seat in range(seats):
            players[seat].time = time_at_start(components, (seat - first) % seats)
        for seat, time in self._by_seat("time", entry.time):
            players[seat].time = time
        for seat, stock in self._by_seat("stock", entry.stock):
            with reading(f"position.stock[{seat}]"):
                for element, amount in stock.items():
                    players[seat].stock[components.vocabulary.elements.number(element)] = amount
        for seat, goals in self._by_seat("scored", entry.scored):
            with reading(f"position.scored[{seat}]"):
                if len(goals) > (most := components.points_to_win - 1 + MAX_HAND):
                    raise GameError(_("nobody can have scored more than {most}").format(most=most))
                players[seat].scored = _set_of(goals, components.vocabulary.goals)
        if (
            sum(
                points_of(self._position, seat) >= components.points_to_win
                for seat in self._playing()
            )
            > 1
        ):
            refuse("position.scored", _("only one player can have won"))

    def _ships(self, entries: list[ShipEntry] | None) -> None:
        if entries is None:
            for seat in self._playing():
                grant_miners(self._position, seat)
        for index, entry in enumerate(entries or []):
            with reading(f"position.ships[{index}]"):
                self._ship(entry)

    def _ship(self, entry: ShipEntry) -> None:
        components = self._components
        seat, berth = self._seat(entry.owner), components.vocabulary.berths.number(entry.id)
        ships = self._position.players[seat].ships
        ship = Ship(
            parse_word(entry.status, Status),
            components.vocabulary.points.number(entry.at),
            entry.immune,
        )
        if seat not in self._playing():
            raise GameError(_("the ship's owner is out of the game"))
        if ships[berth].status != Status.UNBUILT:
            raise GameError(_("{name} is given twice").format(name=quote(entry.id)))
        if ship.status == Status.UNBUILT:
            raise GameError(_("leave out a ship that is not built"))
        if ship.status != Status.READY and seat != self._position.turn:
            # Translators: "ready" is a value in the file. Keep it as it is.
            raise GameError(_('only the ships of the seat in turn can be other than "ready"'))
        if ship.status == Status.ACTIVE and any(each.status == ship.status for each in ships):
            # Translators: "active" is a value in the file. Keep it as it is.
            raise GameError(_('only one ship can be "active"'))
        if ship.immune and (components.kind_of[berth], ship.point) != (SOLAR, STAR):
            raise GameError(_("only a ship of the first type, on the Star, can be immune"))
        ships[berth] = ship

    def _cards(self, entry: PositionEntry) -> None:
        position = self._position
        for player in position.players:
            player.hand = [Card(ABSENT) for _place in player.hand]
        for seat, hand in self._by_seat("goals", entry.goals):
            with reading(f"position.goals[{seat}]"):
                self._hand(seat, hand)
        with reading("position.deck"):
            deck = [self._card(card) for card in entry.deck]
        deck += map(Card, self._dealer.shuffled(self._unplaced))
        position.deck[: len(deck)], position.deck_count = deck, len(deck)
        if entry.goals is None:
            for seat in self._playing():
                fill_hand(position, seat)

    def _hand(self, seat: int, hand: Hand) -> None:
        position = self._position
        if len(hand) > position.rules.hand_size:
            size = position.rules.hand_size
            message = ngettext("a hand holds {count} goal", "a hand holds {count} goals", size)
            raise GameError(message.format(count=size))
        for place, entry in enumerate(hand):
            if entry is not None:
                card = self._card(entry)
                if among(barred_goals(position, seat), card.goal):
                    message = _("the player already holds or has scored {goal}")
                    raise GameError(
                        message.format(goal=quote(self._components.vocabulary.goals[card.goal]))
                    )
                card.seen_by |= 1 << seat
                position.players[seat].hand[place] = card

    def _card(self, entry: str | CardEntry) -> Card:
        components = self._components
        entry = CardEntry(entry) if isinstance(entry, str) else entry
        goal = components.vocabulary.goals.number(entry.goal)
        if self._unplaced[goal] == 0:
            message = ngettext(
                "there is only {copies} card of {goal}",
                "there are only {copies} cards of {goal}",
                components.goal_copies,
            )
            raise GameError(message.format(copies=components.goal_copies, goal=quote(entry.goal)))
        self._unplaced[goal] -= 1
        return Card(goal, seat_bits(self._position.rules.players, entry.seen_by))

    def _stage(self, entry: PositionEntry) -> None:
        position = self._position
        with reading("position.stage"):
            stage = parse_word(entry.stage, Stage)
            if (entry.battle is None) != (stage in {Stage.ORDERS, Stage.OVER}):
                # Translators: the words in quotes are values in the file. Keep them as they are.
                raise GameError(_('a battle goes with "attacker-picks" or "defender-picks"'))
            if check_ending(position):
                return
            if stage == Stage.OVER:
                if position.round < self._components.last_round:
                    raise GameError(_("nothing has ended the game"))
                end_at_round_limit(position)
                return
        if among(position.out, position.turn):
            refuse("position.turn", _("that player is out of the game"))
        position.stage = stage
        if entry.battle:
            with reading("position.battle"):
                self._battle(entry.battle)

    def _battle(self, entry: BattleEntry) -> None:
        components = self._components
        position = self._position
        point, seat = components.vocabulary.points.number(entry.at), self._seat(entry.defender)
        ships, losses = (
            _set_of(entry.attackers, components.vocabulary.berths),
            _set_of(entry.attacker_losses, components.vocabulary.berths),
        )
        attacker = Side(position.turn, ships, losses)
        ships = defenders_at(components, position.players[seat], point)
        defender = Side(seat, ships, _set_of(entry.defender_losses, components.vocabulary.berths))
        position.battle = Battle(point, attacker, defender)
        absent = attacker.ships & ~defenders_at(components, position.players[position.turn], point)
        if seat == position.turn or absent or not attacker.ships or not defender.ships:
            raise GameError(_("a battle needs ships of two players at its point"))
        for side, enemy in (attacker, defender), (defender, attacker):
            if side.losses & ~side.ships or not can_destroy(components, enemy.ships, side.losses):
                raise GameError(_("the enemy could not have caused these losses"))
        if not open_targets(position):
            raise GameError(_("there is no victim left to pick"))
