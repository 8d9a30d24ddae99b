"""A game in progress, of any kind: its seats, its history, and its file."""

import dataclasses
import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from engine.core.events import Event
from engine.core.missions import Progress
from engine.core.referee import GameType, Result, View
from engine.errors import GameError, IllegalMoveError, quote
from engine.files.edition_files import as_shipped
from engine.files.json_files import read_json, write_json
from engine.files.record import (
    FORMAT,
    PRINTED,
    Record,
    Reseating,
    Seat,
    fields_in,
    json_of,
    on_top,
    picked,
    record_from,
    starting_at,
)
from engine.files.validation import checked, refuse
from engine.i18n import _, ngettext
from engine.kernel.state import State
from engine.registry import game_type

RESIGN = "resign"
"""A move of every game. It is no way to play, so no list of legal moves has it."""

CHECKPOINT_MOVES = 16  # so that rewinding replays fewer than these, however long the game is


@dataclass(frozen=True)
class Step:
    """A move that was played, with all that it made happen, secrets included."""

    seat: int
    move: str
    events: tuple[Event, ...]
    drew_luck: bool  # whether a die was rolled, a card drawn or a deck shuffled


class Game:
    """A game of any kind. Seats count from 0 here, and from 1 in files."""

    def __init__(self, record: Record) -> None:
        """Set up the record's table and play its moves."""
        self.type = game_type(record.game)
        _check_table(record, self.type)
        self.components = self.type.components(record.components or {})
        self.referee = self.type.referee(record, self.components)
        self.seats = record.seats or (Seat(),) * record.players
        self._reseatings = _up_to(record.reseatings or (), len(record.moves))
        self.assisted = record.assisted
        self.rated = record.rated
        self.save_id = record.save_id
        self.history: list[Step] = []
        self.notice: str | None = None
        self._start = record
        self._checkpoints: list[bytes] = []
        self._progress: list[Progress] = []  # of a mission, at the start and after each move
        if record.mission:
            self._progress.append(Progress.start(record.mission, self.type, self.referee))
        for index, move in enumerate(record.moves):
            try:
                self.play(move)
            except IllegalMoveError as error:
                # Translators: {place} is where the move stands in the file, such as moves[4].
                message = _("move {number} ({place}): {cause}")
                place = {"number": index + 1, "place": f"moves[{index}]"}
                raise IllegalMoveError(message.format(cause=error, **place)) from None
            self.referee.check_luck()

    @classmethod
    def new(
        cls,
        game: str,
        players: int,
        *,
        team_size: int = 1,
        edition: str = PRINTED,
        options: Mapping[str, object] | None = None,
        components: Mapping[str, object] | None = None,
        seed: int = 0,
    ) -> Self:
        """A game at the start of its set-up. Options and components go on top of the edition."""
        table = {"game": game, "players": players, "team_size": team_size, "seed": seed}
        base = read_record({"format": FORMAT, **table, "edition": edition})
        return cls(on_top(base, options, components))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        return cls.from_json(read_json(Path(path)))

    @classmethod
    def from_json(cls, data: object) -> Self:
        """The game that the parsed JSON of a game file describes."""
        record = read_record(data)
        revision = game_type(record.game).revision
        if record.snapshot is None or record.revision is None or record.revision == revision:
            return cls(record)
        resumed = None
        with suppress(GameError):
            resumed = cls._from_snapshot(record)
            replayed = cls(record)
            if replayed.position() == resumed.position():
                return replayed
        if record.revision > revision:
            # Translators: "it" is a saved game.
            refuse("revision", _("it was played by newer rules; update Belt Miner"))
        return resumed or cls(record)

    @classmethod
    def _from_snapshot(cls, record: Record) -> Self:
        # The outcomes count from 0 again, so the old seed would repeat the game's first rolls.
        seed = record.seed + len(record.moves)
        game = cls(replace(starting_at(record, record.snapshot), seed=seed))
        game.notice = _(
            "The rules have been corrected since this game was saved, and its moves no longer "
            "replay. It continues from the saved position, without its history."
        )
        return game

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game file. If that raises OSError, an earlier file there is still whole."""
        write_json(Path(path), self.to_json())

    def to_json(self) -> dict[str, Any]:
        return json_of(replace(self.record(), snapshot=self.position()))

    def record(self) -> Record:
        return replace(
            self._start,
            seats=self.seats,
            reseatings=self._reseatings or None,
            luck=self.referee.luck(),
            moves=tuple(step.move for step in self.history),
            assisted=self.assisted,
            rated=self.rated,
            save_id=self.save_id,
            revision=self.type.revision,
            snapshot=None,
        )

    @property
    def to_move(self) -> int | None:
        """The seat that must decide, or None at the end."""
        return None if self.result else self.referee.to_move

    @property
    def result(self) -> Result | None:
        """A mission ends as soon as its goal is met or missed."""
        return self.progress.result if self.progress else self.referee.result

    @property
    def progress(self) -> Progress | None:
        """None unless the game is a mission."""
        return self._progress[-1] if self._progress else None

    def progress_after(self, moves: int) -> Progress:
        """Of a mission."""
        return self._progress[moves]

    @property
    def is_played_to_win(self) -> bool:
        """By the game's own rules, and not for some other goal of a mission."""
        return self.progress is None or self.progress.needs_win

    @property
    def is_rated(self) -> bool:
        return self.rated is not None and not self.assisted

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change who plays from here on."""
        before = tuple(seat.player for seat in self.seats)
        if before != tuple(seat.player for seat in seats):
            moves = len(self.history)
            self._reseatings = _up_to((*self._reseatings, Reseating(moves, before)), moves)
        self.seats = tuple(seats)

    def player_of(self, index: int) -> str:
        """Who made a move of the history: "human", or a rival's name."""
        seat = self.history[index].seat
        earlier = (each.players[seat] for each in self._reseatings if index < each.moves)
        return next(earlier, self.seats[seat].player)

    def legal_moves(self) -> list[str]:
        legal = [] if self.result else self.referee.legal_moves()
        return [self.referee.spell(move) for move in legal]

    def position(self) -> dict[str, Any]:
        """The position as a game file gives it, with nothing hidden."""
        return self.referee.position()

    def play(self, move: str) -> None:
        """Play a move. An illegal one raises IllegalMoveError and changes nothing."""
        try:
            self.history.append(self._step(move))
        except IllegalMoveError as error:
            # Translators: {move} is spelled as in a file, such as "move scout1 I9".
            message = _("{move} is illegal: {cause}").format(move=quote(move), cause=error)
            raise IllegalMoveError(message) from None
        if self.progress:
            self._progress.append(self.progress.after(self.referee))
        if len(self.history) % CHECKPOINT_MOVES == 0:
            self._checkpoints.append(self.referee.state().memory())

    def _step(self, move: str) -> Step:
        code = None if move.strip().lower() == RESIGN else self.referee.parse(move)
        seat = self.to_move
        if seat is None:
            raise IllegalMoveError(_("the game is over"))
        used = self.referee.outcomes_used()
        if code is None:
            spelled, events = RESIGN, self.referee.resign()
        elif code in self.referee.legal_moves():
            spelled, events = self.referee.spell(code), self.referee.apply(code)
        else:
            raise IllegalMoveError(self.referee.refusal(code))
        return Step(seat, spelled, tuple(events), self.referee.outcomes_used() > used)

    def rewound(self, moves: int) -> Self:
        """The game after only so many of its moves. What was rolled since will be rolled again."""
        steps = self.history[:moves]
        game = type(self)(replace(self.record(), moves=()))
        game._reseatings = _up_to(self._reseatings, len(steps))
        game._checkpoints = self._checkpoints[: len(steps) // CHECKPOINT_MOVES]
        if game._checkpoints:
            game.referee.restore(game._checkpoints[-1])
            game.history = steps[: len(game._checkpoints) * CHECKPOINT_MOVES]
            game._progress = self._progress[: len(game.history) + 1]
        for step in steps[len(game.history) :]:
            game.play(step.move)
        return game

    def view(self, seat: int | None) -> View:
        view = self.referee.view(seat)
        if self.progress and self.result:
            return dataclasses.replace(view, result=self.result, to_move=None)
        return view

    def knowledge(self) -> State:
        """What the seat to move knows, and nothing else: all that a rival is ever given."""
        if self.to_move is None:
            raise GameError("the game is over, so there is no move to make")
        return self.referee.state().imagined(self.to_move, 0)


def read_record(data: Any) -> Record:
    """Check the top level of a game file's JSON, with the fields that only its game has.

    A file with neither options nor components gets those of its edition, as it is shipped now.
    """
    record = record_from(data)
    own = fields_in(data, [option.key for option in game_type(record.game).seat_options])
    chosen = {key: checked(value, tuple[int, ...], key) for key, value in own.items()}
    record = replace(record, seat_options=chosen)
    return record if picked(data, ["options", "components"]) else as_shipped(record)


def _up_to(reseatings: Iterable[Reseating], moves: int) -> tuple[Reseating, ...]:
    """Those whose players made any of the first so many moves."""
    kept: list[Reseating] = []
    for each in reseatings:
        if min(each.moves, moves) > (kept[-1].moves if kept else 0):
            kept.append(replace(each, moves=min(each.moves, moves)))
    return tuple(kept)


def _check_table(record: Record, kind: GameType) -> None:
    players = record.players
    if players not in kind.team_sizes:
        message = _("{value} is not allowed; use {low} to {high}")
        limits = {"low": min(kind.team_sizes), "high": max(kind.team_sizes)}
        refuse("players", message.format(value=quote(players), **limits))
    if record.team_size not in kind.team_sizes[players]:
        # Translators: {size} and {sizes} are sizes of a team.
        message = ngettext(
            "{size} is not allowed with {count} player; use {sizes}",
            "{size} is not allowed with {count} players; use {sizes}",
            players,
        )
        size, sizes = quote(record.team_size), ", ".join(map(str, kind.team_sizes[players]))
        refuse("team_size", message.format(size=size, count=players, sizes=sizes))
    if record.seats is not None and len(record.seats) != players:
        refuse("seats", _("there must be a seat for each player"))
    if any(len(each.players) != players for each in record.reseatings or ()):
        refuse("reseatings", _("each entry must name all the players"))
    for option in kind.seat_options:
        chosen, most = option.chosen_in(record), len(option.choices)
        if not len(chosen) == len(set(chosen) & set(range(1, most + 1))) == players:
            message = _("each player needs a different number from 1 to {most}")
            refuse(option.key, message.format(most=most))
    extra, most = record.head_start or (0,) * players, kind.head_start_limit
    if len(extra) != players or not 0 <= min(extra) <= max(extra) <= most:
        refuse("head_start", _("each player needs a number from 0 to {most}").format(most=most))
