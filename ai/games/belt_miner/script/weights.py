# kernel
"""The script's taste. A worth is in ore; a share multiplies one."""

from dataclasses import dataclass

from engine.kernel.native import array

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
    pull: float = 0.0  # the share that falls evenly, so that a far prize still draws a ship
    idleness: float = 0.0  # the least that a move must gain

    # Ore
    delivery: float = 0.0  # the worth of a hauler's being free again
    contested: float = 0.0  # shares of a card: a rival's hauler is nearer,
    covered: float = 0.0  # it cannot be entered now,
    undrilled: float = 0.0  # it is still in its asteroid,
    unclaimed: float = 0.0  # no hauler is free for it
    drilling: float = 0.0
    gift: float = 0.0  # the share that drilling hands to a rival's hauler nearby
    blocking: float = 0.0  # the share that a driller keeps from one by standing on the card
    littering: float = 0.0  # the share that new debris near the seat's own refinery spoils
    scanning: float = 0.0

    # Losses
    ships: list[float] = array(float, 3)  # by Kind
    late: float = 0.0  # the share of a ship's worth that outlasts the ore
    impatience: float = 0.0  # how fast caution fades in rounds when nobody banks
    setback: float = 0.0  # being disabled
    spill: float = 0.0  # the share of its cargo that a disabled hauler loses
    fear: list[float] = array(float, 3)  # by Kind: the share of a possible attack that counts
    escort: float = 0.0  # the share of that which a driller that can still follow takes away
    guarding: float = 0.0  # how many times that a driller gains by following
    frailty: list[float] = array(float, HEALTHS)  # by a refinery's health
    traffic: float = 0.0  # how much more of that for each drifting token nearby,
    besieged: float = 0.0  # and for a rival's scout in range
    crowd: float = 0.0  # the share of all that with more than two sides, where the game goes on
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
    crowd_scouts: float = 0.0  # the share of a scout's worth with more than two sides
    repairing: float = 0.0  # a repaired ship's worth over a new one's
    ambush: float = 0.0  # the share that a new or repaired ship loses within a rival scout's range
    salvage: float = 0.0  # the share of nearby loose ore that counts for a hauler's place
    guard: float = 0.0  # a driller's worth as an escort, for each rival scout
    despair: float = 0.0  # how fast prices fade for a side that would lose a stalemate
    thrift: float = 0.0  # how much dearer ore is with the goal in hand

    # Set-up
    site: list[float] = array(float, SITE_RANGE)  # a face-down token, by distance from a refinery
    elbow_room: float = 0.0  # each hex, up to SITE_RANGE, to another refinery
    central: float = 0.0  # each hex from a refinery to the centre
    exposure: float = 0.0  # a face-down token beside a ship
    stacking: float = 0.0  # sharing a hex with another ship


GREEDY = Weights(
    hauling=0.59,
    driving=0.58,
    prowling=0.44,
    per_hex=0.041,
    pull=0.24,
    idleness=0.002,
    delivery=0.3,
    contested=0.64,
    covered=0.15,
    undrilled=0.86,
    unclaimed=0.26,
    drilling=1.54,
    gift=0.78,
    blocking=0.14,
    littering=0.063,
    scanning=0.027,
    ships=[4.53, 0.81, 5],
    late=0.6,
    impatience=0.17,
    setback=0.76,
    spill=0.54,
    fear=[0.12, 0.19, 0.25],
    escort=0.78,
    guarding=1.48,
    frailty=[20, 10, 4.5, 1.39, 0.52, 0.17, 0.0],
    traffic=0.068,
    besieged=0.06,
    crowd=0.33,
    doom=14.38,
    siege=0.14,
    spite=2,
    envy=0.59,
    stalking=0.24,
    plenty=3.99,
    drillers=[1.98, 0.45, 0.067, 0.0],
    haulers=[6, 0.61, 0.44, 0.12],
    scouts=[5.5, 5, 0.36, 0.1],
    crowd_scouts=0.12,
    repairing=1.3,
    ambush=0.9,
    salvage=0.12,
    guard=0.15,
    despair=0.023,
    thrift=1.16,
    site=[0.0, -0.4, 0.22, 0.36, 0.25, -0.052, -0.083, 0.098],
    elbow_room=0.15,
    central=-0.022,
    exposure=0.57,
    stacking=0.041,
)
