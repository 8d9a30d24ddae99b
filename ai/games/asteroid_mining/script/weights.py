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


# Tuned by self-play, for two players and for more, under each set of rules.
DUEL = Weights(
    scarcity=0.15,
    least_fuel_worth=0.22,
    overhead=0.71,
    delay=0.16,
    contest=0.17,
    leftovers=0.029,
    homeward=0.097,
    action=0.036,
    revisit=0.097,
    tank_share=1.0,
    tank=2.0,
    kept_fuel=0.62,
    probe_deeper=0.74,
    probe_action=0.76,
    decay=1.0,
    teamwork=0.27,
    thrift=0.56,
    tolerance=0.34,
    hire_rate=0.026,
)
CROWD = Weights(
    scarcity=0.2,
    least_fuel_worth=0.21,
    overhead=1.3,
    delay=0.12,
    contest=0.47,
    leftovers=0.055,
    homeward=0.63,
    action=0.032,
    revisit=0.42,
    tank_share=0.79,
    tank=3.9,
    kept_fuel=0.98,
    probe_deeper=1.8,
    probe_action=0.032,
    decay=1.0,
    teamwork=0.25,
    thrift=2.1,
    tolerance=4.6,
    hire_rate=0.19,
)
REVISED_DUEL = Weights(
    scarcity=0.41,
    least_fuel_worth=0.45,
    overhead=0.19,
    delay=0.42,
    contest=0.16,
    leftovers=0.1,
    homeward=0.1,
    action=0.018,
    revisit=0.38,
    tank_share=1.0,
    tank=12.0,
    kept_fuel=0.55,
    probe_deeper=0.52,
    probe_action=0.046,
    decay=1.0,
    teamwork=0.31,
    thrift=0.1,
    tolerance=0.61,
    hire_rate=0.035,
)
REVISED_CROWD = Weights(
    scarcity=0.46,
    least_fuel_worth=0.15,
    overhead=0.3,
    delay=0.59,
    contest=0.53,
    leftovers=0.13,
    homeward=0.69,
    action=0.027,
    revisit=0.35,
    tank_share=0.46,
    tank=7.5,
    kept_fuel=0.91,
    probe_deeper=3.0,
    probe_action=0.03,
    decay=1.0,
    teamwork=0.32,
    thrift=3.5,
    tolerance=5.1,
    hire_rate=0.027,
)
