"""The hint in a mission whose goal is not the game's own, where a winning chance means nothing."""

from ai.coach.chances import ChanceEstimator
from ai.rivals.decision import afforded, choose_move
from ai.rivals.kinds import LEVELS, rival_name
from engine.core.missions import Progress
from engine.kernel.state import State

SIMULATIONS = 512


def towards_goal(estimator: ChanceEstimator, knowledge: State, mission: Progress | None) -> int:
    return choose_move(
        estimator.edition,
        knowledge,
        rival_name(LEVELS[-1]),
        simulations=afforded(SIMULATIONS),
        stop=estimator.stop,
        mission=mission,
    )
