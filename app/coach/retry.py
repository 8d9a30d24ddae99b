"""Trying a costly decision again: the player looks for a better move, and is told how it does."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ai.coach.chances import ChanceEstimator
from ai.coach.slips import Attempt, Grade, Slip, attempt
from app.coach.words import what_went_wrong, why_better
from app.display.announcer import Topic
from app.display.display import Display
from app.play.background_task import BackgroundTask
from app.play.words import percent
from app.table.effects import BAD_PLATE, GOOD_PLATE
from app.toolkit.pictures import Tag
from app.toolkit.speech import sentences
from app.toolkit.widgets import button, column, label, pair, styled
from engine.game import Game
from engine.i18n import N_, _, pgettext

VERDICTS = {
    # Translators: the fields are chances to win: of the new try, the move played and the best.
    Grade.FOUND: N_("That is it: {tried} to win, against {played} for the move that was played."),
    # Translators: the fields are chances to win: of the new try, the move played and the best.
    Grade.AS_GOOD: N_("As good as the coach's move: {tried} to win, against {played} as played."),
    Grade.IMPROVED: N_(
        # Translators: the fields are chances to win: of the new try, the move played and the best.
        "Better: {tried} to win, against {played} as played. The best gives {best}."
    ),
    Grade.UNDECIDED: N_("That does no harm, but the move that matters is still to be made."),
    Grade.NO_BETTER: N_(
        # Translators: the fields are chances to win: of the new try, the move played and the best.
        "No better: {tried} to win, against {played} as played. The best gives {best}."
    ),
    Grade.PLAYED: N_("That is the move that was played. Look for another."),
}


class Retry(QFrame):
    """No move is ever made, so the table stays at the decision for the next try.

    Signals:
        left()
    """

    left = Signal()

    def __init__(self, display: Display) -> None:
        super().__init__()
        styled(self, "question")
        self._display = display
        self._task = BackgroundTask("retry", self)
        self._case: tuple[Slip, Game] | None = None
        self._task_words = label(look="bold", wrap=True)
        self.verdict = label(wrap=True)
        self._why = label(look="small", wrap=True)
        self._reveal = button(_("Show the answer"), self.reveal)
        back = button(_("Back to the review"), self.left.emit)
        for each in (self._reveal, back):
            each.setAutoDefault(True)
            styled(each, "slim")
        parts = self._task_words, self.verdict, self._why, pair(self._reveal, back)
        self.setLayout(column(*parts, spacing=4, margin=6))
        self.hide()
        display.table.chosen.connect(self._try)

    @property
    def active(self) -> bool:
        return self._case is not None

    def begin(self, slip: Slip, game: Game) -> None:
        """The table must be offering the moves of `game`."""
        self._case = slip, game
        text = _("Find a better move than “{move}”.").format(move=self._deed(slip.played.move))
        self._task_words.setText(text)
        self._say(_("Make your move on the board. It changes nothing in the game."), "", text)
        self.show()

    def end(self) -> None:
        self._task.cancel()
        self._case = None
        self.hide()

    def reveal(self) -> None:
        if self._case:
            slip, game = self._case
            self._task.cancel()
            mark_slip(self._display, slip, game, with_answer=True)
            # Translators: {best} and {played} are chances to win, such as "45%".
            text = _("The coach's move is “{move}”: {best} to win, against {played} as played.")
            why = why_better(slip.better, slip.played, self._display.ui.stakes)
            self._say(text.format(move=self._deed(slip.better.move), **_chances(slip)), why)
            self._reveal.setEnabled(False)  # until a try has taken the answer's place

    def _deed(self, move: int) -> str:
        assert self._case
        return self._display.table.selection.bindings[self._case[1].referee.spell(move)].deed

    def _try(self, move: str) -> None:
        if self._case and move in self._display.table.choices:
            slip, game = self._case
            estimator, knowledge = ChanceEstimator.at(game, game.to_move or 0), game.knowledge()
            code = game.referee.parse(move)
            self._task.start(
                lambda stop: attempt(replace(estimator, stop=stop), knowledge, slip, code),
                self._tell,
            )

    def _tell(self, found: Attempt) -> None:
        assert self._case
        (slip, game), tried, stakes = self._case, found.outlook, self._display.ui.stakes
        if found.solves:
            why = why_better(tried, slip.played, stakes)
        else:
            why = what_went_wrong(tried, slip.better, stakes) if slip.better.beats(tried) else ""
        chance, move = percent(tried.chance), game.referee.spell(tried.move)
        text = _(VERDICTS[found.grade]).format(tried=chance, **_chances(slip))
        table = self._display.table
        table.suggest(move, {move: Tag(chance, GOOD_PLATE if found.solves else BAD_PLATE)})
        table.suggestion.release()
        self._say(sentences([self._deed(tried.move), text]), why)

    def _say(self, verdict: str, why: str, task: str = "") -> None:
        self._reveal.setEnabled(True)
        self.verdict.setText(verdict)
        self._why.setText(why)
        self._why.setVisible(bool(why))
        self._display.announcer.say(Topic.COACH, task, verdict, why)
        self._display.announcer.say(Topic.PROMPT)


def mark_slip(display: Display, slip: Slip, game: Game, *, with_answer: bool) -> None:
    played, better = (game.referee.spell(each.move) for each in (slip.played, slip.better))
    tags = {played: Tag(pgettext("tag on the move that was played", "Played"), BAD_PLATE)}
    if with_answer:
        tags[better] = Tag(pgettext("tag on a better move", "Better"), GOOD_PLATE)
    display.table.suggest(better if with_answer else played, tags)
    display.table.suggestion.release()


def _chances(slip: Slip) -> dict[str, str]:
    return {"played": percent(slip.played.chance), "best": percent(slip.better.chance)}
