"""Moves, decks and cards as files spell them."""

from engine.core.notation import Notation, Words, word
from engine.errors import GameError, quote
from engine.games.mining_inc.components import NO_FACE, Components, face_of, is_in_game
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.moves import ORDERS, Fee, Verb
from engine.i18n import _

DECK_WORDS = Words(["I", "II", "III", "IV"])
TRACK_WORDS = Words(map(word, Track))
ORDER_WORDS = Words("".join(str(depth + 1) for depth in order) for order in ORDERS)


def notation_for(kinds: Words, decks: Words) -> Notation:
    return Notation(
        {
            Verb.MINE: [decks],
            Verb.SCAN: [decks],
            Verb.ORDER: [ORDER_WORDS],
            Verb.SELL: [kinds],
            Verb.USE: [kinds],
            Verb.PLAY: [kinds],
            Verb.DISCARD: [kinds, decks],
            Verb.UPGRADE: [TRACK_WORDS],
            Verb.OPEN_EXCHANGE: [Words(map(word, Fee))],
            Verb.BUY_ENERGY: [],
            Verb.SELL_ENERGY: [],
            Verb.RECALL_IRON: [],
            Verb.OFFER_IRON: [],
            Verb.END: [],
        }
    )


def track_key(track: Track) -> str:
    """Its key in the components, where the two manuals share one."""
    return word(track).rstrip("12")


def spell_face(components: Components, face: int) -> str:
    each = components.faces[face]
    return f"{components.kind_words[each.kind]} {DECK_WORDS[each.deck]}"


def parse_face(components: Components, text: str) -> int:
    """A card such as "iron II". Without its deck, it is from the shallowest that has the kind."""
    name, *deck = text.split(maxsplit=1) or [""]
    if deck:
        return face_in(components, name, components.deck_words.number(deck[0]))
    return home_face(components, components.kind_words.number(name))


def home_face(components: Components, kind: int) -> int:
    if not is_in_game(components, kind):
        # Translators: {name} is the id of a card, in quotes.
        raise GameError(_("no deck has {name}").format(name=quote(components.kind_words[kind])))
    return components.kinds[kind].home_face


def face_in(components: Components, name: str, deck: int) -> int:
    face = face_of(components, components.kind_words.number(name), deck)
    if face == NO_FACE:
        message = _("deck {deck} has no {name}")
        raise GameError(message.format(deck=DECK_WORDS[deck], name=quote(name)))
    return face
