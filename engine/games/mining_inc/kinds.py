# kernel
"""The kinds of card and the tracks. The components give their numbers."""

from collections.abc import Iterable
from enum import IntEnum

from engine.kernel.bits import among


class Kind(IntEnum):
    """The printed kinds. The goods that a game file adds get the numbers after these."""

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


NEW_KIND_LIMIT = 8
KIND_LIMIT = len(Kind) + NEW_KIND_LIMIT
TRACKS = len(Track)

HAZARDS = (Kind.LANDMINE, Kind.GAS, Kind.LAVA)
EFFECTS = (Kind.CIVILISATION, Kind.FUEL, Kind.SCRAP, Kind.OIL, Kind.BLUEPRINT, Kind.MANUAL)
EFFECT_COUNT = len(EFFECTS)
TREASURES = (Kind.MACHINE, Kind.MOTHERLOAD, Kind.CANNON, Kind.STATUE)

MAIN_TRACKS = (
    Track.COMPANY, Track.DRILL, Track.SCANNER, Track.CARGO, Track.TRADING, Track.HULL, Track.ENERGY,
)  # fmt: skip
"""Everybody has these. The others come with a card."""
MAIN_TRACK_COUNT = len(MAIN_TRACKS)
PLAYED_CARDS = {
    Track.BLUEPRINT: Kind.BLUEPRINT,
    Track.MANUAL1: Kind.MANUAL,
    Track.MANUAL2: Kind.MANUAL,
}


def _bits(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


PRINTED_BITS = _bits(Kind)
HAZARD_BITS = _bits(HAZARDS)
EFFECT_BITS = _bits(EFFECTS)
PLAYABLE_BITS = _bits(PLAYED_CARDS.values())
TREASURE_BITS = _bits(TREASURES)
MAIN_TRACK_BITS = _bits(MAIN_TRACKS)


def is_main_track(track: int) -> bool:
    return among(MAIN_TRACK_BITS, track)


def is_new(kind: int) -> bool:
    return not among(PRINTED_BITS, kind)


def is_goods(kind: int) -> bool:
    return not among(HAZARD_BITS | EFFECT_BITS | TREASURE_BITS, kind)


def is_hazard(kind: int) -> bool:
    return among(HAZARD_BITS, kind)


def has_effect(kind: int) -> bool:
    return among(EFFECT_BITS, kind)


def is_playable(kind: int) -> bool:
    return among(PLAYABLE_BITS, kind)


def is_treasure(kind: int) -> bool:
    return among(TREASURE_BITS, kind)


def is_shown(kind: int) -> bool:
    """Whether it is turned face up when mined, and so is never in a hand."""
    return is_hazard(kind) or is_treasure(kind)
