"""The strip that always says what to do next."""

from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from app.display.announcer import Announcer, Topic
from app.play.qt_timers import timer
from app.play.seating import Player
from app.table.interface import Tone
from app.toolkit.pictures import seat_tag, sharp_pixmap
from app.toolkit.theme import font, scaled, theme
from app.toolkit.widgets import label, row, styled

NOTICE_MS = 5000


class Banner(QFrame):
    """A notice covers the prompt for a while."""

    def __init__(self, announcer: Announcer) -> None:
        super().__init__()
        self._announcer = announcer
        styled(self, "banner")
        self._prompt = ""
        self.spoken = ""  # the prompt, unless it is of no use to a screen reader
        self._tag = label()
        self._words = label(wrap=True, centred=True)
        self._words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._notice = timer(self, self._restore, NOTICE_MS, once=True)
        self._row = row(self._tag, self._words)
        self._row.setStretch(1, 1)
        self._row.setContentsMargins(8, 0, 8, 0)
        self.setLayout(self._row)

    @property
    def text(self) -> str:
        return self._words.text()

    def show_player(self, player: Player | None) -> None:
        self._tag.setVisible(player is not None)
        if player:
            tag = seat_tag(player.seat, player.colour)
            self._tag.setPixmap(sharp_pixmap(tag, scaled(22), self.devicePixelRatioF()))

    def prompt(self, text: str, *, aloud: bool = True) -> None:
        if text != self._prompt:
            self._prompt, self.spoken = text, text if aloud else ""
            self._restore()
            self._announcer.say(Topic.PROMPT, self.spoken)

    def notify(
        self, text: str, tone: Tone = Tone.WARNING, *, lasting: bool = False, aloud: bool = True
    ) -> None:
        """A lasting notice stays until the prompt changes."""
        self._say(text, tone)
        if aloud:
            self._announcer.say(Topic.NOTICE, text)
        if lasting:
            self._notice.stop()
        else:
            self._notice.start()

    def end_notice(self) -> None:
        if self.text != self._prompt:
            self._restore()

    def _restore(self) -> None:
        self._notice.stop()
        self._say(self._prompt, Tone.PLAIN)

    def _say(self, text: str, tone: Tone) -> None:
        palette = self._words.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(getattr(theme(), tone.value)))
        self._words.setPalette(palette)
        self._words.setText(text)
        self._fit()

    def _fit(self) -> None:
        """Words that do not fit get smaller type."""
        for pixels in (16, 14, 12, 10):
            self._words.setFont(font(scaled(pixels)))
            if self._words.heightForWidth(self._words.width()) <= self.height():
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
