# kernel
"""The numbers of the script. Money is in dollars, and a score in dollars for each action."""

from dataclasses import dataclass


@dataclass
class Weights:
    scarcity: float = 0.0  # a fuel cell's worth, for each dollar of ore that it could help to win
    least_fuel_worth: float = 0.0
    overhead: float = 0.0  # actions added to every plan, which favours the larger ones
    delay: float = 0.0  # what is left of a plan that this turn cannot finish
    contest: float = 0.0  # and of one whose asteroid then has a rival's ship
    leftovers: float = 0.0  # what it costs to leave a dollar of ore behind one's markers
    homeward: float = 0.0  # how much the way home counts, since the ship may go on elsewhere
    action: float = 0.0  # an action's worth, for each dollar of the best pile
    revisit: float = 0.0  # the chance that ore left until the next turn is still there
    tank_share: float = 0.0  # of the fuel, for a ship whose sister is still at the base
    tank: float = 0.0  # the cells that it is worth buying up to, when fuel is scarce
    kept_fuel: float = 0.0  # what exploring leaves for mining
    probe_deeper: float = 0.0  # a further tile beside a new pile
    probe_action: float = 0.0  # by the revised rules, for each dollar that a pile may hide
    decay: float = 0.0  # how much less a fleet's next best pile counts
    teamwork: float = 0.0  # how much of what only the second ship can carry is collected
    thrift: float = 0.0  # how much a ship's price counts
    tolerance: float = 0.0  # how far short of the best ship one may be and still be hired
    hire_rate: float = 0.0  # by the revised rules, a hire's score for each dollar that it adds


DUEL = Weights(
    scarcity=0.22,
    least_fuel_worth=0.17,
    overhead=0.21,
    delay=0.27,
    contest=0.61,
    leftovers=0.19,
    homeward=0.14,
    action=0.017,
    revisit=0.38,
    tank_share=1.0,
    tank=4.4,
    kept_fuel=1.1,
    probe_deeper=1.3,
    probe_action=0.071,
    decay=1.0,
    teamwork=0.31,
    thrift=0.13,
    tolerance=0.41,
    hire_rate=0.12,
)
CROWD = Weights(
    scarcity=0.37,
    least_fuel_worth=0.16,
    overhead=0.55,
    delay=0.35,
    contest=0.73,
    leftovers=0.14,
    homeward=0.7,
    action=0.026,
    revisit=0.35,
    tank_share=0.79,
    tank=6.4,
    kept_fuel=0.69,
    probe_deeper=1.8,
    probe_action=0.055,
    decay=1.0,
    teamwork=0.31,
    thrift=2.0,
    tolerance=3.8,
    hire_rate=0.17,
)
REVISED_DUEL = DUEL
REVISED_CROWD = CROWD
