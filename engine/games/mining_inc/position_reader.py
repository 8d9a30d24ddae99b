"""Turning a file's `position` into a Position, with every count and index checked."""

from engine.core.notation import parse_word
from engine.errors import GameError, quote
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.mining_inc.components import FACE_LIMIT, Components, copies_of
from engine.games.mining_inc.decks import stack
from engine.games.mining_inc.ending import check_treasure, finish, seats_in_play
from engine.games.mining_inc.hidden_cards import Unseen
from engine.games.mining_inc.kinds import (
    MAIN_TRACKS,
    PLAYED_CARDS,
    Kind,
    Track,
    is_shown,
    is_treasure,
)
from engine.games.mining_inc.memory import top_places
from engine.games.mining_inc.memory_reader import read_memory
from engine.games.mining_inc.model import (
    NO_DECK,
    NO_KIND,
    Ending,
    Exchange,
    Player,
    Position,
    Rules,
    Turn,
    ability,
    back_of,
    end_face,
    first_card,
    first_face,
    hand_size,
    in_turn,
    kind_of,
)
from engine.games.mining_inc.notation import TRACK_WORDS, face_in, home_face, parse_face, spell_face
from engine.games.mining_inc.scanning import scan_depth
from engine.games.mining_inc.schema import PlayerEntry, PositionEntry
from engine.games.mining_inc.turn import restock
from engine.i18n import _, ngettext
from engine.kernel.bits import among
from engine.kernel.luck import Stream


class PositionReader:
    """Cards that the entry puts nowhere are shuffled and go under those that it lists."""

    def __init__(self, rules: Rules, shuffles: Stream, components: Components) -> None:
        self._position = Position(
            rules=rules, shuffles=shuffles, ordering=NO_DECK, components=components
        )
        self._components = components
        self._spare = Unseen([copies_of(components, face) for face in range(FACE_LIMIT)])

    def read(self, entry: PositionEntry) -> Position:
        position = self._position
        position.round = entry.round
        self._read_market(entry)
        with reading("position.turn"):
            position.turn = seat_numbered(position.rules.players, entry.turn)
        with reading("position.starter"):
            position.starter = seat_numbered(position.rules.players, entry.starter)
        with reading("position.players"):
            if len(entry.players) > position.rules.players:
                raise GameError(_("there are more entries than players"))
        players = entry.players + [PlayerEntry()] * (position.rules.players - len(entry.players))
        for seat, player in enumerate(players):
            self._read_player(seat, player, f"position.players[{seat}]")
        with reading("position.discards"):
            for face in self._faces(entry.discards):
                if is_treasure(kind_of(position, face)):
                    raise GameError(_("a treasure is never discarded"))
                position.discards[self._take(face)] += 1
        with reading("position.decks"):
            self._read_decks(entry.decks)
        for seat, player in enumerate(players):
            read_memory(position, seat, player, f"position.players[{seat}]")
        self._read_turn(entry)
        with reading("position.ending"):
            self._read_ending(entry.ending)
        if position.ending == Ending.NONE and among(position.out, position.turn):
            with reading("position.turn"):
                raise GameError(_("that player is out of the game"))
        restock(position)
        return position

    def _read_market(self, entry: PositionEntry) -> None:
        components = self._components
        rate = components.starting_rate + 1 if entry.rate is None else entry.rate
        counter = components.starting_counter if entry.counter is None else entry.counter
        with reading("position.rate"):
            if not 1 <= rate <= components.rate_count:
                raise GameError(_("the rates are 1 to {last}").format(last=components.rate_count))
        with reading("position.counter"):
            if not 0 <= counter < components.rate_steps:
                message = _("the counter runs from 0 to {last}")
                raise GameError(message.format(last=components.rate_steps - 1))
        self._position.market = (rate - 1) * components.rate_steps + counter

    def _faces(self, cards: list[str]) -> list[int]:
        return [parse_face(self._components, card) for card in cards]

    def _take(self, face: int) -> int:
        if self._spare.copies[face] == 0:
            copies, card = copies_of(self._components, face), spell_face(self._components, face)
            message = ngettext(
                "the game has only {copies} of {card}",
                "the game has only {copies} of {card}",
                copies,
            )
            raise GameError(message.format(copies=copies, card=quote(card)))
        self._spare.copies[face] -= 1
        return face

    def _read_player(self, seat: int, entry: PlayerEntry, place: str) -> None:
        position = self._position
        player = position.players[seat]
        position.out |= entry.out << seat
        player.treasure = NO_KIND
        if entry.treasure is not None:
            with reading(f"{place}.treasure"):
                player.treasure = self._components.kind_words.number(entry.treasure)
                if not is_treasure(player.treasure):
                    raise GameError(_("{name} is no treasure").format(name=quote(entry.treasure)))
                self._take(home_face(self._components, player.treasure))
        with reading(f"{place}.levels"):
            self._read_levels(player, entry.levels)
        with reading(f"{place}.money"):
            player.money = self._components.starting_money if entry.money is None else entry.money
            if player.money > self._components.money_cap and player.treasure != Kind.MOTHERLOAD:
                message = _("without the Motherload the limit is {cap}")
                raise GameError(message.format(cap=self._components.money_cap))
        fresh = ability(position, player, Track.ENERGY) if seat == position.turn else 0
        player.energy = fresh if entry.energy is None else entry.energy
        with reading(f"{place}.hand"):
            for face in self._faces(entry.hand):
                if is_shown(kind_of(position, face)):
                    raise GameError(_("hazards and treasures are never in a hand"))
                player.hand[self._take(face)] += 1
                player.backs[back_of(position, face)] += 1
            if seat != position.turn and hand_size(player) > ability(position, player, Track.CARGO):
                raise GameError(_("the hand has more cards than the cargo hold takes"))

    def _read_levels(self, player: Player, levels: dict[str, int]) -> None:
        for track in MAIN_TRACKS:
            player.levels[track] = 1
        player.levels[Track.CANNON] = int(player.treasure == Kind.CANNON)
        for name, level in levels.items():
            track = Track(TRACK_WORDS.number(name))
            top = self._components.tracks[track].top_level
            if not 1 <= level <= top:
                message = _("{track} has the levels 1 to {top}")
                raise GameError(message.format(track=quote(name), top=top))
            if track == Track.CANNON and player.treasure != Kind.CANNON:
                raise GameError(_("the cannon is not this player's treasure"))
            if track in PLAYED_CARDS:
                self._take(home_face(self._components, PLAYED_CARDS[track]))
            player.levels[track] = level

    def _read_decks(self, decks: dict[str, list[str]]) -> None:
        position = self._position
        named = {self._components.deck_words.number(name): cards for name, cards in decks.items()}
        for deck in range(self._components.deck_count):
            top = [
                self._take(face_in(self._components, name, deck)) for name in named.get(deck, [])
            ]
            below = sum(self._spare.copies[first_face(position, deck) : end_face(position, deck)])
            stack(position, deck, self._spare, below)
            start = first_card(position, deck) + below
            position.piles[start : start + len(top)] = reversed(top)
            position.sizes[deck] = below + len(top)

    def _read_turn(self, entry: PositionEntry) -> None:
        position = self._position
        player = in_turn(position)
        with reading("position.exchange"):
            exchange = parse_word(entry.exchange, Exchange)
        with reading("position.fuel"):
            if entry.fuel > player.energy:
                # Translators: "it" is the energy that came from Fuel.
                raise GameError(_("it is more than the energy of the player in turn"))
        with reading("position.free_sales"):
            if entry.free_sales >= self._components.kinds_sold[player.levels[Track.TRADING]]:
                raise GameError(_("the Trading House does not take so many kinds"))
        position.now = Turn(
            entry.actions, entry.scans, exchange, entry.rebate, entry.free_sales, entry.fuel
        )
        if entry.ordering is not None:
            with reading("position.ordering"):
                deck = position.ordering = self._components.deck_words.number(entry.ordering)
                count = scan_depth(position, deck)
                if count < 2 or top_places(position, deck, count) & ~player.seen[deck]:
                    raise GameError(_("the player must have seen a scan of two cards or more"))

    def _read_ending(self, name: str | None) -> None:
        position = self._position
        left = seats_in_play(position).bit_count()
        ending = Ending.NONE if name is None else parse_word(name, Ending)
        if left == 0:
            raise GameError(_("every player is out"))
        if left == 1:
            finish(position, Ending.RESIGNATION)
        elif ending == Ending.ROUND_LIMIT:
            finish(position, ending)
        elif not among(position.out, position.turn):
            check_treasure(position)
            if ending == Ending.IRON_STATUE and in_turn(position).treasure == Kind.STATUE:
                finish(position, ending)
        if ending not in {Ending.NONE, position.ending}:
            raise GameError(_("the game cannot have ended in that way"))
