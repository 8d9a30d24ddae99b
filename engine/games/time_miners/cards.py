# kernel
"""The ship sheet and the goal cards as tables.

A fleet has a berth for each ship of the supply, in a fixed order, so a berth names a ship.
"""

from engine.core.notation import Words, parse_word
from engine.games.time_miners.components_reader import COMPONENTS, Measure, ids

_SHIPS = COMPONENTS.ships

KINDS = ids(_SHIPS)
KIND_COUNT = len(_SHIPS)
SOLAR = 0
SOLAR_PRICE = 2  # resources of any elements

MOVEMENT = tuple(ship.movement for ship in _SHIPS)
STRENGTH = tuple(ship.strength for ship in _SHIPS)
MINES = tuple(int(ship.mines) for ship in _SHIPS)
SUPPLY = tuple(ship.supply for ship in _SHIPS)
COST = tuple(ship.cost.get(element, 0) for ship in _SHIPS for element in COMPONENTS.elements)
"""Read at `kind * ELEMENT_COUNT + element`."""

BERTHS = Words(f"{ship.id}{n + 1}" for ship in _SHIPS for n in range(ship.supply))
BERTH_COUNT = len(BERTHS.names)
KIND_OF = tuple(kind for kind, ship in enumerate(_SHIPS) for _ in range(ship.supply))
WEAKEST_FIRST = tuple(sorted(range(BERTH_COUNT), key=lambda berth: STRENGTH[KIND_OF[berth]]))

GOALS = ids(COMPONENTS.goals)
GOAL_COUNT = len(GOALS.names)
COPIES = 2
CARD_COUNT = COPIES * GOAL_COUNT
MEASURE = tuple(int(parse_word(goal.measure, Measure)) for goal in COMPONENTS.goals)
SUBJECT = tuple(COMPONENTS.subject(goal) for goal in COMPONENTS.goals)
AMOUNT = tuple(goal.amount for goal in COMPONENTS.goals)
