"""The teacher's words during a lesson."""

from PySide6.QtCore import QTimer

from app.display.announcer import Topic
from app.display.display import Display
from app.display.panels.banner import Banner
from app.play.lesson import LessonSession
from app.play.session import Phase
from app.play.words import listed
from app.shell.dialogs.rules_pages import rule_values
from app.shell.game_screen.guide import Guide
from app.storage.settings_store import SettingsStore
from app.table.board_view import BoardView
from app.toolkit.speech import sentences
from app.toolkit.theme import BASE_PIXELS, font, scaled
from app.toolkit.widgets import button, column, framed, label, row, scrolling, with_native_keys
from engine.campaigns import missions_of
from engine.i18n import _, pgettext

LEAST_PIXELS = 16


class LessonPanel(Guide):
    """Only the words scroll, so that the way on is in sight at any text size."""

    name = "lesson"
    way_out: str

    def __init__(
        self,
        session: LessonSession,
        display: Display,
        banner: Banner,
        board: BoardView,
        settings: SettingsStore,
    ) -> None:
        super().__init__()
        self._settings = settings
        self._session = session
        self._display = display
        self._banner = banner
        self._board = board
        self._shown: int | None = None
        self._zoom = 0
        lessons = display.ui.lessons
        place = {"number": lessons.index(session.name) + 1, "lessons": len(lessons)}
        self.setWindowTitle(_("Lesson {number} of {lessons}").format(**place))
        last = _("On to the missions") if missions_of(display.ui.id) else _("Play a game")
        self.way_out = last if session.name == lessons[-1] else _("Next lesson")
        self._progress = label(look="small")
        self.words = label(wrap=True)
        self.words.setFont(font(max(LEAST_PIXELS, scaled(BASE_PIXELS))))
        self._keys = label(look="small", wrap=True)
        warning = _("The edition that you chose differs from this lesson as follows:")
        lines = "\n".join([warning, *map(_, session.left_out)])
        self._left_out = label(lines, "small", wrap=True)
        page = framed(column(self.words, self._keys, self._left_out, None))
        self._scroller = scrolling(page, see_through=True)
        self.next = button("", self._go_on, "primary")
        self.next.setAutoDefault(True)
        heading = row(label(_(session.lesson.title), "strong", wrap=True), self._progress)
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self._scroller, self.next, margin=10))

    @property
    def has_hint(self) -> bool:
        return bool(self._session.allowed())

    @property
    def is_asking(self) -> bool:
        return self.next.isVisible()

    def refresh(self) -> None:
        session, step = self._session, self._session.step
        if session.phase not in {Phase.CHOOSING, Phase.OVER}:
            return
        places = [self._display.ui.place(name, session.game.components) for name in step.show]
        if self._shown != session.index:
            self._shown = session.index
            self._begin_step()
            self._tell_step(places)
        self._display.table.point_out(places)
        if session.phase is Phase.CHOOSING:
            # Translators: {button} is what a button says, such as "Next".
            reading = _("Read the lesson, then press {button}.").format(button=self.next.text())
            self._banner.prompt(_(step.do) if step.do else reading)
        if not step.moves:
            self.next.setFocus()

    def _begin_step(self) -> None:
        session, step = self._session, self._session.step
        count = {"step": session.index + 1, "steps": len(session.lesson.steps)}
        self._progress.setText("{step}/{steps}".format(**count))
        self._progress.setAccessibleName(_("Step {step} of {steps}").format(**count))
        self.words.setText(session.words(rule_values(session.game.record())))
        self._keys.setText(with_native_keys(_(step.keys)) if step.keys else "")
        self._keys.setVisible(bool(step.keys))
        self._left_out.setVisible(bool(session.left_out) and session.index == 0)
        self._scroller.verticalScrollBar().setValue(0)
        self.next.setText(
            self.way_out if session.is_finished else pgettext("step of a lesson", "Next")
        )
        self.next.setVisible(not step.moves)
        if self._zoom != session.zoom:
            self._zoom = session.zoom
            QTimer.singleShot(0, self, self._frame_board)  # once the board has its size
        if session.is_finished:
            self._settings.amend(
                lambda it: {"lessons_done": tuple(sorted({*it.lessons_done, session.name}))}
            )

    def _tell_step(self, places: list[int]) -> None:
        table = self._display.table
        labels = self.words, self._keys, self._left_out
        texts = [each.text() for each in labels if each.isVisibleTo(self)]
        if names := [table.describe(it)[0].text for it in places if it in table.layout.spots]:
            # Translators: {places} is a list of the places that a lesson points at.
            texts.append(_("Marked on the board: {places}").format(places=listed(names)))
        self.spoken = sentences(texts)
        self._display.announcer.say(Topic.GUIDE, self.spoken)

    def _frame_board(self) -> None:
        self._board.fit_board()
        for _notch in range(self._zoom):
            self._board.zoom_in()

    def _go_on(self) -> None:
        if self._session.is_finished:
            self.left.emit()
        else:
            self._session.read_on()
