"""What the coach says of a move in a puzzle."""

from ai.puzzles.judge import Comparison
from app.coach.words import why_better, why_worse
from app.display.display import Display
from app.play.words import percent
from engine.i18n import _

LEAST_GAP = 0.01  # the author of a puzzle may see more than the coach, who then gives no figures


def why_wrong(display: Display, comparison: Comparison) -> list[str]:
    """It does not name the better move, which the player may want to look for."""
    # Translators: {worse} and {better} are chances to win the game, such as "45%".
    text = _("“{move}” leaves you {worse} to win, where the best move gives {better}.")
    why = why_worse(comparison.worse, comparison.better, display.ui.stakes)
    return _told(display, comparison, text, why)


def why_right(display: Display, comparison: Comparison) -> list[str]:
    # Translators: {worse} and {better} are chances to win the game, such as "45%".
    text = _("The solution gives you {better} to win, against {worse} for “{move}”.")
    why = why_better(comparison.better, comparison.worse, display.ui.stakes)
    return _told(display, comparison, text, why)


def _told(display: Display, comparison: Comparison, text: str, why: str) -> list[str]:
    (better, worse), game = comparison.chances, comparison.game
    if better - worse < LEAST_GAP:
        return []
    move = display.deed_of(game, game.referee.spell(comparison.worse.move))
    return [text.format(move=move, better=percent(better), worse=percent(worse)), why]
