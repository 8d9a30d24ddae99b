"""Moves, decks and cards as files spell them."""

from engine.core.notation import Notation, Words, word
from engine.errors import GameError, quote
from engine.games.mining_inc.cards import FACE_DECK, FACE_KIND, HOME_FACE, NO_FACE, face_of
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.moves import ORDERS, Fee, Verb
from engine.i18n import _

DECK_WORDS = Words(["I", "II", "III", "IV"])
KIND_WORDS = Words(map(word, Kind))
TRACK_WORDS = Words(map(word, Track))
ORDER_WORDS = Words("".join(str(depth + 1) for depth in order) for order in ORDERS)

NOTATION = Notation(
    {
        Verb.MINE: [DECK_WORDS],
        Verb.SCAN: [DECK_WORDS],
        Verb.ORDER: [ORDER_WORDS],
        Verb.SELL: [KIND_WORDS],
        Verb.USE: [KIND_WORDS],
        Verb.PLAY: [KIND_WORDS],
        Verb.DISCARD: [KIND_WORDS, DECK_WORDS],
        Verb.UPGRADE: [TRACK_WORDS],
        Verb.OPEN_EXCHANGE: [Words(map(word, Fee))],
        Verb.BUY_ENERGY: [],
        Verb.SELL_ENERGY: [],
        Verb.RECALL_IRON: [],
        Verb.OFFER_IRON: [],
        Verb.END: [],
    }
)


def spell_face(face: int) -> str:
    return f"{KIND_WORDS[FACE_KIND[face]]} {DECK_WORDS[FACE_DECK[face]]}"


def parse_face(text: str) -> int:
    """A card such as "iron II". Without its deck, it is from the shallowest that has the kind."""
    name, *deck = text.split(maxsplit=1) or [""]
    return face_in(name, DECK_WORDS.number(deck[0])) if deck else HOME_FACE[KIND_WORDS.number(name)]


def face_in(name: str, deck: int) -> int:
    face = face_of(KIND_WORDS.number(name), deck)
    if face == NO_FACE:
        message = _("deck {deck} has no {name}")
        raise GameError(message.format(deck=DECK_WORDS[deck], name=quote(name)))
    return face
