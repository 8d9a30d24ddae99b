# kernel
"""How long things take on average. Time is counted in ticks, so that part of a turn counts too."""

from dataclasses import dataclass

from engine.games.mining_game.business import has_sure_try, least_roll
from engine.games.mining_game.components import MAX_SPACES, SIDES, Kind
from engine.games.mining_game.model import Position, Stage
from engine.games.mining_game.movement import steps_between
from engine.kernel.native import sqrt

TURN = 24  # a round divides evenly among any number of players
NEVER = 1000 * TURN
NO_REACH = -1


def _travel_table() -> tuple[int, ...]:
    turns = [0.0]
    for steps in range(1, MAX_SPACES):
        turns.append(1 + sum(turns[max(0, steps - die)] for die in range(1, SIDES + 1)) / SIDES)
    return tuple(round(TURN * max(1, each)) for each in turns)


TRAVEL = _travel_table()
"""By steps, up to the end of the turn of arrival. Business on the spot takes a turn as well."""


@dataclass
class Footing:
    """Where and when a player sets out."""

    space: int = 0
    reach: int = 0  # the steps within which they can still do business in this turn, or NO_REACH
    wait: int = 0  # until their next turn begins
    saved: int = 0  # on the spot, by the tries that they have made there


def find_footing(footing: Footing, position: Position, seat: int) -> None:
    player = position.players[seat]
    players = position.rules.players
    stand(footing, position, seat, player.space)
    if seat != position.turn:
        footing.wait = (seat + players - position.turn) % players * TURN // players
        footing.wait += TURN * position.extra_turn
    elif position.stage == Stage.START or position.stage == Stage.ROLL_OFF:
        footing.wait = 0
    elif position.stage != Stage.FINISH:
        footing.reach = position.die
    footing.wait += TURN * player.misses_turn


def stand(footing: Footing, position: Position, seat: int, space: int) -> None:
    """As if the seat ended its turn there."""
    player = position.players[seat]
    footing.space = space
    footing.reach = NO_REACH
    footing.wait = TURN
    footing.saved = 0
    if player.tries and space == player.space:
        footing.saved = retry_ticks(position, space, 0)
        footing.saved -= retry_ticks(position, space, player.tries)


def ticks_to(position: Position, footing: Footing, place: int) -> int:
    steps = steps_between(position, footing.space, place)
    saved: int = footing.saved if steps == 0 else 0
    if steps <= footing.reach:
        return TURN - saved
    return footing.wait + TRAVEL[steps - max(0, footing.reach)] - saved


def retry_ticks(position: Position, place: int, tries: int) -> int:
    """What failed tries add to the business at a place, after so many of them."""
    components = position.components
    if components.kind[place] == Kind.COMPANY:
        return 0
    failures: int = least_roll(components, place) - 1
    if not has_sure_try(position, place):
        return TURN * failures // (SIDES - failures)
    ticks = 0
    for _ in range(components.sure_try - 1 - tries):
        ticks = (TURN + ticks) * failures // SIDES
    return ticks


def odds_of_first(own: int, rival: int) -> float:
    """Roughly, given both mean times: the variance of a journey's turns is near their mean."""
    if rival >= NEVER:
        return 1.0
    ahead: float = rival - own
    return 0.5 + 0.5 * ahead / sqrt(TURN * (own + rival + 1) + ahead * ahead)
