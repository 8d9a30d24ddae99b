"""Moves, spaces and cards as files spell them."""

from engine.core.notation import Notation, Words
from engine.games.mining_game.board import COMPONENTS, ROUTES
from engine.games.mining_game.moves import Verb

SPACE_WORDS = Words(ROUTES.places)
CARD_WORDS = Words(card.id for card in COMPONENTS.events)
NOTATION = Notation({verb: [None, SPACE_WORDS] if verb is Verb.GO else [] for verb in Verb})
