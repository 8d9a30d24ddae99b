"""What the lab needs to sweep a field: its key, and values to start from."""

from contextlib import suppress

from msgspec import inspect

from app.workshop.design import Design
from app.workshop.faults import own_fault
from app.workshop.fields import Place
from engine.errors import GameError
from engine.game import Game
from engine.registry import GAME_TYPES

POINTS = 5
STEP_SHARE = 5  # a large number moves by about a fifth of itself at each point


def key_of(design: Design, place: Place) -> str:
    """As `lab --sweep` spells it, such as "ore_goal", "ships.heron.price" or "goal.solo[0]"."""
    key = ""
    for length, step in enumerate(place[1:], 2):
        if isinstance(step, str):
            key += f".{step}"
        else:
            named = design.field(place[:length]).children.get("id")
            key += f".{named.value}" if named else f"[{step}]"
    return key.removeprefix(".")


def values_around(design: Design, place: Place) -> list[int]:
    """A field's choices, or else the playable values that are nearest to its own."""
    field = design.field(place)
    if isinstance(field.type, inspect.IntType):
        usual = (
            GAME_TYPES[design.record.game].options_in_force(design.variant()).get(str(place[-1]))
        )
        middle = int(usual or field.type.ge or 0) if field.value is None else field.value
        unit = int(field.type.multiple_of or 1)
        step = unit * max(1, abs(middle) // (STEP_SHARE * unit))
        values = [middle + step * each for each in sorted(range(1 - POINTS, POINTS), key=abs)]
    else:
        values = list(field.choices or ())
    playable: list[int] = []
    for value in values:
        with suppress(GameError):
            if len(playable) < POINTS and not own_fault(field, value):
                Game(design.as_file(design.varied(place, value)))
                playable.append(value)
    return sorted(playable)
