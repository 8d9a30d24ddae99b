"""The pseudo-language, for tests that look for missed and cut texts."""

import gettext
import re
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from PySide6.QtGui import QKeySequence

from tools.translations.pseudo import pseudo_catalogue
from tools.translations.template import template_of


@cache
def template():
    return template_of(Path(__file__).parents[1])


@cache
def pseudo_translations():
    """It comes from the template, so a text that the template lacks stays English."""
    file = BytesIO()
    write_mo(file, pseudo_catalogue(template()), use_fuzzy=True)
    return gettext.GNUTranslations(BytesIO(file.getvalue()))


def untranslated(text):
    """The words without an accent, other than markup, keys, numerals and the names of hexes."""
    text = re.sub(r"<[^>]*>|&\w+;|(Ctrl|Shift|Alt)\+|\w*…|&", "", text)
    words = re.findall(r"\b(?![IV]+\b)[A-Za-z]{2,}\b", text)
    return {word for word in words if QKeySequence(word).toString() != word}
