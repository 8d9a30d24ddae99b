# kernel
"""The hand-written evaluation: each side's worth in ore, and from that its chance of winning."""

from dataclasses import dataclass

from ai.games.belt_miner.script.outlook import FAR, hexes_to_dock
from ai.games.belt_miner.script.weights import HEALTHS
from ai.search.seat_values import SeatValues
from engine.games.belt_miner.ending import last_quiet_round
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import NO_CARD, Position, side_of, team_of
from engine.games.belt_miner.pieces import refinery_of
from engine.games.belt_miner.tokens import is_asteroid
from engine.kernel.bits import among
from engine.kernel.native import array, exp, nested, sqrt
from engine.kernel.seats import MAX_SEATS

ROUNDS_TO_MINE = 5
SPARE = 0.3  # what a third ship of a kind is worth beside a second, with three moves a turn


@dataclass
class Values:
    """The evaluation's constants. Worths are in ore."""

    cargo: float = 0.0  # the share of a card that counts once it is aboard,
    cargo_hex: float = 0.0  # and how fast that falls with the way home
    loose: float = 0.0  # the share of a card that counts before that, split among the seats
    undrilled: float = 0.0
    reach: float = 0.0  # the hexes of hauling at which a seat's claim to a card is halved
    drive: float = 0.0  # what a driller's hex counts beside a hauler's
    doubt: float = 0.0  # the claim of nobody
    first: list[float] = array(float, 3)  # by Kind: the first working ship,
    further: list[float] = array(float, 3)  # the second,
    disabled: list[float] = array(float, 3)  # and a disabled one
    health: list[float] = array(float, HEALTHS)  # by the health of a seat's best refinery
    plenty: float = 0.0  # with this much ore left, ships have half their worth
    nearness: float = 0.0  # how much more ore counts with the goal in hand
    surplus: float = 0.0  # the share that counts of a teammate's ore beyond the goal
    tempo: float = 0.0  # being in turn
    spread: float = 0.0  # the lead that makes a win e times as likely, with no ore left,
    spread_per_ore: float = 0.0  # and more by the root of what is left


VALUES = Values(
    cargo=1.31,
    cargo_hex=0.19,
    loose=0.64,
    undrilled=0.62,
    reach=0.53,
    drive=1.6,
    doubt=0.002,
    first=[3.6, 0.66, 3.0],
    further=[1.88, 0.32, 3.5],
    disabled=[0.43, 0.0, 0.0],
    health=[-10, -8.43, -5.36, -3.54, -1.64, -0.86, 0.0],
    plenty=3.82,
    nearness=0.35,
    surplus=0.2,
    tempo=0.64,
    spread=0.81,
    spread_per_ore=0.83,
)


@dataclass
class Standing:
    """The lists go by seat."""

    ore_left: float = 0.0
    coming: list[float] = array(float, MAX_SEATS)  # ore that is likely to be banked
    fleet: list[float] = array(float, MAX_SEATS)
    hauler_hexes: list[int] = array(int, MAX_SEATS)  # scratch space, for one card
    driller_hexes: list[int] = array(int, MAX_SEATS)
    claims: list[float] = array(float, MAX_SEATS)
    worths: SeatValues = nested(SeatValues)  # by side
    spread: float = 0.0


def judge_by_hand(position: Position, standing: Standing, chances: SeatValues) -> None:
    """A softmax over the worths of the sides that are still in."""
    scores = SeatValues()
    for side in range(position.rules.sides):
        scores.of[side] = standing.worths.of[side] / standing.spread
    share_out(position, scores, chances)


def share_out(position: Position, scores: SeatValues, chances: SeatValues) -> None:
    """Turn the sides' scores into the seats' chances: a point more is e times as likely to win."""
    total = 0.0
    for side in range(position.rules.sides):
        is_in = team_of(position, side) & ~position.out != 0
        scores.of[side] = exp(scores.of[side]) if is_in else 0.0
        total += scores.of[side]
    for seat in range(position.rules.players):
        chances.of[seat] = scores.of[side_of(position, seat)] / total


def appraise(values: Values, position: Position, standing: Standing) -> None:
    _count_ships(values, position, standing)
    mean = mean_undrawn(position)
    for loose in position.loose[: position.loose_count]:
        _split(values, position, standing, loose.cell, loose.value, False)
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            card: float = token.card
            _split(values, position, standing, token.cell, card if card > 0 else mean, True)
    rounds = min(position.rules.round_limit, last_quiet_round(position)) - position.round + 1
    time = max(0.0, min(1.0, rounds / ROUNDS_TO_MINE))
    standing.ore_left *= time
    standing.spread = values.spread + values.spread_per_ore * sqrt(standing.ore_left)
    future = standing.ore_left / (standing.ore_left + values.plenty)
    for seat in range(position.rules.players):
        if not among(position.out, seat):
            ore = position.ore[seat] + time * standing.coming[seat]
            health = min(best_health(position, seat), HEALTHS - 1)
            means = standing.fleet[seat] + values.health[health]
            if seat == position.turn:
                means += values.tempo
            worth = _pile(values, position, ore) + future * means
            standing.worths.of[side_of(position, seat)] += worth


def best_health(position: Position, seat: int) -> int:
    return max(refinery_of(position, seat, 1).health, refinery_of(position, seat, 2).health)


def _pile(values: Values, position: Position, ore: float) -> float:
    goal: float = position.rules.ore_goal
    held = min(ore, goal)
    beyond = values.surplus if position.rules.sides < position.rules.players else 1.0
    return held * (1 + values.nearness * held / goal) + beyond * (ore - held)


def mean_undrawn(position: Position) -> float:
    cards = 0
    ore = 0
    for value in range(1, position.components.top_card + 1):
        cards += position.deck[value]
        ore += position.deck[value] * value
    return ore / max(1, cards)


def _count_ships(values: Values, position: Position, standing: Standing) -> None:
    firsts = 0  # a bit for each kind of each seat
    seconds = 0
    for ship in position.ships[: position.ship_count]:
        bit = 1 << (ship.owner * 3 + ship.kind)
        if ship.disabled:
            standing.fleet[ship.owner] += values.disabled[ship.kind]
        elif seconds & bit:
            standing.fleet[ship.owner] += SPARE * values.further[ship.kind]
        elif firsts & bit:
            standing.fleet[ship.owner] += values.further[ship.kind]
            seconds |= bit
        else:
            standing.fleet[ship.owner] += values.first[ship.kind]
            firsts |= bit
        if ship.cargo != NO_CARD:
            standing.ore_left += ship.cargo
            hexes = hexes_to_dock(position, ship.owner, ship.cell)
            if hexes < FAR:
                share = values.cargo / (1 + values.cargo_hex * hexes)
                standing.coming[ship.owner] += share * ship.cargo


def _split(
    values: Values, position: Position, standing: Standing, cell: int, card: float, buried: bool
) -> None:
    """Share a card among the seats, by how far each would have to go to bring it home."""
    for seat in range(position.rules.players):
        # A seat can always build the ship that it lacks, which takes a while.
        standing.hauler_hexes[seat] = hexes_to_dock(position, seat, cell) + 4
        standing.driller_hexes[seat] = standing.hauler_hexes[seat] + 4
    for ship in position.ships[: position.ship_count]:
        hexes = distance(ship.cell, cell) + 2 * ship.disabled
        if ship.kind == Kind.HAULER and ship.cargo == NO_CARD:
            standing.hauler_hexes[ship.owner] = min(standing.hauler_hexes[ship.owner], hexes)
        elif ship.kind == Kind.DRILLER:
            standing.driller_hexes[ship.owner] = min(standing.driller_hexes[ship.owner], hexes)
    total = values.doubt
    for seat in range(position.rules.players):
        home = hexes_to_dock(position, seat, cell)
        way: float = home + standing.hauler_hexes[seat]
        if buried:
            way += values.drive * standing.driller_hexes[seat]
        way /= values.reach
        standing.claims[seat] = 1 / (1 + way * way) if home < FAR else 0.0
        total += standing.claims[seat]
    standing.ore_left += card
    share = (values.undrilled if buried else values.loose) / total
    for seat in range(position.rules.players):
        standing.coming[seat] += card * share * standing.claims[seat]
