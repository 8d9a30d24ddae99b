"""Translation of what players read. It uses gettext because the engine's messages need it too."""

import gettext

_catalogue = gettext.NullTranslations()


def install(catalogue: gettext.NullTranslations) -> None:
    """Use this catalogue from now on."""
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    """The form of a message that fits a count."""
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for translation where it is defined; `_` translates it where it is shown."""
    return message
