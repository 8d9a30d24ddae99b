# kernel
"""The script: it scores moves in points, from what the decider knows, without looking ahead."""

from dataclasses import dataclass

from ai.games.time_miners.battles import attack_gain, offer_picks
from ai.games.time_miners.outlook import Outlook, look_out, prospect, restationing
from ai.games.time_miners.weights import Weights
from ai.games.time_miners.worth import Estate, promise, worth
from ai.search.shortlist import Shortlist, offer
from engine.games.time_miners.building import kind_built, price_in
from engine.games.time_miners.components import STAR, Components, type_of
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.goals import barred_goals, fulfilled
from engine.games.time_miners.legal_moves import add_builds_at
from engine.games.time_miners.legality import Obstacle, obstacle_to_attack
from engine.games.time_miners.model import ABSENT, Player, Position, Stage, Status
from engine.games.time_miners.movement import Reach, find_reach
from engine.games.time_miners.moves import END_TURN, Verb
from engine.games.time_miners.shifting import may_shift
from engine.kernel.bits import among, size_of
from engine.kernel.move_list import MoveList
from engine.kernel.moves import pack
from engine.kernel.native import assign

FLIGHT = 0.002  # so that a ship stays where it is unless another place is better
FUTILE = -1.0
LAST = 0.01  # a swap ends the turn, so any useful build must outscore it


@dataclass
class Errand:
    """The best that a ship can do at a point."""

    move: int = 0
    gain: float = 0.0


def rank_moves(
    weights: Weights, position: Position, scratch: MoveList, shortlist: Shortlist
) -> None:
    """Ending the turn scores 0, and is offered only when no ship has anything useful to do."""
    components = position.components
    if position.stage != Stage.ORDERS:
        offer_picks(weights, position, shortlist)
        return
    scoring = fulfilled(position)
    if points_of(position, position.turn) + size_of(scoring) >= components.points_to_win:
        offer(shortlist, END_TURN, 0.0)
        return
    outlook = Outlook()
    look_out(weights, position, outlook)
    player = position.players[position.turn]
    for berth in range(components.berth_count):
        if player.ships[berth].status == Status.ACTIVE:
            _offer_actions(weights, position, outlook, berth, 0.0, shortlist)
    if _is_useful(shortlist):
        return
    for berth in range(components.berth_count):
        if player.ships[berth].status == Status.READY and not _has_twin(components, player, berth):
            _offer_activations(weights, position, outlook, berth, shortlist)
    if not _is_useful(shortlist):
        offer(shortlist, END_TURN, 0.0)
        if scoring == 0:
            _offer_swaps(weights, position, outlook.estate, shortlist)
    _offer_builds(weights, position, outlook, scratch, shortlist)


def _is_useful(shortlist: Shortlist) -> bool:
    return shortlist.count > 0 and shortlist.scores[0] > 0


def _has_twin(components: Components, player: Player, berth: int) -> bool:
    """Whether an earlier ship has the very same choices."""
    for other in range(berth):
        ship = player.ships[other]
        alike: bool = (
            components.kind_of[other] == components.kind_of[berth] and ship.status == Status.READY
        )
        if alike and ship.point == player.ships[berth].point:
            return True
    return False


def _offer_activations(
    weights: Weights, position: Position, outlook: Outlook, berth: int, shortlist: Shortlist
) -> None:
    start: int = position.players[position.turn].ships[berth].point
    reach = Reach()
    find_reach(position, start, type_of(position.components, berth).movement, reach)
    urgency = _urgency(weights, outlook, berth, reach)
    _offer_actions(weights, position, outlook, berth, urgency, shortlist)
    staying = prospect(weights, position, outlook, berth, start)
    left: int = outlook.planetoid[start] if outlook.ships[start] == 1 << berth else ABSENT
    cruise = Errand()  # the best flight that ends in no action
    for point in reach.points[1 : reach.count]:
        move = pack(Verb.MOVE, berth, point, 0)
        gain: float = prospect(weights, position, outlook, berth, point) - staying - FLIGHT
        gain += restationing(weights, outlook, left, outlook.planetoid[point])
        action = _best_action(weights, position, outlook, berth, point)
        if action > 0:
            offer(shortlist, move, _hastened(gain + action, urgency))
        elif gain > cruise.gain:
            cruise.move = move
            cruise.gain = gain
    if cruise.gain > 0:
        offer(shortlist, cruise.move, _hastened(cruise.gain, urgency))


def _urgency(weights: Weights, outlook: Outlook, berth: int, reach: Reach) -> float:
    """Without Time, the ship with the least to mine goes first, to earn it for the others."""
    components = outlook.estate.tally.components
    if outlook.estate.tally.time > 0:
        return 0.0
    richest = 0.0
    own = 0.0
    for gain in outlook.mining[: components.element_count]:
        richest = max(richest, gain)
    for point in reach.points[: reach.count]:
        if type_of(components, berth).mines and outlook.planetoid[point] != ABSENT:
            own = max(own, outlook.mining[components.planetoids[outlook.planetoid[point]].element])
    return weights.rewind_first * (richest - own)


def _hastened(gain: float, urgency: float) -> float:
    return gain + urgency if gain > 0 else gain


def _mining_gain(position: Position, outlook: Outlook, berth: int, planetoid: int) -> float:
    components = position.components
    if type_of(components, berth).mines and position.players[position.turn].time > 0:
        return outlook.mining[components.planetoids[planetoid].element]
    return FUTILE


def _best_action(
    weights: Weights, position: Position, outlook: Outlook, berth: int, point: int
) -> float:
    best = 0.0
    planetoid = outlook.planetoid[point]
    if may_shift(position, planetoid):
        best = max(outlook.rewind, _mining_gain(position, outlook, berth, planetoid))
    for seat in range(position.rules.players):
        if among(outlook.rivals[point], seat):
            best = max(best, attack_gain(weights, position, outlook, berth, point, seat))
    return best


def _offer_actions(
    weights: Weights,
    position: Position,
    outlook: Outlook,
    berth: int,
    urgency: float,
    shortlist: Shortlist,
) -> None:
    point: int = position.players[position.turn].ships[berth].point
    planetoid = outlook.planetoid[point]
    if may_shift(position, planetoid):
        offer(shortlist, pack(Verb.REWIND, berth, 0, 0), outlook.rewind + urgency)
        gain = _mining_gain(position, outlook, berth, planetoid)
        if gain > FUTILE:
            offer(shortlist, pack(Verb.MINE, berth, 0, 0), gain)
    for seat in range(position.rules.players):
        move = pack(Verb.ATTACK, point, seat, 0)
        if among(outlook.rivals[point], seat) and not _is_listed(shortlist, move):
            gain = attack_gain(weights, position, outlook, berth, point, seat)
            if gain > FUTILE and obstacle_to_attack(position, point, seat) == Obstacle.NONE:
                offer(shortlist, move, _hastened(gain, urgency))


def _is_listed(shortlist: Shortlist, move: int) -> bool:
    for listed in shortlist.moves[: shortlist.count]:
        if listed == move:
            return True
    return False


def _offer_builds(
    weights: Weights, position: Position, outlook: Outlook, scratch: MoveList, shortlist: Shortlist
) -> None:
    components = position.components
    player = position.players[position.turn]
    scratch.count = 0
    add_builds_at(components, player, STAR, scratch)
    if scratch.count:
        scratch.count = 0
        add_builds_at(components, player, _best_site(weights, position, outlook), scratch)
    trial = Estate()
    for move in scratch.moves[: scratch.count]:
        assign(trial, outlook.estate)
        trial.tally.fleet[kind_built(move)] += 1
        for element in range(components.element_count):
            trial.tally.stock[element] -= price_in(components, move, element)
        offer(shortlist, move, worth(weights, trial) - outlook.worth)


def _best_site(weights: Weights, position: Position, outlook: Outlook) -> int:
    site = Errand()
    site.move = STAR
    site.gain = -1e9
    for planetoid in range(position.components.planetoid_count):
        if among(outlook.estate.tally.occupied, planetoid):
            gain = prospect(weights, position, outlook, 0, position.planetoids[planetoid])
            if gain > site.gain:
                site.move = position.planetoids[planetoid]
                site.gain = gain
    return site.move


def fresh_promise(weights: Weights, position: Position, seat: int, estate: Estate) -> float:
    """What a new goal is worth on average."""
    components = position.components
    barred = barred_goals(position, seat)
    total = 0.0
    for goal in range(components.goal_count):
        if not among(barred, goal):
            total += min(weights.near, promise(weights, estate, goal))
    return total / max(1, components.goal_count - size_of(barred))


def _offer_swaps(
    weights: Weights, position: Position, estate: Estate, shortlist: Shortlist
) -> None:
    fresh: float = fresh_promise(weights, position, position.turn, estate) - weights.swap_margin
    for place in range(position.rules.hand_size):
        goal = position.players[position.turn].hand[place].goal
        if goal != ABSENT:
            gain: float = fresh - promise(weights, estate, goal)
            offer(shortlist, pack(Verb.SWAP, place, 0, 0), LAST * gain)
