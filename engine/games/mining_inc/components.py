# kernel
"""The components of Mining Inc, as the tables that the rules read.

A face is a kind of card together with the deck on its back: Iron from deck I and Iron from deck II
are two faces. Faces are numbered deck by deck, and the cards face by face. A range of either runs
from its `first_` up to, but not including, its `end_`.
"""

from dataclasses import dataclass

from engine.core.notation import Notation, Words
from engine.games.mining_inc.kinds import KIND_LIMIT, TRACKS, TREASURES, Kind
from engine.kernel.native import array, python_only

DECK_LIMIT = 4
PILE_LIMIT = 24  # the cards of one deck: with the four hands, their places are the bits of an int
CARD_LIMIT = 64
FACE_LIMIT = 32
LEVEL_LIMIT = 6
SCAN_LIMIT = 4
RATE_LIMIT = 9
NO_FACE = -1


@dataclass
class KindValues:
    money: int = 0
    energy: int = 0
    rebate: int = 0
    hull: int = 0  # what a hazard needs before it gives anything
    faces: list[int] = array(int, DECK_LIMIT)  # by deck, or NO_FACE
    home_face: int = 0  # the shallowest, or NO_FACE if no deck has the kind


@dataclass
class Face:
    kind: int = 0
    deck: int = 0
    first_card: int = 0
    end_card: int = 0


@dataclass
class DeckValues:
    energy: int = 0
    drill: int = 0
    hull: int = 0
    first_face: int = 0
    end_face: int = 0
    first_card: int = 0
    end_card: int = 0


@dataclass
class TrackValues:
    top_level: int = 0
    price: int = 0
    energy: int = 0
    gives: list[int] = array(int, LEVEL_LIMIT + 1)  # by level; 0 is that of a card not in play


@dataclass
class Rate:
    money: int = 0
    energy: int = 0


@dataclass(eq=False)
class Components:
    starting_money: int = 0
    money_cap: int = 0
    kept_energy: int = 0  # with the option to keep any
    scan_energy: int = 0
    sale_energy: int = 0
    artefact_pair: int = 0
    kinds_sold: list[int] = array(int, LEVEL_LIMIT + 1)  # by level of the trading house
    tracks: list[TrackValues] = array(TrackValues, TRACKS)
    printed_company_price: int = 0  # without the designer's corrections

    motherload_grant: int = 0
    motherload_goal: int = 0
    statue_iron: int = 0
    statue_recall: int = 0

    fee_money: int = 0
    fee_energy: int = 0
    rate_count: int = 0
    rates: list[Rate] = array(Rate, RATE_LIMIT)
    rate_steps: int = 0
    starting_rate: int = 0  # from 0
    starting_counter: int = 0

    kinds: list[KindValues] = array(KindValues, KIND_LIMIT)
    goods_count: int = 0
    goods: list[int] = array(int, KIND_LIMIT)  # the kinds of goods that some deck has
    deck_count: int = 0
    treasure_deck: int = 0  # the last one
    decks: list[DeckValues] = array(DeckValues, DECK_LIMIT)
    face_count: int = 0
    faces: list[Face] = array(Face, FACE_LIMIT)
    card_count: int = 0
    card_faces: list[int] = array(int, CARD_LIMIT)

    order_bonus: tuple[int, ...] = python_only()  # more starting money, from the starter on
    new_names: dict[int, str] = python_only()  # by kind, for the goods that a game file adds
    kind_words: Words = python_only()
    deck_words: Words = python_only()
    notation: Notation = python_only()


def face_of(components: Components, kind: int, deck: int) -> int:
    """NO_FACE if the deck has no such card."""
    return components.kinds[kind].faces[deck]


def copies_of(components: Components, face: int) -> int:
    return components.faces[face].end_card - components.faces[face].first_card


def is_in_game(components: Components, kind: int) -> bool:
    return components.kinds[kind].home_face != NO_FACE


def level_value(components: Components, track: int, level: int) -> int:
    return components.tracks[track].gives[level]


def values_of(components: Components, track: int) -> list[int]:
    """What a track gives at each of its levels."""
    return components.tracks[track].gives[1 : components.tracks[track].top_level + 1]


def treasures_in_game(components: Components) -> list[Kind]:
    return [kind for kind in TREASURES if is_in_game(components, kind)]


def kinds_in_game(components: Components) -> list[int]:
    return [
        kind for kind in range(len(components.kind_words.names)) if is_in_game(components, kind)
    ]
