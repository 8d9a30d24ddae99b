# kernel
"""The facts of a hex, for a piece that stands there or might go there."""

from dataclasses import dataclass

from ai.features.belt_miner.facts import CARDS, Fact, Role
from ai.features.belt_miner.pace import FAR, TURNS, pace, turns
from ai.features.belt_miner.survey import (
    Survey,
    asteroid_colours,
    deadly_colours,
    debris_colours,
    dock_distance,
    hazards_beside,
)
from ai.features.belt_miner.viewpoint import (
    RIVAL,
    Nearest,
    Viewpoint,
    count_threats,
    count_threats_now,
    find_nearest,
)
from ai.net.description import Description, joined, note, note_pair
from engine.games.belt_miner.components import MAX_CARDS, MAX_TOKENS
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.knowledge import known_card
from engine.games.belt_miner.model import NO_CARD, Position
from engine.games.belt_miner.tokens import drifts, is_asteroid
from engine.kernel.native import array, nested

NO_PLACE = -1
INDEX_BITS = 6  # an index packed under a distance, so that one minimum finds both


@dataclass
class Surroundings:
    """A seat's view of the board, with what one of its pieces has reason to go to."""

    survey: Survey = nested(Survey)
    view: Viewpoint = nested(Viewpoint)
    place: int = 0  # the piece's own, in the viewpoint
    nearest: Nearest = nested(Nearest)  # to the hex that was described last
    threats: int = 0  # to that hex
    prospects: list[int] = array(int, MAX_TOKENS)  # by asteroid: 0, or FAR if it is none
    claimed: list[int] = array(int, MAX_CARDS)  # by loose card: FAR if it is claimed, or 0


def consider(around: Surroundings, position: Position, kind: int, place: int, cell: int) -> None:
    """Turn to the ship that stands in this hex, or is about to be built near it.

    An asteroid is a scout's prospect if it is unscanned, a hauler's if a driller of its side can
    get there in a move, and a driller's if a hauler can in two. A loose card is claimed if another
    empty hauler of its side is nearer.
    """
    survey = around.survey
    ranges = position.components.ranges
    around.place = place
    partner: int = Role.DRILLER if kind == Kind.HAULER else Role.HAULER
    reach: int = ranges[Kind.DRILLER] if kind == Kind.HAULER else 2 * ranges[Kind.HAULER]
    for index in range(survey.asteroid_count):
        if kind == Kind.SCOUT:
            token = position.tokens[survey.asteroid_tokens[index]]
            wanted = known_card(token, around.view.seat) == NO_CARD
        else:
            wanted = _is_within(around, partner, survey.asteroid_cells[index], reach)
        around.prospects[index] = 0 if wanted else FAR
    if kind == Kind.HAULER:
        for index in range(position.loose_count):
            ore = position.loose[index].cell
            nearer = _is_within(around, Role.HAULER, ore, distance(ore, cell) - 1)
            around.claimed[index] = FAR if nearer else 0


def _is_within(around: Surroundings, role: int, cell: int, hexes: int) -> bool:
    view = around.view
    found = False
    for place in range(view.count):
        if view.roles[place] == role and place != around.place:
            found |= distance(view.cells[place], cell) <= hexes
    return found


def note_place(
    told: Description, around: Surroundings, position: Position, role: int, cell: int
) -> None:
    """For the ship that was last considered."""
    kind: int = Kind.HAULER if role == Role.LADEN else role
    speed = position.components.ranges[kind]
    note_pair(told, Fact.DRIFT, role, deadly_colours(around.survey, cell, role))
    note_company(told, around, position, role, cell)
    note_pair(told, Fact.HOME, role, pace(dock_distance(position, around.view.seat, cell), speed))
    if role != Role.LADEN:
        _note_ore(told, around, position, role, cell, speed)
        _note_asteroids(told, around, position, role, cell, speed)


def note_company(
    told: Description, around: Surroundings, position: Position, role: int, cell: int
) -> None:
    """The hazards and pieces near the hex. Rivals are as far as a scout finds them."""
    find_nearest(around.view, cell, around.place, around.nearest)
    near = around.nearest
    speed = position.components.ranges[Kind.SCOUT]
    if hazards_beside(around.survey, cell):
        note_pair(told, Fact.HAZARD, role, hazards_beside(around.survey, cell))
    around.threats = count_threats(around.survey, around.view, cell)
    note_pair(told, Fact.THREAT, role, joined(escort(around), around.threats, 5))
    if around.threats:
        now = count_threats_now(around.survey, around.view, position, cell)
        if now:
            note_pair(told, Fact.THREAT_NOW, role, joined(escort(around), now, 4))
    note_pair(told, Fact.RIVAL_SCOUT, role, pace(near.of[RIVAL + Role.SCOUT], speed))
    note_pair(told, Fact.RIVAL_HOME, role, pace(near.of[RIVAL + Role.REFINERY], speed))
    note_pair(told, Fact.OWN_SCOUT, role, near.of[Role.SCOUT])
    if role == Role.REFINERY:
        return
    note_pair(told, Fact.OWN_DRILLER, role, near.of[Role.DRILLER])
    note_pair(told, Fact.OWN_HAULER, role, near.of[Role.HAULER])
    note_pair(told, Fact.OWN_LADEN, role, near.of[Role.LADEN])
    if role != Role.LADEN:
        note_pair(told, Fact.RIVAL_DRILLER, role, pace(near.of[RIVAL + Role.DRILLER], speed))
        note_pair(told, Fact.RIVAL_HAULER, role, pace(near.of[RIVAL + Role.HAULER], speed))
        note_pair(told, Fact.CENTRE, role, distance(CENTRE, cell))
    if role == Role.SCOUT:
        note_pair(told, Fact.RIVAL_LADEN, role, pace(near.of[RIVAL + Role.LADEN], speed))


def escort(around: Surroundings) -> int:
    """Who else could defend the hex described last: 2 for a driller, 1 for another ship."""
    near = around.nearest
    if near.of[Role.DRILLER] == 0:
        return 2
    return min(near.of[Role.SCOUT], near.of[Role.HAULER], near.of[Role.LADEN]) == 0


def note_refinery(
    told: Description, around: Surroundings, position: Position, cell: int, health: int
) -> None:
    """One that stands, or a site for one."""
    survey = around.survey
    around.place = NO_PLACE
    note_company(told, around, position, Role.REFINERY, cell)
    note_pair(told, Fact.BESIEGED, around.threats, health)
    note_pair(told, Fact.STRUCK, asteroid_colours(survey, cell), debris_colours(survey, cell))
    note_pair(told, Fact.STRUCK_AND_HEALTH, asteroid_colours(survey, cell), health)
    note_pair(told, Fact.CENTRE, Role.REFINERY, distance(CENTRE, cell))
    close = 0
    near = 0
    debris = 0
    for token in position.tokens[: position.token_count]:
        hexes = distance(token.cell, cell)
        if hexes <= 4:
            close += is_asteroid(token) and hexes <= 2
            near += is_asteroid(token)
            debris += drifts(token) and not is_asteroid(token) and hexes <= 2
    note_pair(told, Fact.TRAFFIC, 0, close)
    note_pair(told, Fact.TRAFFIC, 1, near)
    note_pair(told, Fact.TRAFFIC, 2, debris)


def _note_ore(
    told: Description, around: Surroundings, position: Position, role: int, cell: int, speed: int
) -> None:
    if position.loose_count == 0:
        return
    nearest = FAR * CARDS
    unclaimed = FAR
    richest = 0
    for index in range(position.loose_count):
        ore = position.loose[index]
        hexes = distance(ore.cell, cell)
        nearest = min(nearest, hexes * CARDS + CARDS - 1 - ore.value)
        unclaimed = min(unclaimed, hexes + around.claimed[index])
        richest = max(richest, ore.value << INDEX_BITS | FAR - hexes)
    hexes = nearest // CARDS
    note_pair(told, Fact.ORE, role, pace(hexes, speed))
    note_pair(told, Fact.ORE_VALUE, role * TURNS + turns(hexes, speed), ~nearest & CARDS - 1)
    if role == Role.HAULER:
        note(told, Fact.UNCLAIMED_ORE, pace(unclaimed, speed))
        note_pair(told, Fact.RICHEST_ORE, turns(~richest & FAR, speed), richest >> INDEX_BITS)


def _note_asteroids(
    told: Description, around: Surroundings, position: Position, role: int, cell: int, speed: int
) -> None:
    survey = around.survey
    nearest = FAR << INDEX_BITS
    prospect = FAR
    for index in range(survey.asteroid_count):
        hexes = distance(survey.asteroid_cells[index], cell)
        if hexes > 0:  # or else it is being drilled
            nearest = min(nearest, hexes << INDEX_BITS | index)
            prospect = min(prospect, hexes + around.prospects[index])
    hexes = nearest >> INDEX_BITS
    note_pair(told, Fact.ASTEROID, role, pace(hexes, speed))
    note_pair(told, Fact.PROSPECT, role, pace(prospect, speed))
    if hexes < FAR and role != Role.SCOUT:
        token = position.tokens[survey.asteroid_tokens[nearest & (1 << INDEX_BITS) - 1]]
        note_pair(told, Fact.ASTEROID_CARD, role, known_card(token, around.view.seat))
