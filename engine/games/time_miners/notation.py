"""Moves as files spell them."""

from engine.core.notation import Notation, Words
from engine.games.time_miners.board import ELEMENTS, POINTS
from engine.games.time_miners.cards import BERTHS, KINDS
from engine.games.time_miners.model import MAX_HAND, MAX_PLAYERS
from engine.games.time_miners.moves import Verb
from engine.kernel.moves import first_of, pack, second_of, third_of, verb_of

_SEATS = Words(f"seat{seat + 1}" for seat in range(MAX_PLAYERS))
_PLACES = Words(f"goal{place + 1}" for place in range(MAX_HAND))

NOTATION = Notation(
    {
        Verb.MOVE: (BERTHS, POINTS),
        Verb.REWIND: (BERTHS,),
        Verb.ADVANCE: (BERTHS,),
        Verb.MINE: (BERTHS,),
        Verb.ATTACK: (POINTS, _SEATS),
        Verb.DESTROY: (BERTHS,),
        Verb.CEASE: (),
        Verb.BUILD: (KINDS, POINTS),
        Verb.BUILD_SOLAR: (POINTS, ELEMENTS, ELEMENTS),
        Verb.SWAP: (_PLACES,),
        Verb.END: (),
    }
)


def parse_move(text: str) -> int:
    """A Solar Ship's two resources may come in either order."""
    move = NOTATION.parse(text)
    if verb_of(move) == Verb.BUILD_SOLAR:
        return pack(Verb.BUILD_SOLAR, first_of(move), *sorted([second_of(move), third_of(move)]))
    return move
