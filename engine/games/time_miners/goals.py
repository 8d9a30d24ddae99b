# kernel
"""Goals: how far a player has come with one, scoring, swapping and drawing."""

from dataclasses import dataclass

from engine.core.events import note
from engine.games.time_miners.components import (
    MAX_ELEMENTS,
    MAX_KINDS,
    MAX_PLANETOIDS,
    Components,
    Measure,
    has_ages,
)
from engine.games.time_miners.events import Drew, Scored, Swapped
from engine.games.time_miners.model import ABSENT, Position, Status, everyone, occupied
from engine.kernel.bits import among, size_of
from engine.kernel.native import array, shared


@dataclass
class Tally:
    """All that goals ask about a player."""

    time: int = 0
    occupied: int = 0  # a set of planetoids
    rivals: int = 0  # those that any rival occupies, if a goal asks
    mined: int = 0  # a set of elements
    destroyed: int = 0
    stock: list[int] = array(int, MAX_ELEMENTS)
    fleet: list[int] = array(int, MAX_KINDS)
    points: list[int] = array(int, MAX_PLANETOIDS)  # of the planetoids, if a goal asks
    components: Components = shared()


def take_tally(position: Position, seat: int, tally: Tally) -> None:
    """Fill an empty Tally."""
    components = position.components
    player = position.players[seat]
    tally.components = position.components
    tally.time = player.time
    tally.occupied = occupied(position, player)
    if seat == position.turn:
        tally.mined = position.mined
        tally.destroyed = position.destroyed
    for element in range(components.element_count):
        tally.stock[element] = player.stock[element]
    for berth in range(components.berth_count):
        if player.ships[berth].status != Status.UNBUILT:
            tally.fleet[components.kind_of[berth]] += 1
    if has_ages(components):
        for planetoid in range(components.planetoid_count):
            tally.points[planetoid] = position.planetoids[planetoid]
    if among(components.measures, Measure.PLANETOIDS_SHARED):
        for rival in range(position.rules.players):
            if rival != seat:
                tally.rivals |= occupied(position, position.players[rival])


def progress(tally: Tally, goal: int) -> int:
    """What the goal's measure comes to. It is met at the goal's amount."""
    components = tally.components
    measure = components.goals[goal].measure
    total = 0
    if measure == Measure.TIME:
        total = tally.time
    elif measure == Measure.LARGEST_STOCK:
        for held in tally.stock[: components.element_count]:
            total = max(total, held)
    elif measure == Measure.ELEMENTS:
        for held in tally.stock[: components.element_count]:
            total += min(1, held)
    elif measure == Measure.STOCK:
        total = tally.stock[components.goals[goal].subject]
    elif measure == Measure.SHIPS:
        for owned in tally.fleet[: components.kind_count]:
            total += owned
    elif measure == Measure.SHIP_TYPES:
        for owned in tally.fleet[: components.kind_count]:
            total += min(1, owned)
    elif measure == Measure.SHIPS_OF_TYPE:
        total = tally.fleet[components.goals[goal].subject]
    elif measure == Measure.STRENGTH:
        total = fleet_strength(tally)
    elif measure == Measure.DESTROYED:
        total = tally.destroyed
    elif measure == Measure.ELEMENTS_MINED:
        total = size_of(tally.mined)
    else:
        total = size_of(tally.occupied & stations_for(tally, goal))
    return total


def stations_for(tally: Tally, goal: int) -> int:
    """The planetoids that count for the goal when they are occupied. Most goals have none."""
    components = tally.components
    measure = components.goals[goal].measure
    subject = components.goals[goal].subject
    if measure == Measure.PLANETOIDS:
        return (1 << components.planetoid_count) - 1
    if measure == Measure.PLANETOIDS_SHARED:
        return tally.rivals
    stations = 0
    if measure == Measure.PLANETOIDS_IN_ORBIT:
        for planetoid in range(components.planetoid_count):
            stations |= (components.planetoids[planetoid].orbit == subject) << planetoid
    elif measure == Measure.PLANETOIDS_IN_AGE:
        for planetoid in range(components.planetoid_count):
            stations |= (components.age_of[tally.points[planetoid]] == subject) << planetoid
    return stations


def is_met(tally: Tally, goal: int) -> bool:
    return progress(tally, goal) >= tally.components.goals[goal].amount


def fleet_strength(tally: Tally) -> int:
    components = tally.components
    total = 0
    for kind in range(components.kind_count):
        total += tally.fleet[kind] * components.ship_types[kind].strength
    return total


def resources_of(tally: Tally) -> int:
    total = 0
    for held in tally.stock[: tally.components.element_count]:
        total += held
    return total


def fulfilled(position: Position) -> int:
    """The places in the hand of the seat in turn whose goals would score now."""
    tally = Tally()
    take_tally(position, position.turn, tally)
    places = 0
    for place in range(position.rules.hand_size):
        goal = position.players[position.turn].hand[place].goal
        if goal != ABSENT and is_met(tally, goal):
            places |= 1 << place
    return places


def score_goals(position: Position) -> None:
    player = position.players[position.turn]
    places = fulfilled(position)
    for place in range(position.rules.hand_size):
        if among(places, place):
            note(position, Scored(position.turn, place, player.hand[place].goal))
            player.scored |= 1 << player.hand[place].goal
            player.hand[place].seen_by = everyone(position)
            discard(position, place)


def swap_goal(position: Position, place: int) -> None:
    """The old goal counts as held while the new one is drawn."""
    goal: int = position.players[position.turn].hand[place].goal
    note(position, Swapped(position.turn, place, goal, position.rules.swap_price))
    position.players[position.turn].time -= position.rules.swap_price
    discard(position, place)
    _draw(position, position.turn, place, 1 << goal)


def discard(position: Position, place: int) -> None:
    card = position.players[position.turn].hand[place]
    _put_under(position, card.goal, card.seen_by)
    card.goal = ABSENT
    card.seen_by = 0


def fill_hand(position: Position, seat: int) -> None:
    for place in range(position.rules.hand_size):
        if position.players[seat].hand[place].goal == ABSENT:
            _draw(position, seat, place, 0)


def barred_goals(position: Position, seat: int) -> int:
    """The goals that a seat may not draw, since it holds them or has scored them."""
    goals: int = position.players[seat].scored
    for card in position.players[seat].hand[: position.rules.hand_size]:
        if card.goal != ABSENT:
            goals |= 1 << card.goal
    return goals


def _draw(position: Position, seat: int, place: int, unwanted: int) -> None:
    """Duplicates go under the deck. If it has nothing else, the place stays empty for a turn."""
    barred = barred_goals(position, seat) | unwanted
    cards: int = position.deck_count
    for _ in range(cards):
        goal: int = position.deck[0].goal
        seen_by: int = position.deck[0].seen_by | 1 << seat
        position.deck_count -= 1
        for index in range(position.deck_count):
            position.deck[index].goal = position.deck[index + 1].goal
            position.deck[index].seen_by = position.deck[index + 1].seen_by
        position.deck[position.deck_count].goal = 0
        position.deck[position.deck_count].seen_by = 0
        if not among(barred, goal):
            position.players[seat].hand[place].goal = goal
            position.players[seat].hand[place].seen_by = seen_by
            note(position, Drew(seat, place, goal))
            return
        _put_under(position, goal, seen_by)


def _put_under(position: Position, goal: int, seen_by: int) -> None:
    position.deck[position.deck_count].goal = goal
    position.deck[position.deck_count].seen_by = seen_by
    position.deck_count += 1
