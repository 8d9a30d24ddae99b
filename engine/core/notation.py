"""Moves and names as files spell them."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import TypeVar
from unicodedata import normalize

from engine.errors import GameError, IllegalMoveError, quote
from engine.i18n import _
from engine.kernel.moves import first_of, pack, second_of, third_of, verb_of

LISTED = 12  # an error lists the right words if there are no more than this

E = TypeVar("E", bound=IntEnum)


def word(member: IntEnum) -> str:
    """How files spell a member of an enum, such as "big-asteroid"."""
    return member.name.lower().replace("_", "-")


def parse_word(text: str, enum: type[E]) -> E:
    return list(enum)[_words_of(enum).number(text)]


@cache
def _words_of(enum: type[IntEnum]) -> "Words":
    return Words(map(word, enum))


class Words:
    """The names of things that count from 0. They are read in any letter case, accents or not."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self._numbers = {_plain(name): number for number, name in enumerate(self.names)}

    def __getitem__(self, number: int) -> str:
        return self.names[number]

    def number(self, text: str) -> int:
        number = self._numbers.get(_plain(text))
        if number is None:
            known = self.names if len(self.names) <= LISTED else (*self.names[:3], "...")
            # Translators: a fault in a file. {words} lists the English words that it may have.
            message = _("{text} is unknown; use {words}")
            raise GameError(message.format(text=quote(text), words=", ".join(known)))
        return number


class Notation:
    """A verb and then one word for each of its parts, such as "fly ship1 I3".

    In the grammar, None stands for a part that is passed over for the sake of a roomier one.
    """

    def __init__(self, grammar: Mapping[E, Sequence[Words | None]]) -> None:
        self._verbs = Words(map(word, grammar))
        self._codes = [int(verb) for verb in grammar]
        self._parts = list(grammar.values())

    def spell(self, move: int) -> str:
        index = self._codes.index(verb_of(move))
        numbers = first_of(move), second_of(move), third_of(move)
        parts = zip(self._parts[index], numbers, strict=False)
        words = (part[number] for part, number in parts if part)
        return " ".join([self._verbs[index], *words])

    def parse(self, text: str) -> int:
        verb, *words = text.split() or [""]
        try:
            index = self._verbs.number(verb)
        except GameError:
            # Translators: {verbs} lists the English words with which files spell moves.
            message = _("a move starts with one of {verbs}")
            raise IllegalMoveError(message.format(verbs=", ".join(self._verbs.names))) from None
        parts, code = self._parts[index], self._codes[index]
        if len(words) != len([part for part in parts if part]):
            example = self.spell(pack(code, 0, 0, 0))
            # Translators: "it" is a move in a file.
            raise IllegalMoveError(_('it should read like "{example}"').format(example=example))
        try:
            numbers = [part.number(words.pop(0)) if part else 0 for part in parts]
        except GameError as error:
            raise IllegalMoveError(str(error)) from None
        return pack(code, *[*numbers, 0, 0, 0][:3])


def _plain(name: str) -> str:
    if name.isascii():
        return name.lower()
    letters = normalize("NFKD", name.lower())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
