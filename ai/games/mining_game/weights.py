# kernel
"""What the script cares about. Worths are in points, and times in turns."""

from dataclasses import dataclass


@dataclass
class Weights:
    patience: float = 0.0  # what a point keeps of its worth for each turn that it comes later
    stops: float = 0.0  # how many places a tour takes in
    tail: float = 0.0  # the worth of all that follows a tour
    degree: float = 0.0
    first_degree: float = 0.0  # on top of that
    equipment: float = 0.0  # before its price
    equipped: float = 0.0  # on top of that, if it opens the way to a site
    site: float = 0.0  # with what it denies the others
    money: float = 0.0  # for each point's worth
    contractor: float = 0.0  # the worth of keeping the card
    turn: float = 0.0  # what an Event's extra or lost turn counts
    events: float = 0.0  # a liking for Events, beyond their cards
    reroll: float = 0.0
    lead_to_announce: float = 0.0
    lead_to_race: float = 0.0
    lead_per_turn: float = 0.0  # more lead that is wanted for each turn of the way home
    urge: float = 0.0  # the worth of waiting near the Museum, for each point of lead to spare,
    haste: float = 0.0  # and for its square
    homecoming: float = 0.0  # what a roll gains by being the one that wins


GREEDY = Weights(
    patience=0.83, stops=4.0, tail=2.0, degree=1.14, first_degree=0.9, equipment=1.26,
    equipped=0.84, site=2.45, money=1.75, contractor=2.0, turn=0.16, events=-0.09, reroll=0.2,
    lead_to_announce=1.0, lead_to_race=0.0, lead_per_turn=0.22, urge=0.4, haste=0.18,
    homecoming=8.0,
)  # fmt: skip
"""Tuned by self-play at two, three and four seats."""

NOVICE = Weights(
    patience=0.75, stops=1.0, tail=0.3, degree=0.0, first_degree=3.2, equipment=0.3,
    equipped=1.6, site=2.0, money=1.0, contractor=0.0, turn=0.05, events=0.2, reroll=0.2,
    lead_to_announce=-1.0, lead_to_race=-0.5, lead_per_turn=0.0, urge=0.4, haste=0.18,
    homecoming=8.0,
)  # fmt: skip
"""Thinks of one place at a time, overlooks the cheap points and cannot resist an Event."""
