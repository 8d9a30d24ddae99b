"""Turning a file's `position` into a Position, with every count and index checked."""

from engine.core.notation import parse_word
from engine.errors import GameError, quote
from engine.files.record import seat_numbered
from engine.files.validation import reading
from engine.games.mining_inc.cards import (
    COPIES,
    FACE_DECK,
    FACE_KIND,
    FIRST_CARD,
    FIRST_FACE,
    HOME_FACE,
    KINDS_SOLD,
    MONEY_CAP,
    RATE_STEPS,
    STARTING_MONEY,
    TOP_LEVEL,
)
from engine.games.mining_inc.dealing import Unseen
from engine.games.mining_inc.decks import stack
from engine.games.mining_inc.ending import check_treasure, ending_of, finish, seats_in_play
from engine.games.mining_inc.kinds import DECKS, MAIN_TRACKS, Kind, Track, is_shown, is_treasure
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
    hand_size,
    in_turn,
)
from engine.games.mining_inc.notation import (
    DECK_WORDS,
    KIND_WORDS,
    TRACK_WORDS,
    face_in,
    parse_face,
    spell_face,
)
from engine.games.mining_inc.scanning import scan_depth
from engine.games.mining_inc.schema import PlayerEntry, PositionEntry
from engine.games.mining_inc.turn import restock
from engine.i18n import _
from engine.kernel.bits import among
from engine.kernel.luck import Stream

_PLAYED = {Track.BLUEPRINT: Kind.BLUEPRINT, Track.MANUAL1: Kind.MANUAL, Track.MANUAL2: Kind.MANUAL}


class PositionReader:
    """Cards that the entry puts nowhere are shuffled and go under those that it lists."""

    def __init__(self, rules: Rules, shuffles: Stream) -> None:
        self._position = Position(rules=rules, shuffles=shuffles, ordering=NO_DECK)
        self._spare = Unseen(list(COPIES))

    def read(self, entry: PositionEntry) -> Position:
        position = self._position
        position.round = entry.round
        position.market = (entry.rate - 1) * RATE_STEPS + entry.counter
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
            for face in map(parse_face, entry.discards):
                if is_treasure(FACE_KIND[face]):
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

    def _take(self, face: int) -> int:
        if self._spare.copies[face] == 0:
            message = _("the game has only {copies} of {card}")
            raise GameError(message.format(copies=COPIES[face], card=quote(spell_face(face))))
        self._spare.copies[face] -= 1
        return face

    def _read_player(self, seat: int, entry: PlayerEntry, place: str) -> None:
        position = self._position
        player = position.players[seat]
        position.out |= entry.out << seat
        player.treasure = NO_KIND
        if entry.treasure is not None:
            with reading(f"{place}.treasure"):
                player.treasure = KIND_WORDS.number(entry.treasure)
                if not is_treasure(player.treasure):
                    raise GameError(_("{name} is no treasure").format(name=quote(entry.treasure)))
                self._take(HOME_FACE[player.treasure])
        with reading(f"{place}.levels"):
            self._read_levels(player, entry.levels)
        with reading(f"{place}.money"):
            player.money = STARTING_MONEY if entry.money is None else entry.money
            if player.money > MONEY_CAP and player.treasure != Kind.MOTHERLOAD:
                message = _("without the Motherload the limit is {cap}")
                raise GameError(message.format(cap=MONEY_CAP))
        fresh = ability(player, Track.ENERGY) if seat == position.turn else 0
        player.energy = fresh if entry.energy is None else entry.energy
        with reading(f"{place}.hand"):
            for face in map(parse_face, entry.hand):
                if is_shown(FACE_KIND[face]):
                    raise GameError(_("hazards and treasures are never in a hand"))
                player.hand[self._take(face)] += 1
                player.backs[FACE_DECK[face]] += 1
            if seat != position.turn and hand_size(player) > ability(player, Track.CARGO):
                raise GameError(_("it has more cards than the cargo hold takes"))

    def _read_levels(self, player: Player, levels: dict[str, int]) -> None:
        player.levels[:MAIN_TRACKS] = [1] * MAIN_TRACKS
        player.levels[Track.CANNON] = int(player.treasure == Kind.CANNON)
        for name, level in levels.items():
            track = Track(TRACK_WORDS.number(name))
            if not 1 <= level <= TOP_LEVEL[track]:
                message = _("{track} has the levels 1 to {top}")
                raise GameError(message.format(track=quote(name), top=TOP_LEVEL[track]))
            if track == Track.CANNON and player.treasure != Kind.CANNON:
                raise GameError(_("the cannon is not this player's treasure"))
            if track in _PLAYED:
                self._take(HOME_FACE[_PLAYED[track]])
            player.levels[track] = level

    def _read_decks(self, decks: dict[str, list[str]]) -> None:
        position = self._position
        named = {DECK_WORDS.number(name): cards for name, cards in decks.items()}
        for deck in range(DECKS):
            top = [self._take(face_in(name, deck)) for name in named.get(deck, [])]
            below = sum(self._spare.copies[FIRST_FACE[deck] : FIRST_FACE[deck + 1]])
            stack(position, deck, self._spare, below)
            start = FIRST_CARD[deck] + below
            position.piles[start : start + len(top)] = reversed(top)
            position.sizes[deck] = below + len(top)

    def _read_turn(self, entry: PositionEntry) -> None:
        position = self._position
        player = in_turn(position)
        with reading("position.exchange"):
            exchange = parse_word(entry.exchange, Exchange)
        with reading("position.fuel"):
            if entry.fuel > player.energy:
                raise GameError(_("it is more than the energy of the player in turn"))
        with reading("position.free_sales"):
            if entry.free_sales >= KINDS_SOLD[player.levels[Track.TRADING]]:
                raise GameError(_("the trading house does not take so many kinds"))
        position.now = Turn(
            entry.actions, entry.scans, exchange, entry.rebate, entry.free_sales, entry.fuel
        )
        if entry.ordering is not None:
            with reading("position.ordering"):
                deck = position.ordering = DECK_WORDS.number(entry.ordering)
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
            if ending == Ending.IRON_STATUE == ending_of(in_turn(position).treasure):
                finish(position, ending)
        if ending not in {Ending.NONE, position.ending}:
            raise GameError(_("the game cannot have ended in that way"))
