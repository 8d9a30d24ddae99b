"""Why a move is illegal, in words."""

from engine.games.prospectors.legality import Obstacle, obstacle_to
from engine.games.prospectors.model import Position
from engine.i18n import N_, _

REFUSALS = {
    Obstacle.WORKED_OUT: N_("the claim has no card left"),
    Obstacle.SURVEYED: N_("you have already seen that card"),
}


def refusal(position: Position, move: int) -> str:
    return _(REFUSALS[obstacle_to(position, move)])
