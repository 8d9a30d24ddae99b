"""Moves as files spell them."""

from engine.core.notation import Notation, Words
from engine.games.prospectors.components import Components
from engine.games.prospectors.moves import Verb


def notation_for(claims: Words) -> Notation:
    return Notation({Verb.SURVEY: [claims], Verb.DIG: [claims], Verb.REST: []})


def parse(components: Components, text: str) -> int:
    return components.notation.parse(text)


def spell(components: Components, move: int) -> str:
    return components.notation.spell(move)
