"""Turns of phrase that every game needs."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from engine.i18n import _, decimal


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: Fraction | float) -> str:
    """What is possible never reads 0%, and what is uncertain never 100%."""
    rounded = round(chance * 100)
    # Translators: a percentage. Put a no-break space before the sign if your language has one.
    return _("{number}%").format(number=min(99, max(1, rounded)) if 0 < chance < 1 else rounded)


def listed(names: Iterable[str]) -> str:
    """Such as "Ceres, Vesta and Juno"."""
    *others, last = names
    # Translators: the end of any list. {some} is one name, or several with commas between.
    return _("{some} and {last}").format(some=", ".join(others), last=last) if others else last


def labelled(name: str, value: object) -> str:
    # Translators: any label and what it stands for, such as "Games won: 3"
    return _("{name}: {value}").format(name=name, value=value)


def written(blanks: Mapping[str, Any]) -> dict[str, Any]:
    """For filling in a text, with whole numbers as the player's language writes them."""
    return {key: decimal(it) if type(it) is int else it for key, it in blanks.items()}
