"""Turns of phrase that every game needs."""

from collections.abc import Iterable
from fractions import Fraction

from engine.i18n import _


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: Fraction | float) -> str:
    """What is possible never reads 0%, and what is uncertain never 100%."""
    rounded = round(chance * 100)
    return _("{number}%").format(number=min(99, max(1, rounded)) if 0 < chance < 1 else rounded)


def listed(names: Iterable[str]) -> str:
    """Such as "Ceres, Vesta and Juno"."""
    *others, last = names
    return _("{some} and {last}").format(some=", ".join(others), last=last) if others else last
