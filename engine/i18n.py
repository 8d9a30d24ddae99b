"""Translation of what players read. It uses gettext because the engine's messages need it too."""

import gettext
from collections.abc import Callable

NumberWriter = Callable[[float, int], str]
"""It writes a number with so many decimal places."""

CONTEXT_MARK = "\x04"  # as in gettext's own files


def _english_number(value: float, places: int) -> str:
    return f"{value:,.{places}f}"


_catalogue = gettext.NullTranslations()
_write_number: NumberWriter = _english_number


def install(
    catalogue: gettext.NullTranslations, write_number: NumberWriter = _english_number
) -> None:
    """Use these from now on. Only the window calls this, so the commands are always in English."""
    global _catalogue, _write_number
    _catalogue, _write_number = catalogue, write_number


def _(message: str) -> str:
    context, _mark, text = message.rpartition(CONTEXT_MARK)
    if not text:
        return ""  # under which a catalogue keeps its header
    return _catalogue.pgettext(context, text) if context else _catalogue.gettext(text)


def pgettext(context: str, message: str) -> str:
    """For a short message, whose translation depends on what it is about."""
    return _catalogue.pgettext(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    """The form of a message that fits a count."""
    return _catalogue.ngettext(one, many, count)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _catalogue.npgettext(context, one, many, count)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for translation where it is defined; `_` translates it where it is shown."""
    return message


def NC_(context: str, message: str) -> str:  # noqa: N802
    """As `N_`, with a context. The result is fit only for `_` and `in_english`."""
    return context + CONTEXT_MARK + message


def in_english(message: str) -> str:
    """A marked message as files hold it: untranslated, and without any context."""
    return message.rpartition(CONTEXT_MARK)[2]


def decimal(value: float, places: int = 0) -> str:
    """Such as "1,234.5" or "1.234,5". Zero has no sign, whichever side it was rounded from."""
    return _write_number(round(value, places) or 0.0, places)


def trimmed(value: float, most_places: int = 2) -> str:
    """As `decimal`, without zeros at the end."""
    rounded = round(value, most_places)
    enough = (places for places in range(most_places) if round(rounded, places) == rounded)
    return decimal(rounded, next(enough, most_places))
