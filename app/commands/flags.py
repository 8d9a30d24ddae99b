"""Readers of the flags' values, for argparse."""

import math
from argparse import ArgumentTypeError
from collections.abc import Callable

from ai.entrants import entrant
from ai.outside import is_outside
from engine.errors import GameError, quote
from engine.i18n import _

LONGEST_TURN = 3600
WIDEST_LEAD = 2000


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        message = _("{text} is not a whole number")
        raise ArgumentTypeError(message.format(text=quote(text))) from None


def count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not 1 <= (number := whole_number(text)) <= most:
            message = _("{text} is not allowed; use 1 to {most}")
            raise ArgumentTypeError(message.format(text=quote(text), most=most))
        return number

    return count


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number <= LONGEST_TURN:
        message = _("{text} is not allowed; use a number above 0 and up to {most}, such as 0.5")
        raise ArgumentTypeError(message.format(text=quote(text), most=LONGEST_TURN))
    return number


def elo(text: str) -> int:
    if abs(number := whole_number(text)) > WIDEST_LEAD:
        message = _("{text} is not allowed; use -{most} to {most}")
        raise ArgumentTypeError(message.format(text=quote(text), most=WIDEST_LEAD))
    return number


def word(text: str) -> str:
    """As in game files, letter case and outer spaces mean nothing."""
    return text.strip().lower()


def rival(text: str) -> str:
    name = text.strip() if is_outside(text.strip()) else word(text)
    try:
        entrant(name)
    except GameError as error:
        raise ArgumentTypeError(str(error)) from None
    return name


def rivals(text: str) -> tuple[str, ...]:
    return tuple(rival(name) for name in text.split(","))


def option(text: str) -> tuple[str, bool | int | str]:
    """KEY=VALUE, with the type that the value would have in a game file."""
    key, equals, value = map(word, text.partition("="))
    if not (key and equals):
        raise ArgumentTypeError(_("{text} should read KEY=VALUE").format(text=quote(text)))
    if value in {"true", "false"}:
        return key, value == "true"
    try:
        return key, int(value)
    except ValueError:
        return key, value
