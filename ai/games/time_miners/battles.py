# kernel
"""What the script expects of a battle, and which victims it picks."""

from ai.games.time_miners.outlook import Outlook
from ai.games.time_miners.weights import Weights
from ai.games.time_miners.worth import Estate, worth
from ai.search.shortlist import Shortlist, offer
from engine.games.time_miners.combat import (
    attackers_at,
    defenders_at,
    open_targets,
    strength_of,
    targets,
)
from engine.games.time_miners.components import SOLAR, Components, type_of
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.model import Position, Side, Status
from engine.games.time_miners.moves import Verb
from engine.kernel.bits import among, size_of
from engine.kernel.moves import pack
from engine.kernel.native import assign

LEADER = 0.25  # how much more a rival's ships are worth attacking for each point that it leads by


def likely_losses(components: Components, weights: Weights, ships: int, enemy: int) -> int:
    """The enemy's losses if the dearest ship that can be picked always is."""
    side = Side()
    side.ships = enemy
    berths = targets(components, ships, side)
    while berths:
        best = -1
        for berth in range(components.berth_count):
            if among(berths, berth) and (
                best < 0
                or weights.ship[components.kind_of[berth]] > weights.ship[components.kind_of[best]]
            ):
                best = berth
        side.losses |= 1 << best
        berths = targets(components, ships, side)
    return side.losses


def attack_gain(
    weights: Weights, position: Position, outlook: Outlook, berth: int, point: int, seat: int
) -> float:
    """For an attack that this ship makes or joins once it is at the point. -1 if it is futile."""
    components = position.components
    ours: int = attackers_at(components, position.players[position.turn], point) | 1 << berth
    if strength_of(components, ours) == 0:
        return -1.0
    theirs = defenders_at(components, position.players[seat], point)
    victims = likely_losses(components, weights, ours, theirs)
    if victims == 0:
        return -1.0
    behind: int = points_of(position, seat) - points_of(position, position.turn)
    spite: float = weights.kill * max(0.5, 1 + LEADER * behind) / (position.rules.players - 1)
    gain: float = outlook.raid + spite * outlook.material * _harm(weights, position, seat, victims)
    losses = likely_losses(components, weights, theirs, ours)
    if losses:
        trial = Estate()
        assign(trial, outlook.estate)
        for lost in range(components.berth_count):
            if among(losses, lost):
                trial.tally.fleet[components.kind_of[lost]] -= 1
        gain += worth(weights, trial) - outlook.worth
    return gain - (size_of(ours) - 1) * outlook.rewind


def _harm(weights: Weights, position: Position, seat: int, victims: int) -> float:
    components = position.components
    harm = 0.0
    ships = 0
    miners_left = 0
    for berth in range(components.berth_count):
        if position.players[seat].ships[berth].status != Status.UNBUILT:
            ships += 1
            if among(victims, berth):
                harm += (
                    weights.ship[components.kind_of[berth]]
                    * weights.prey[components.kind_of[berth]]
                )
            else:
                miners_left += type_of(components, berth).mines
    left: int = ships - size_of(victims)
    if miners_left == 0:
        return harm - (1 - weights.last_ship) * weights.ship[SOLAR] * weights.prey[SOLAR]
    return harm + 2 * weights.small_fleet * (1.0 / left - 1.0 / ships)


def offer_picks(weights: Weights, position: Position, shortlist: Shortlist) -> None:
    """Ships of one kind are alike, and sparing any is never worth it."""
    components = position.components
    berths = open_targets(position)
    kinds = 0
    for berth in range(components.berth_count):
        if among(berths, berth) and not among(kinds, components.kind_of[berth]):
            kinds |= 1 << components.kind_of[berth]
            offer(
                shortlist, pack(Verb.DESTROY, berth, 0, 0), weights.ship[components.kind_of[berth]]
            )
