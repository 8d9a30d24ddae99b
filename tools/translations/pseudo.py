"""A pseudo-language: English with accents, 40% longer, and in brackets.

A word without accents has missed translation, and a missing bracket shows that a text is cut.
"""

import re
from copy import deepcopy

from babel.messages.catalog import Catalog

from tools.translations.faults import MARKUP, MNEMONIC, forms, messages

CODE = "en_XA"  # the usual name for one
ACCENTS = str.maketrans("aceinouyACEINOUY", "åçéïñöüýÅÇÉÏÑÖÜÝ")
OPEN, CLOSE = "«", "»"
KEPT = re.compile(rf"(\{{[^{{}}]*\}}|{MARKUP.pattern}|{MNEMONIC.pattern})")


def pseudo(text: str) -> str:
    """Each word grows by itself, since in Finnish and German a long word is what breaks a line."""
    pieces = KEPT.split(text)
    pieces[::2] = [re.sub("[A-Za-z]+", _lengthened, piece) for piece in pieces[::2]]
    return OPEN + "".join(pieces) + CLOSE


def _lengthened(word: re.Match[str]) -> str:
    return (word[0] + "e" * round(len(word[0]) * 0.4)).translate(ACCENTS)


def pseudo_catalogue(template: Catalog) -> Catalog:
    catalogue = deepcopy(template)
    catalogue.locale = "en"
    for message in messages(catalogue):
        texts = tuple(map(pseudo, forms(message.id)))
        message.string = texts if message.pluralizable else texts[0]
    return catalogue
