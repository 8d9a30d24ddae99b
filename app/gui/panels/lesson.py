"""The teacher's words during a lesson."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from app.gui.display import Display
from app.gui.panels.banner import Banner
from app.gui.widgets import announce, button, column, label, styled
from app.play.lesson import LessonSession
from app.play.session import Phase
from engine.i18n import _


class LessonPanel(QFrame):
    """
    Signals:
        completed(): the last step has been reached.
        left(): the player wants what comes after this lesson.
    """

    completed = Signal()
    left = Signal()

    def __init__(self, session: LessonSession, display: Display, banner: Banner) -> None:
        super().__init__()
        styled(self, "card")
        self._session = session
        self._display = display
        self._banner = banner
        self._progress = label(look="small")
        self.words = label(wrap=True)
        self.next = button("", self._go_on, "primary")
        self.next.setAutoDefault(True)
        title = label(_(session.lesson.title), "strong", wrap=True)
        self.setLayout(column(title, self._progress, self.words, self.next, None, margin=10))

    def refresh(self) -> None:
        session, step, ui = self._session, self._session.step, self._display.ui
        if session.phase not in {Phase.CHOOSING, Phase.OVER}:
            return
        count = {"step": session.index + 1, "steps": len(session.lesson.steps)}
        self._progress.setText(_("Step {step} of {steps}").format(**count))
        self.words.setText(_(step.say))
        announce(self, self.words.text())
        self._display.table.point_out([ui.place(name) for name in step.show])
        if not session.is_finished:
            self.next.setText(_("Next"))
        else:
            last = session.name == ui.lessons[-1]
            self.next.setText(_("Play a game") if last else _("Next lesson"))
            self.completed.emit()
        self.next.setVisible(not step.moves)
        if step.moves:
            self._banner.prompt(_(step.do))
        else:
            reading = _("Read the lesson on the left, then press {button}.")
            self._banner.prompt(reading.format(button=self.next.text()))
            self.next.setFocus()

    def _go_on(self) -> None:
        if self._session.is_finished:
            self.left.emit()
        else:
            self._session.read_on()
