"""The legal moves, for the window."""

from dataclasses import dataclass

from engine.core.referee import Choice
from engine.games.prospectors.model import Position
from engine.games.prospectors.moves import Verb
from engine.kernel.moves import first_of, verb_of


@dataclass(frozen=True)
class ProspectorsChoice(Choice):
    verb: Verb
    claim: int


def choice_of(position: Position, move: int) -> ProspectorsChoice:
    text = position.components.notation.spell(move)
    return ProspectorsChoice(text, Verb(verb_of(move)), first_of(move))
