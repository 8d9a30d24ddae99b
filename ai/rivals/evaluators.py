"""The evaluator with which each game is searched."""

from ai.net.edition import Edition
from ai.net.game_features import GAME_FEATURES
from ai.net.net_evaluator import NetEvaluator
from ai.net.shipped import BEST, shipped_net
from ai.net.styles import Style
from ai.rivals.kinds import BALANCED, STYLES
from ai.rivals.random_playouts import RandomPlayouts
from ai.search.evaluator import Evaluator
from engine.kernel.state import State


def evaluator_for(
    edition: Edition, knowledge: State, style: Style = Style.BALANCED, weights: str = BEST
) -> Evaluator:
    """The seat to move has the style, and takes all others to be balanced."""
    game = GAME_FEATURES[edition.game]
    if game is None:
        return RandomPlayouts(knowledge)
    styles = [Style.BALANCED] * (knowledge.to_move() or 0) + [style if game.has_styles else 0]
    net = shipped_net(edition, weights, game.facts)
    return NetEvaluator(game.features(), net, list(styles))


def styles_of(game_id: str) -> set[str]:
    """Where they would play alike, there is only the balanced one."""
    game = GAME_FEATURES[game_id]
    return set(STYLES) if game and game.has_styles else {BALANCED}
