"""The task of a puzzle, and then the verdict."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from ai.puzzles.solutions import after
from ai.rivals.kinds import RIVALS, rival_name
from app.coach.puzzle_words import why_right, why_wrong
from app.display.announcer import Topic
from app.display.display import Display
from app.display.panels.banner import Banner
from app.play.puzzle import PuzzleSession, Stage
from app.play.session import Phase
from app.puzzles.themes import THEMES
from app.shell.game_screen.confirmer import Confirmer
from app.shell.game_screen.guide import Guide
from app.toolkit.pictures import seat_tag
from app.toolkit.speech import give_role, sentences
from app.toolkit.theme import scaled
from app.toolkit.widgets import (
    button,
    column,
    framed,
    label,
    pair,
    picture_label,
    row,
    scrolling,
    styled,
)
from engine.i18n import N_, _, pgettext

HEADLINES = {
    # Translators: the move that was tried is not the solution.
    Stage.WRONG: (N_("That is not it."), "danger"),
    Stage.SOLVED: (N_("Solved!"), "good"),
    Stage.SHOWN: (N_("The solution"), "bold"),
}


class PuzzlePanel(Guide):
    """Only the words scroll, so that the ways on are in sight at any text size."""

    name = "puzzle"

    def __init__(
        self, session: PuzzleSession, display: Display, banner: Banner, confirmer: Confirmer
    ) -> None:
        super().__init__()
        self._session = session
        self._display = display
        self._banner = banner
        self._confirmer = confirmer
        self._shown: object = None
        self.setWindowTitle(_("Your own puzzle") if session.puzzle.played else _("Puzzle"))
        self.setAccessibleName(self.windowTitle())
        display.table.prompted.connect(banner.prompt)
        player = session.players[session.seat]
        who = row(
            picture_label(seat_tag(player.seat, player.colour), scaled(24)),
            label(_("{name} to move").format(name=player.name), "strong", wrap=True),
        )
        who.setStretch(1, 1)
        self._who = framed(who)
        self.headline, self.words = label(wrap=True), label(wrap=True)
        self._note, self._about = label(look="figure", wrap=True), label(look="small", wrap=True)
        parts = self._who, self.headline, self._note, self.words, self._about
        self._scroller = scrolling(framed(column(*parts, None, spacing=5)), see_through=True)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # the arrow keys then scroll it
        self._scroller.setAccessibleName(self.windowTitle())
        give_role(self._scroller, QAccessible.Role.Grouping)
        self._main = button("", self._go_on, "primary")
        self._solution = button(pgettext("button", "Solution"), self._show_solution, "slim")
        self._leave = button("", self._leave_it, "slim")
        for each in (self._main, self._solution, self._leave):
            each.setAutoDefault(True)
        others = pair(self._solution, self._leave)
        self.setLayout(column(self._scroller, self._main, others, spacing=5, margin=8))

    @property
    def has_hint(self) -> bool:
        return self._session.phase is Phase.CHOOSING

    @property
    def is_asking(self) -> bool:
        return self._session.verdict is not None

    def refresh(self) -> None:
        session = self._session
        state = session.stage, len(session.made), session.was_put_off, session.closing_note
        if state != self._shown:
            self._shown = state
            self._show_words()
            self._show_buttons()
        if session.stage is Stage.JUDGING:
            self._banner.prompt(_("Thinking…"), aloud=False)
        elif session.phase is Phase.PAUSED:
            self._banner.show_player(None)
            self._banner.prompt(
                _("Try again, or see the solution.")
                if session.stage is Stage.WRONG
                else _("Go on to the next puzzle when you are ready.")
            )

    def _show_words(self) -> None:
        session = self._session
        known = session.outcome if session.stage is Stage.JUDGING else None
        headline, look = HEADLINES.get(known or session.stage, ("", ""))
        texts = {
            styled(self.headline, look): headline and _(headline),
            self._note: session.closing_note,
            self.words: " ".join(self._verdict()) if session.verdict else self._task(),
            self._about: self._facts(),
        }
        for each, text in texts.items():
            each.setText(text)
            each.setVisible(bool(text))
        self._who.setVisible(session.stage is Stage.ASKING)
        self._scroller.verticalScrollBar().setValue(0)
        self.spoken = sentences(texts.values())
        self._scroller.setAccessibleDescription(self.spoken)
        self._display.announcer.say(Topic.GUIDE, self.spoken)

    def _task(self) -> str:
        session = self._session
        if session.stage is Stage.JUDGING:
            return _("Thinking…")
        if session.was_put_off:
            return _("That does no harm, but the move that matters is still to be made.")
        if session.made:
            return _("Right so far. Find the best move from here.")
        if played := session.puzzle.played:
            text = _("In your game you played “{move}” here. Find a better move.")
            return text.format(move=self._display.deed_of(session.start, played))
        return _("Find the move that gives you the best chance to win, and make it on the board.")

    def _verdict(self) -> list[str]:
        session, verdict = self._session, self._session.verdict
        assert verdict
        why = why_right if verdict.solves else why_wrong
        said = why(self._display, verdict.comparison) if verdict.comparison else []
        if session.stage is not Stage.SHOWN:
            return said
        line, start = session.puzzle.solution_from(session.made), session.start
        deeds = (self._display.deed_of(after(start, line[:n]), it) for n, it in enumerate(line))
        return [sentences(deeds), *said]

    def _facts(self) -> str:
        """The theme would give the answer away, so it comes only with the solution."""
        session, puzzle, facts = self._session, self._session.puzzle, []
        if session.stage in {Stage.WRONG, Stage.SHOWN}:
            facts.append(_("The board shows one typical way in which the game could go on."))
        elif session.stage is Stage.SOLVED and session.game.history[-1].drew_luck:
            facts.append(_("A move is judged by its chances, whatever luck then brings."))
        if session.stage in {Stage.SOLVED, Stage.SHOWN} and puzzle.theme in THEMES:
            facts.append(_("Theme: {theme}.").format(theme=_(THEMES[puzzle.theme].name)))
        if puzzle.grade and session.stage not in {Stage.JUDGING, Stage.WRONG}:
            level = _(RIVALS[rival_name(puzzle.grade)].title)
            # Translators: {level} is the title of a computer rival, such as "Level 3: Pilot".
            facts.append(_("The weakest rival that solves it is {level}.").format(level=level))
        return " ".join(facts)

    def _show_buttons(self) -> None:
        is_wrong = self._session.stage is Stage.WRONG
        self._main.setText(_("Try again") if is_wrong else _("Next puzzle"))
        self._main.setVisible(self.is_asking)
        self._solution.setEnabled(self._session.stage is not Stage.JUDGING)
        self._leave.setText(_("Next puzzle") if is_wrong else _("All puzzles"))
        if self.is_asking:
            self._main.setFocus()

    def _go_on(self) -> None:
        if self._session.stage is Stage.WRONG:
            self._session.try_again()
        else:
            self._session.next_wanted.emit()

    def _show_solution(self) -> None:
        self._confirmer.with_help(self._session.show_solution)

    def _leave_it(self) -> None:
        is_wrong = self._session.stage is Stage.WRONG
        (self._session.next_wanted if is_wrong else self._session.page_wanted).emit()
