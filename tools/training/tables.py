"""The tables at which training games are played: every seating, option and kind of variant."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from engine.catalogue import Catalogue
from engine.core.options import Option
from engine.core.referee import GameType
from engine.editions import TUNED, edition_at, on_top
from engine.errors import GameError
from engine.files.record import Record
from engine.game import Game
from engine.kernel.state import State

Variant: TypeAlias = Callable[[Random], dict[str, Any]]
"""Gives changes to an edition's components. Those that the game refuses are drawn again."""

VARIANTS = Catalogue[Variant](
    "tools.training.variants.{}", "vary", default=lambda _game_id: lambda _luck: {}
)

OTHER_OPTIONS = 0.25
OTHER_COMPONENTS = 0.2
HEAD_START = 0.1
CHANGED = 0.3  # the share of the options that such a table changes
SEEDS = range(-(1 << 31), 0)  # matches use the others
POOL = 1500


def varied_table(kind: GameType, edition: str, smallest_share: float, luck: Random) -> Record:
    smallest, *larger = sorted(kind.team_sizes)
    players = smallest
    if larger and luck.random() > smallest_share:
        (players,) = luck.choices(larger, [1 / count**2 for count in larger])
    sizes = kind.team_sizes[players]
    (team_size,) = luck.choices(sizes, [2 if size == 1 else 1 for size in sizes])
    record = edition_at(kind.id, edition, players, team_size)
    if luck.random() < OTHER_OPTIONS:
        known = [option for option in kind.options if edition == TUNED or not option.house_rule]
        changed = [option for option in known if luck.random() < CHANGED]
        record = on_top(record, {each.key: _choice(each, luck) for each in changed})
        seatings = {
            option.key: tuple(luck.sample(range(1, len(option.choices) + 1), players))
            for option in kind.seat_options
            if luck.random() < CHANGED
        }
        record = replace(record, seat_options=seatings)
    if luck.random() < OTHER_COMPONENTS:
        record = on_top(record, components=VARIANTS[kind.id](luck))
    if kind.head_start_limit and luck.random() < HEAD_START:
        extra = (luck.randint(0, luck.randint(0, kind.head_start_limit)) for _ in range(players))
        record = replace(record, head_start=tuple(extra))
    return record


def _choice(option: Option, luck: Random) -> object:
    """In a range, the low numbers come up more often: the high ones only make games longer."""
    choices = list(option.choices)
    skew = 3 if isinstance(option.choices, range) else 1
    return choices[int(len(choices) * luck.random() ** skew)]


class Tables:
    """Setting a game up takes as long as playing it, so a pool of starts is renewed bit by bit."""

    def __init__(self, table: Callable[[Random], Record], seed: int) -> None:
        self._table = table
        self._luck = Random(seed)
        self._starts: list[State] = []

    def renew(self, count: int) -> None:
        self._starts = [*self._starts, *(self._set_up() for _ in range(count))][-POOL:]

    def deal(self) -> State:
        start = self._luck.choice(self._starts)
        return start.imagined(self._luck.randrange(start.seats), self._luck.getrandbits(63))

    def _set_up(self) -> State:
        while True:
            record = replace(self._table(self._luck), seed=self._luck.choice(SEEDS))
            try:
                return Game(record).referee.state()
            except GameError:
                continue
