# kernel
"""The board, the Event deck and the rulebook's numbers, as the tables that the rules read.

Spaces count from 0: the Museum, the other places that give a card, the ports and the office, and
then the spaces on the roads. An Event card is the number of its kind.
"""

from dataclasses import dataclass
from enum import IntEnum

from engine.core.notation import Notation, Words
from engine.games.mining_game.map_features import Place, Road
from engine.kernel.native import array, nested, python_only

MAX_CARD_PLACES = 31  # a set of the places that give a card is the bits of a C integer
MAX_PLACES = 48
MAX_SPACES = 150
MAX_CARDS = 30  # kinds of Event card, a set of which is bits too
SIDES = 6
MUSEUM = 0


class Kind(IntEnum):
    """What a space is. An Event and a plain road space have no name, and the rest are places."""

    MUSEUM = 0
    UNIVERSITY = 1
    COMPANY = 2
    MINE = 3
    REFINERY = 4
    DEPOSIT = 5
    PORT = 6
    OFFICE = 7
    EVENT = 8
    ROAD = 9


class Effect(IntEnum):
    INCOME = 0
    FINE = 1
    EXTRA_TURN = 2
    MISSED_TURN = 3
    LOST_PERMIT = 4
    REROLL = 5
    MEMBERSHIP = 6


@dataclass
class Points:
    """What each card scores."""

    degree: int = 0
    equipment: int = 0
    site: int = 0
    membership: int = 0
    museum: int = 0


@dataclass(eq=False)
class Components:
    starting_money: int = 0
    late_start_money: int = 0  # for each player who moves earlier in a round
    money_per_point: int = 0
    base_price: int = 0
    price_per_step: int = 0
    equipment_price: int = 0
    contractor_percent: int = 0
    degree_roll: int = 0  # the least roll that succeeds
    site_roll: int = 0
    permit_roll: int = 0
    sure_try: int = 0  # this try for a degree or a permit needs no roll, and by option for a site
    sites_to_announce: int = 0
    announcing_round: int = 0
    race_rounds: int = 0
    points: Points = nested(Points)

    card_count: int = 0
    memberships: int = 0  # a bit for each Event card that is one
    effect: list[int] = array(int, MAX_CARDS)
    amount: list[int] = array(int, MAX_CARDS)
    copies: list[int] = array(int, MAX_CARDS)

    place_count: int = 0
    space_count: int = 0
    office: int = 0  # the place that renews permits
    universities: int = 0  # a bit for each place
    companies: int = 0
    refineries: int = 0
    sites: int = 0
    buyer: list[int] = array(int, MAX_PLACES)
    price: list[int] = array(int, MAX_PLACES)  # of a site's Product
    kind: list[int] = array(int, MAX_SPACES)
    # A bit for each roll that can end on the Museum, if the walk may double back.
    walks_home: list[int] = array(int, MAX_SPACES)
    # These have a row of `space_count` numbers for each space.
    distance: list[int] = array(int, MAX_SPACES * MAX_SPACES)
    detour: list[int] = array(int, MAX_SPACES * MAX_SPACES)  # without passing through the Museum
    nearest: list[int] = array(int, MAX_SPACES * MAX_SPACES)  # all spaces, in order of distance

    places: tuple[Place, ...] = python_only()
    roads: tuple[Road, ...] = python_only()
    neighbours: tuple[tuple[int, ...], ...] = python_only()  # by space
    card_names: tuple[str | None, ...] = python_only()  # where the file gives one
    space_words: Words = python_only()
    card_words: Words = python_only()
    notation: Notation = python_only()


def distance_between(components: Components, start: int, end: int) -> int:
    return components.distance[start * components.space_count + end]


def steps_on_board(components: Components, start: int, end: int, in_race: bool) -> int:
    """In the race nobody passes through the Museum."""
    if in_race:
        return components.detour[start * components.space_count + end]
    return distance_between(components, start, end)
