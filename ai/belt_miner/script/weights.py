# kernel
"""The script's taste. A worth is in ore; a share multiplies one."""

from dataclasses import dataclass

from engine.native import array

FLEET = 4  # a further ship of a kind is worth nothing
HEALTHS = 7
SITE_RANGE = 8


@dataclass
class Weights:
    # Distance: the share of a prize that is left for each move that it takes to get there
    hauling: float = 0.0
    driving: float = 0.0
    prowling: float = 0.0
    per_hex: float = 0.0  # the share lost for each hex, which tells apart equal numbers of moves

    # Ore
    delivery: float = 0.0  # the worth of a hauler's being free again
    contested: float = 0.0  # shares of a card: a rival's hauler is nearer,
    covered: float = 0.0  # it cannot be entered now,
    undrilled: float = 0.0  # it is still in its asteroid,
    unclaimed: float = 0.0  # no hauler is free for it
    drilling: float = 0.0
    gift: float = 0.0  # the share that drilling hands to a rival's hauler nearby
    blocking: float = 0.0  # the share that a driller keeps from one by standing on the card
    scanning: float = 0.0

    # Losses
    ships: list[float] = array(float, 3)  # by Kind
    setback: float = 0.0  # being disabled
    spill: float = 0.0  # the share of its cargo that a disabled hauler loses
    fear: list[float] = array(float, 3)  # by Kind: the share of a possible attack that counts
    frailty: list[float] = array(float, HEALTHS)  # by a refinery's health
    doom: float = 0.0  # losing the last refinery
    siege: float = 0.0  # the share of a rival's frailty that counts in attacking it

    # Attacks
    spite: float = 0.0  # the share of a rival's loss that is a gain
    envy: float = 0.0  # how much more for a rival that is a whole goal ahead
    stalking: float = 0.0

    # Spending
    plenty: float = 0.0  # with less ore left than this for each side, ships lose worth
    drillers: list[float] = array(float, FLEET)  # one more, by how many are working
    haulers: list[float] = array(float, FLEET)
    scouts: list[float] = array(float, FLEET)
    repairing: float = 0.0  # a repaired ship's worth over a new one's
    thrift: float = 0.0  # how much dearer ore is with the goal in hand

    # Set-up
    site: list[float] = array(float, SITE_RANGE)  # a face-down token, by distance from a refinery
    elbow_room: float = 0.0  # each hex, up to SITE_RANGE, to another refinery
    exposure: float = 0.0  # a face-down token beside a ship


GREEDY = Weights(
    hauling=0.75,
    driving=0.6,
    prowling=0.6,
    per_hex=0.01,
    delivery=0.5,
    contested=0.6,
    covered=0.4,
    undrilled=0.75,
    unclaimed=0.5,
    drilling=1.5,
    gift=0.4,
    blocking=0.2,
    scanning=0.05,
    ships=[2.5, 1.5, 2.0],
    setback=1.0,
    spill=0.3,
    fear=[0.3, 0.5, 0.5],
    frailty=[8.0, 5.0, 3.2, 2.0, 0.8, 0.3, 0.0],
    doom=12.0,
    siege=0.6,
    spite=1.0,
    envy=0.5,
    stalking=0.4,
    plenty=6.0,
    drillers=[4.0, 0.5, 0.1, 0.0],
    haulers=[5.0, 1.6, 0.6, 0.1],
    scouts=[2.2, 1.0, 0.4, 0.1],
    repairing=1.3,
    thrift=0.3,
    site=[0.0, -0.3, 0.3, 0.3, 0.2, 0.15, 0.1, 0.05],
    elbow_room=0.1,
    exposure=0.5,
)
