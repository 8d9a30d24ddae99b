# kernel
"""Whether the game is over, and who has won."""

from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.model import NO_KIND, Ending, Player, Position, in_turn
from engine.games.mining_inc.treasures import goal_of, progress
from engine.games.mining_inc.upgrades import upgrades_bought
from engine.kernel.bits import among, share_of


def ending_of(treasure: int) -> int:
    if treasure == Kind.MACHINE:
        return Ending.ULTIMATE_MACHINE
    if treasure == Kind.MOTHERLOAD:
        return Ending.MOTHERLOAD
    return Ending.LASER_CANNON if treasure == Kind.CANNON else Ending.IRON_STATUE


def check_treasure(position: Position) -> None:
    """The statue waits for its Iron to be offered. The others win at once."""
    player = in_turn(position)
    if player.treasure == NO_KIND or player.treasure == Kind.STATUE:
        return
    if progress(position, player, player.treasure) >= goal_of(position.components, player.treasure):
        finish(position, ending_of(player.treasure))


def finish(position: Position, ending: int) -> None:
    position.ending = ending
    if ending == Ending.ROUND_LIMIT:
        position.winners = _leaders(position)
    elif ending == Ending.RESIGNATION:
        position.winners = seats_in_play(position)
    else:
        position.winners = 1 << position.turn


def seats_in_play(position: Position) -> int:
    return (1 << position.rules.players) - 1 & ~position.out


def standing(player: Player) -> int:
    """At the round limit a treasure counts first, then the upgrades bought, then money."""
    treasures = 0 if player.treasure == NO_KIND else 1
    return treasures << 20 | upgrades_bought(player) << 12 | player.money


def _leaders(position: Position) -> int:
    leaders = 0
    best = 0
    for seat in range(position.rules.players):
        rank = standing(position.players[seat])
        if rank >= best and not among(position.out, seat):
            leaders = 1 << seat if rank > best else leaders | 1 << seat
            best = rank
    return leaders


def share_of_win(position: Position, seat: int) -> float:
    return share_of(position.winners, seat)
