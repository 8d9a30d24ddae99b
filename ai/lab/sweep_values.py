"""The values that a sweep is offered to start from."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from ai.lab.rule_sets import RuleSet
from engine.errors import GameError
from engine.files.record import FORMAT, Record
from engine.game import Game
from engine.registry import game_type

POINTS = 5
STEP_SHARE = 5  # a large number moves by about a fifth of itself at each point
UNITS = (1, 10, 100, 1000)  # some numbers, such as money, must be round


def values_around(record: Record, key: str, now: int) -> tuple[int, ...]:
    """An option's choices, or else the playable values that are nearest to `now`."""
    for option in game_type(record.game).options:
        if option.key == key and isinstance(option.choices, Mapping):
            return _playable(record, key, map(int, option.choices)) or (now,)
    for unit in UNITS:
        step = unit * max(1, abs(now) // (STEP_SHARE * unit))
        near = (now + step * steps for steps in sorted(range(1 - POINTS, POINTS), key=abs))
        if len(values := _playable(record, key, near)) > 1:
            return values
    return (now,)


def _playable(record: Record, key: str, values: Iterable[int]) -> tuple[int, ...]:
    table = Record(
        format=FORMAT, game=record.game, players=record.players, team_size=record.team_size
    )
    rules, found = RuleSet.of(record), list[int]()
    for value in values:
        with suppress(GameError):
            if len(found) < POINTS:
                Game(rules.changed(table, {key: value}).at(table))
                found.append(value)
    return tuple(sorted(found))
