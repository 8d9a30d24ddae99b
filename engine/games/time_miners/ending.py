# kernel
"""Whether the game is over, and who has won it."""

from engine.games.time_miners.goals import Tally, fleet_strength, resources_of, take_tally
from engine.games.time_miners.model import Ending, Position, Stage, everyone
from engine.kernel.bits import among, share_of, size_of

_RESOURCE_BITS = 18  # room for any stock that a file may hold
_STRENGTH_BITS = 8  # and for the strongest fleet


def points_of(position: Position, seat: int) -> int:
    return size_of(position.players[seat].scored)


def check_ending(position: Position) -> bool:
    """End the game if a player has the points or is the last one in. True if it is over."""
    playing = everyone(position) & ~position.out
    for seat in range(position.rules.players):
        if among(playing, seat) and points_of(position, seat) >= position.components.points_to_win:
            _finish(position, Ending.GOALS, 1 << seat)
            return True
    if size_of(playing) == 1:
        _finish(position, Ending.LAST_PLAYER, playing)
    return position.stage == Stage.OVER


def end_at_round_limit(position: Position) -> None:
    """After the last round: most points, then fleet Strength, then resources."""
    best = -1
    winners = 0
    for seat in range(position.rules.players):
        standing = _standing(position, seat)
        if standing >= best and not among(position.out, seat):
            winners = 1 << seat if standing > best else winners | 1 << seat
            best = standing
    _finish(position, Ending.ROUND_LIMIT, winners)


def _standing(position: Position, seat: int) -> int:
    tally = Tally()
    take_tally(position, seat, tally)
    might = points_of(position, seat) << _STRENGTH_BITS | fleet_strength(tally)
    return might << _RESOURCE_BITS | resources_of(tally)


def _finish(position: Position, ending: int, winners: int) -> None:
    position.stage = Stage.OVER
    position.ending = ending
    position.winners = winners


def share_of_win(position: Position, seat: int) -> float:
    return share_of(position.winners, seat)
