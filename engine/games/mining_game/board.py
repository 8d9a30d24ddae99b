# kernel
"""The board as tables. Spaces count from 0, named places first; a set of places is kept as bits.

A table of pairs is read at `start * SPACES + end`.
"""

from networkx import single_source_shortest_path_length

from engine.games.mining_game.components_reader import load_components
from engine.games.mining_game.model import MUSEUM, SIDES, Kind

COMPONENTS = load_components()
ROUTES = COMPONENTS.routes()
SPACES = ROUTES.count
PLACES = len(COMPONENTS.places)
KIND = tuple(int(kind) for kind in COMPONENTS.kinds())
DISTANCE = ROUTES.distances()


def places_of(kinds: set[Kind]) -> int:
    return sum(1 << place for place in range(PLACES) if KIND[place] in kinds)


def _detours() -> tuple[int, ...]:
    table: list[int] = []
    for start in range(SPACES):
        board = ROUTES.graph.subgraph(set(range(SPACES)) - {MUSEUM} | {start})
        steps = single_source_shortest_path_length(board, start)
        table += [steps.get(end, DISTANCE[start * SPACES + end]) for end in range(SPACES)]
    return tuple(table)


def _walks_home() -> tuple[int, ...]:
    rolls, reached = [0] * SPACES, {MUSEUM}
    for steps in range(1, SIDES + 1):
        reached = {beside for space in reached for beside in ROUTES.graph[space]} - {MUSEUM}
        for space in reached:
            rolls[space] |= 1 << steps
    return tuple(rolls)


UNIVERSITIES = places_of({Kind.UNIVERSITY})
COMPANIES = places_of({Kind.COMPANY})
REFINERIES = places_of({Kind.REFINERY})
SITES = places_of({Kind.MINE, Kind.REFINERY, Kind.DEPOSIT})
TUKES = KIND.index(Kind.OFFICE)

DETOUR = _detours()
"""The steps between each pair of spaces, when no way may lead through the Museum."""

WALKS_HOME = _walks_home()
"""By space, a bit for each roll that can end on the Museum if the walk may double back."""

NEAREST = tuple(
    end
    for start in range(SPACES)
    for _, end in sorted((DISTANCE[start * SPACES + end], end) for end in range(SPACES))
)
"""For each space, all the spaces in order of distance."""

BUYER = tuple(ROUTES.number(place.buyer or place.id) for place in COMPONENTS.places)
PRICE = tuple(
    COMPONENTS.prices.base + COMPONENTS.prices.per_step * DISTANCE[place * SPACES + buyer]
    if buyer != place
    else 0
    for place, buyer in enumerate(BUYER)
)
