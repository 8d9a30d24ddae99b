# kernel
"""The Event deck as tables. A card is the number of its kind."""

from engine.core.notation import parse_word
from engine.games.mining_game.board import COMPONENTS
from engine.games.mining_game.model import Effect

CARDS = len(COMPONENTS.events)
EFFECT = tuple(int(parse_word(card.effect, Effect)) for card in COMPONENTS.events)
AMOUNT = tuple(card.amount for card in COMPONENTS.events)
COPIES = tuple(card.copies for card in COMPONENTS.events)
REROLL_CARD = EFFECT.index(Effect.REROLL)
MEMBERSHIPS = sum(1 << card for card in range(CARDS) if EFFECT[card] == Effect.MEMBERSHIP)
