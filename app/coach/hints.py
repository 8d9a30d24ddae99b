"""Showing hints, which are as private as the secrets that they draw on."""

from app.coach.move_list import Item, MoveList, Waiting
from app.display.display import Display
from app.display.panels.banner import Banner
from app.play.rival_task import Hints
from app.play.session import Phase, Session
from app.play.words import percent
from app.table.effects import GOOD_PLATE
from app.table.interface import Tone
from app.toolkit.pictures import Tag
from app.toolkit.widgets import column, framed
from engine.core.referee import View
from engine.i18n import _


class Hinter:
    def __init__(self, session: Session, display: Display, banner: Banner) -> None:
        self._session = session
        self._display = display
        self._banner = banner
        self._held: tuple[View, Hints] | None = None  # with the position that they are for
        self._on_show = False
        self.list = MoveList(_("Hints"))
        self.list.chosen.connect(self._point_out)
        self.waiting = Waiting(_("Thinking…"), self._cancel)
        self.panel = framed(column(self.waiting, self.list))
        self.refresh()

    def ask(self) -> None:
        self._display.animator.skip()
        self._session.advise(self._receive)
        self.refresh()

    def _cancel(self) -> None:
        self._session.interrupt()
        self._session.proceed()

    def _receive(self, hints: Hints) -> None:
        self._held = self._session.public, hints
        if self._session.may_peek:
            self._banner.notify(_("The hint draws on your secrets. Peek to see it."), lasting=True)
        self.refresh()

    def refresh(self) -> None:
        """Call it whenever the table has been drawn anew."""
        session = self._session
        if self._held and self._held[0] is not session.public:
            self._held, self._on_show = None, False
        choosing = session.phase is Phase.CHOOSING
        hidden = session.may_peek and not session.privacy.peeking
        was_on_show, self._on_show = self._on_show, bool(self._held) and choosing and not hidden
        if self._held and self._on_show:
            self._show(self._held[1])
        else:
            self.list.present([])
            if was_on_show and choosing:
                self._wipe()
        self.waiting.setVisible(session.is_advising)
        self.panel.setVisible(session.is_advising or self._on_show)

    def _show(self, hints: Hints) -> None:
        session, items = self._session, []
        choices = {choice.move: choice for choice in session.choices()}
        for move, chance in hints.items():
            advice = self._display.ui.advise(session.view(), choices[move], session.players)
            figure = "" if chance is None else _("{chance} to win").format(chance=percent(chance))
            items.append(Item(advice.deed, figure, _("It {reason}.").format(reason=advice.reason)))
        self.list.present(items)
        self._point_out(0)

    def _point_out(self, index: int) -> None:
        if self._held and self._on_show:
            hints = self._held[1]
            tags = {
                move: Tag(percent(chance), GOOD_PLATE)
                for move, chance in hints.items()
                if chance is not None
            }
            self._display.table.suggest([*hints][index], tags)
            self.list.mark(index)
            text = _("Hint: {move}").format(move=self.list.items[index].title)
            self._banner.notify(text, Tone.GOOD, lasting=True)

    def _wipe(self) -> None:
        """A table keeps its selection for as long as it is offered the same choices."""
        self._banner.prompt("")
        self._display.table.point(None)
        for choices in ((), self._session.choices()):
            self._display.show(self._session.view(), choices)
