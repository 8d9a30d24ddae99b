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
    contest: float = 0.0  # how much of a site is written off if a rival is nearer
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
    patience=0.88, stops=4.0, tail=2.65, degree=1.24, first_degree=1.7, equipment=1.13,
    equipped=0.76, site=2.05, money=1.6, contractor=0.9, contest=0.12, turn=0.31, events=-0.04,
    reroll=0.3, lead_to_announce=0.4, lead_to_race=-1.0, lead_per_turn=0.22, urge=0.6, haste=0.3, homecoming=4.0,
)  # fmt: skip
"""Tuned by self-play at two, three and four seats."""

NOVICE = Weights(
    patience=0.85, stops=1.0, tail=2.5, degree=0.0, first_degree=2.5, equipment=0.2, equipped=1.0,
    site=1.3, money=1.0, contractor=0.0, contest=0.0, turn=0.1, events=0.1, reroll=0.15,
    lead_to_announce=-1.0, lead_to_race=-1.0, lead_per_turn=0.0, urge=1.0, haste=0.3,
    homecoming=4.0,
)  # fmt: skip
"""Thinks of one place at a time, overlooks the cheap points and cannot resist an Event."""
