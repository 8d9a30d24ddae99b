# kernel
"""The components as tables.

A face is a kind of card together with the deck on its back: Iron from deck I and Iron from deck II
are two faces. Faces are numbered deck by deck, and the cards face by face.
"""

from itertools import accumulate

from engine.core.notation import word
from engine.games.mining_inc.components_reader import COMPONENTS, CardEntry, track_key
from engine.games.mining_inc.kinds import DECKS, LEVEL_LIMIT, Kind, Track

NO_FACE = -1

_FACES = [
    (deck, kind, entry.cards[word(kind)])
    for deck, entry in enumerate(COMPONENTS.decks)
    for kind in Kind
    if word(kind) in entry.cards
]
FACES = len(_FACES)
FACE_DECK = tuple(deck for deck, _, _ in _FACES)
FACE_KIND = tuple(int(kind) for _, kind, _ in _FACES)
COPIES = tuple(copies for _, _, copies in _FACES)
FIRST_COPY = (0, *accumulate(COPIES))  # by face; these three end with one entry more
FIRST_FACE = (*(FACE_DECK.index(deck) for deck in range(DECKS)), FACES)  # by deck
FIRST_CARD = tuple(FIRST_COPY[face] for face in FIRST_FACE)  # by deck
CARDS = FIRST_CARD[DECKS]
CARD_FACE = tuple(face for face, copies in enumerate(COPIES) for _ in range(copies))
_FACE_AT = {(deck, kind): face for face, (deck, kind, _) in enumerate(_FACES)}
FACE_TABLE = tuple(_FACE_AT.get((deck, kind), NO_FACE) for kind in Kind for deck in range(DECKS))
HOME_FACE = tuple(FACE_KIND.index(kind) for kind in Kind)  # the shallowest of each kind

DECK_ENERGY = tuple(deck.energy for deck in COMPONENTS.decks)
DECK_DRILL = tuple(deck.drill for deck in COMPONENTS.decks)
DECK_HULL = tuple(deck.hull for deck in COMPONENTS.decks)

_CARDS = [COMPONENTS.cards.get(word(kind), CardEntry()) for kind in Kind]
CARD_MONEY = tuple(card.money for card in _CARDS)
CARD_ENERGY = tuple(card.energy for card in _CARDS)
CARD_REBATE = tuple(card.rebate for card in _CARDS)
CARD_HULL = tuple(card.hull for card in _CARDS)
ARTEFACT_PAIR = COMPONENTS.artefact_pair
KINDS_SOLD = (0, *COMPONENTS.kinds_sold)  # by level

_TRACKS = [COMPONENTS.tracks[track_key(track)] for track in Track]
TOP_LEVEL = tuple(len(track.levels) for track in _TRACKS)
PRICE = tuple(track.price for track in _TRACKS)
PRINTED_PRICE = tuple(t.price if t.printed_price is None else t.printed_price for t in _TRACKS)
UPGRADE_ENERGY = tuple(track.energy for track in _TRACKS)
LEVEL_TABLE = tuple(
    value
    for track in _TRACKS
    for value in [0, *track.levels, *[0] * LEVEL_LIMIT][: LEVEL_LIMIT + 1]
)

STARTING_MONEY = COMPONENTS.starting_money
MONEY_CAP = COMPONENTS.money_cap
MOTHERLOAD_GRANT = COMPONENTS.treasures.motherload_grant
MOTHERLOAD_GOAL = COMPONENTS.treasures.motherload_goal
STATUE_IRON = COMPONENTS.treasures.statue_iron
STATUE_RECALL = COMPONENTS.treasures.statue_recall

RATE_MONEY = tuple(rate.money for rate in COMPONENTS.exchange.rates)
RATE_ENERGY = tuple(rate.energy for rate in COMPONENTS.exchange.rates)
RATES = len(RATE_MONEY)
RATE_STEPS = COMPONENTS.exchange.steps
STARTING_RATE = COMPONENTS.exchange.starting_rate - 1
STARTING_COUNTER = COMPONENTS.exchange.starting_counter


def face_of(kind: int, deck: int) -> int:
    """NO_FACE if the deck has no such card."""
    return FACE_TABLE[kind * DECKS + deck]


def level_value(track: int, level: int) -> int:
    """Levels count from 1. Level 0 is that of a card which is not in play, and gives nothing."""
    return LEVEL_TABLE[track * (LEVEL_LIMIT + 1) + level]
