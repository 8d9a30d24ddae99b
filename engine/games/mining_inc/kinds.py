# kernel
"""The kinds of card and the tracks. The components give their numbers."""

from enum import IntEnum

DECKS = 4
TREASURE_DECK = 3
PILE_LIMIT = 16  # the most cards that a deck may have
LEVEL_LIMIT = 6
SCAN_LIMIT = 4


class Kind(IntEnum):
    COPPER = 0
    IRON = 1
    SILVER = 2
    GOLD = 3
    PLATINUM = 4
    ARTEFACT = 5
    LANDMINE = 6
    GAS = 7
    LAVA = 8
    CIVILISATION = 9
    FUEL = 10
    SCRAP = 11
    OIL = 12
    BLUEPRINT = 13
    MANUAL = 14
    MACHINE = 15
    MOTHERLOAD = 16
    CANNON = 17
    STATUE = 18


class Track(IntEnum):
    """Everybody has the first seven. The others come with a card."""

    COMPANY = 0
    DRILL = 1
    SCANNER = 2
    CARGO = 3
    TRADING = 4
    HULL = 5
    ENERGY = 6
    BLUEPRINT = 7
    MANUAL1 = 8
    MANUAL2 = 9
    CANNON = 10


KINDS = len(Kind)
GOODS = Kind.ARTEFACT + 1
TRACKS = len(Track)
MAIN_TRACKS = Track.ENERGY + 1


def is_goods(kind: int) -> bool:
    return kind < GOODS


def is_hazard(kind: int) -> bool:
    return Kind.LANDMINE <= kind <= Kind.LAVA


def has_effect(kind: int) -> bool:
    return Kind.CIVILISATION <= kind <= Kind.MANUAL


def is_playable(kind: int) -> bool:
    return Kind.BLUEPRINT <= kind <= Kind.MANUAL


def is_treasure(kind: int) -> bool:
    return kind >= Kind.MACHINE


def is_shown(kind: int) -> bool:
    """Whether it is turned face up when mined, and so is never in a hand."""
    return is_hazard(kind) or is_treasure(kind)
