"""What the lab needs to sweep a field: its key, and values to start from."""

from msgspec import inspect

from ai.lab.sweep_values import values_around
from app.workshop.design import Design
from app.workshop.fields import Place


def sweep_of(design: Design, place: Place) -> tuple[str, tuple[int, ...]]:
    field, key = design.field(place), _key_of(design, place)
    least = field.type.ge if isinstance(field.type, inspect.IntType) else None
    now = next(each for each in (field.value, field.usual, least, 0) if each is not None)
    return key, values_around(design.variant(), key, now)


def _key_of(design: Design, place: Place) -> str:
    """As `lab --sweep` spells it, such as "ore_goal", "ships.heron.price" or "goal.solo[0]"."""
    key = ""
    for length, step in enumerate(place[1:], 2):
        if isinstance(step, str):
            key += f".{step}"
        else:
            named = design.field(place[:length]).children.get("id")
            key += f".{named.value}" if named else f"[{step}]"
    return key.removeprefix(".")
