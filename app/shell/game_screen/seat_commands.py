"""The commands that change who plays: other players, the computer, or nobody."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.new_game.seats import ReseatDialog
from app.play.session import Session
from app.shell.game_screen.confirmer import Confirmer
from app.toolkit.widgets import action
from engine.files.record import Seat
from engine.game import RESIGN
from engine.i18n import _, pgettext


class SeatCommands(QObject):
    def __init__(self, session: Session, confirmer: Confirmer, screen: QWidget) -> None:
        super().__init__(screen)
        self._session = session
        self._confirmer = confirmer
        self._screen = screen
        self.reseat = action(self, _("&Change players…"), self._reseat)
        self.finish = action(self, _("Let the computer &finish for me…"), self._finish)
        self.resign = action(self, _("Resi&gn…"), self._resign)

    def refresh(self, *, is_free: bool, at_hand: bool) -> None:
        """`at_hand` is whether a human is deciding at this moment."""
        session, view = self._session, self._session.public
        is_open_table = is_free and session.game.progress is None
        self.reseat.setEnabled(is_open_table and session.decider is not None)
        self.finish.setEnabled(is_open_table and at_hand)
        is_in_turn = view.to_move == view.turn and not view.setting_up
        self.resign.setEnabled(is_free and at_hand and is_in_turn)

    def _reseat(self) -> None:
        dialog = ReseatDialog(self._session.game.type.id, self._session.game.seats, self._screen)
        dialog.reseated.connect(self._change_players)
        self._confirmer.hold_for(dialog)
        dialog.open()

    def _change_players(self, seats: Sequence[Seat]) -> None:
        reseat = partial(self._session.reseat, seats)
        if self._session.rating_at_stake and self._session.changes_players(seats):
            details = _("A rated game is between the two who began it.")
            change = pgettext("button", "Change")
            self._confirmer.assisted(_("Change who plays?"), details, change, reseat)
        else:
            reseat()

    def _finish(self) -> None:
        session, player = self._session, self._session.decider
        assert player
        confirm = self._confirmer.assisted if session.rating_at_stake else self._confirmer.confirm
        confirm(
            _("Let the computer finish for {name}?").format(name=player.name),
            _("You can take the seat again at any time with Change players."),
            pgettext("button, the computer", "Let it finish"),
            lambda: session.leave_to_computer(player),
        )

    def _resign(self) -> None:
        session, player = self._session, self._session.decider
        assert player
        if session.game.is_rated:
            details = _("It counts as a loss for your rating.")
        elif session.game.progress:
            details = _("The mission fails, and you can try it again.")
        elif len(session.players) - len(session.public.out) == 2:
            details = _("You lose the game, and it ends.")
        else:
            details = _("You leave the game, and the others play on.")
        question = _("Resign as {name}?").format(name=player.name)
        self._confirmer.confirm(
            question,
            details,
            pgettext("button", "Resign"),
            lambda: session.choose(RESIGN),
            final=True,
        )
