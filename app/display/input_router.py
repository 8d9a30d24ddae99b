"""Carrying the player's clicks and keys to the table, and the table's wishes to the session."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QPointF
from PySide6.QtWidgets import QMenu

from app.display.announcer import Topic
from app.display.display import Display
from app.display.panels.banner import Banner
from app.display.presenter import Presenter
from app.play.session import Phase, Session
from app.services import Services
from app.table.board_view import BoardView
from app.table.interface import Caution, Gesture, Offer
from app.toolkit.input.gate import guard_windows
from app.toolkit.pictures import icon
from app.toolkit.questions import ask
from app.toolkit.sound import Sound
from app.toolkit.widgets import literal


class InputRouter(QObject):
    def __init__(
        self,
        session: Session,
        presenter: Presenter,
        display: Display,
        board: BoardView,
        banner: Banner,
        services: Services,
    ) -> None:
        super().__init__(display)
        self._session = session
        self._presenter = presenter
        self._animator = display.animator
        self._announcer = display.announcer
        self._table = table = display.table
        self._board = board
        self._banner = banner
        self._services = services
        self._menu: QMenu | None = None
        self.cautious = True
        self.make_move: Callable[[str], None] = session.choose  # once no warning is left
        board.pointed.connect(table.point)
        board.clicked.connect(self._click)
        board.pressed.connect(self._press)
        board.entered.connect(table.show_cursor)
        display.log.stepped.connect(self._announce)
        table.chosen.connect(self._choose)
        table.hurried.connect(self._hurry)
        table.announced.connect(self._announce)
        table.refused.connect(self._refuse)
        table.picked.connect(self._pick)
        table.asked.connect(self._ask)
        table.focused.connect(board.bring_into_view)
        presenter.presented.connect(self._close_menu)

    def _hurry(self) -> None:
        if self._presenter.own_turn:
            self._animator.skip()

    def _only_skips(self) -> bool:
        """A click ends any animation. Only after one's own move does it also count as a click."""
        only = self._animator.running and not self._presenter.own_turn
        self._animator.skip()
        return only

    def _click(self, at: QPointF, gesture: Gesture) -> None:
        if not self._only_skips():
            self._table.click(at, gesture)

    def _press(self, gesture: Gesture) -> None:
        acts = gesture in {Gesture.ACT, Gesture.MORE, Gesture.CANCEL}
        if not acts:
            self._hurry()
        if not (acts and self._only_skips()):
            self._table.press(gesture)

    def _choose(self, move: str) -> None:
        if self._session.phase is not Phase.CHOOSING:  # a review shows old choices
            return
        if reason := self._session.refusal(move):
            self._refuse(reason)
            return
        cautions = self._table.cautions(move) if self.cautious else []
        wanted = [each for each in cautions if getattr(self._services.settings.now, each.setting)]
        self._choose_after(wanted, move)

    def _choose_after(self, cautions: Sequence[Caution], move: str) -> None:
        if not cautions:
            self.make_move(move)
            return
        caution = cautions[0]
        ask(
            self._board,
            caution.question,
            caution.details,
            caution.go_ahead,
            lambda: self._choose_after(cautions[1:], move),
            silence=lambda: self._services.settings.change(**{caution.setting: False}),
        )

    def _announce(self, text: str) -> None:
        self._announcer.say(Topic.PLACE, text)

    def _refuse(self, reason: str) -> None:
        self._services.speaker.play(Sound.REFUSE)
        self._banner.notify(reason)

    def _pick(self) -> None:
        self._services.speaker.play(Sound.SELECT)
        self._board.setFocus()

    def _ask(self, at: QPointF, offers: Sequence[Offer]) -> None:
        self._close_menu()
        menu = self._menu = QMenu(self._board)
        for offer in offers:
            item = menu.addAction(literal(offer.text))
            if offer.picture:
                item.setIcon(icon(offer.picture))
            item.triggered.connect(offer.take)
        menu.setMaximumHeight(self._board.height())
        menu.popup(self._board.mapToGlobal(self._board.mapFromScene(at)))
        guard_windows()  # the second click of a double one may be waiting already
        menu.setActiveAction(menu.actions()[0])

    def _close_menu(self) -> None:
        """Its offers hold only for the position that they were made in."""
        if self._menu:
            self._menu.close()
            self._menu.deleteLater()
            self._menu = None
