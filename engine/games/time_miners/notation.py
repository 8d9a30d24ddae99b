"""Moves as files spell them."""

from functools import lru_cache

from engine.core.notation import Notation, Words, word
from engine.errors import GameError, IllegalMoveError
from engine.files.components import VARIANTS_KEPT
from engine.games.time_miners.components import STAR, Components
from engine.games.time_miners.model import MAX_HAND, MAX_PLAYERS
from engine.games.time_miners.moves import Verb, paid_element, paying_with
from engine.i18n import _
from engine.kernel.moves import pack, verb_of

_SEATS = Words(f"seat{seat + 1}" for seat in range(MAX_PLAYERS))
_PLACES = Words(f"goal{place + 1}" for place in range(MAX_HAND))


@lru_cache(VARIANTS_KEPT)
def _notation(components: Components) -> Notation:
    """It leaves out the resources of `build-solar`, whose number the components set."""
    berths, points = components.vocabulary.berths, components.vocabulary.points
    return Notation(
        {
            Verb.MOVE: (berths, points),
            Verb.REWIND: (berths,),
            Verb.ADVANCE: (berths,),
            Verb.MINE: (berths,),
            Verb.ATTACK: (points, _SEATS),
            Verb.DESTROY: (berths,),
            Verb.CEASE: (),
            Verb.BUILD: (components.vocabulary.kinds, points),
            Verb.BUILD_SOLAR: (points,),
            Verb.SWAP: (_PLACES,),
            Verb.END: (),
        }
    )


def spell_move(components: Components, move: int) -> str:
    text = _notation(components).spell(move)
    if verb_of(move) != Verb.BUILD_SOLAR:
        return text
    paid = (paid_element(move, index) for index in range(components.solar_price))
    return " ".join([text, *(components.vocabulary.elements[element] for element in paid)])


def parse_move(components: Components, text: str) -> int:
    """A Solar Ship's resources may come in any order."""
    words = text.split()
    if not words or words[0].lower() != word(Verb.BUILD_SOLAR):
        return _notation(components).parse(text)
    if len(words) != 2 + components.solar_price:
        example = solar_example(components, STAR)
        raise IllegalMoveError(_('the move should read like "{example}"').format(example=example))
    move = _notation(components).parse(" ".join(words[:2]))
    try:
        paid = sorted(map(components.vocabulary.elements.number, words[2:]))
    except GameError as error:
        raise IllegalMoveError(str(error)) from None
    for index, element in enumerate(paid):
        move = paying_with(move, index, element)
    return move


def solar_example(components: Components, point: int) -> str:
    return spell_move(components, pack(Verb.BUILD_SOLAR, point, 0, 0))
