"""Showing a session as it goes: each move, and then whatever is awaited."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from app.display.display import Display
from app.display.panels.banner import Banner
from app.display.panels.modal_cards import closing_card, hand_over_card, headline, offer_card
from app.display.panels.overlays import Overlays
from app.play.session import Frame, Phase, Session
from app.toolkit.sound import Sound, Speaker
from engine.core.referee import View
from engine.game import RESIGN
from engine.i18n import _


class Presenter(QObject):
    """
    Signals:
        presented(): the screen has caught up with the session.
    """

    presented = Signal()

    def __init__(
        self,
        session: Session,
        display: Display,
        banner: Banner,
        overlays: Overlays,
        speaker: Speaker,
    ) -> None:
        super().__init__(display)
        self._session = session
        self._display = display
        self._banner = banner
        self._overlays = overlays
        self._speaker = speaker
        self._shown: View | None = None
        self._awaited = session.game.to_move
        self._closed = False
        self.own_turn = False  # whether the move being shown is by the human who goes on
        self.ways_on: Sequence[tuple[str, Callable[[], object]]] = ()  # for the closing card
        session.stepped.connect(self._show_step)
        session.settled.connect(self._settle)

    def _show_step(self, frame: Frame) -> None:
        session = self._session
        self.own_turn = session.awaits_human and frame.seat == session.game.to_move
        if self._shown and self._shown.seat not in {None, frame.view.seat}:
            self._hide_secrets()
        self._banner.end_notice()
        self._overlays.present(None)
        if not self.own_turn:
            self._show_playing(frame.seat)
        self.presented.emit()
        self._display.animate(frame, session.proceed, own_turn=self.own_turn)

    def _hide_secrets(self) -> None:
        """The screen changes hands with this move, so not even its animation may show them."""
        moves = len(self._session.game.history) - 1
        self._display.show(self._session.public_before, moves=moves)

    def _show_playing(self, seat: int) -> None:
        player = self._session.players[seat]
        self._banner.show_player(player)
        self._banner.prompt(_("{name} is playing. Click to skip ahead.").format(name=player.name))

    def _settle(self) -> None:
        session, player = self._session, self._session.decider
        view = self._shown = session.view()
        self._display.show(view, session.choices())
        self._display.table.recall(session.recent_events())
        self._banner.show_player(player)
        if session.phase is not Phase.OVER:
            self._closed = False
            self._overlays.present(None)
        if player is None:
            self._close(view)
        elif session.phase is Phase.HAND_OVER:
            self._banner.prompt(_("Pass the screen to {name}.").format(name=player.name))
            self._overlays.present(hand_over_card(player, session.hand_over))
        elif session.phase is Phase.OFFERING:
            self._banner.prompt(_("{name} offers to resign.").format(name=player.name))
            rated = session.rating_at_stake
            self._overlays.present(offer_card(player, view, session.answer_offer, rated=rated))
        elif session.phase is Phase.PAUSED:
            self._banner.prompt(_("The game is paused. Press Resume to go on."))
        elif session.phase is Phase.THINKING:
            self._show_playing(player.seat)
        if player and player.rival is None and player.seat != self._awaited:
            self._speaker.play(Sound.TURN)
        self._awaited = session.game.to_move
        self.presented.emit()

    def _close(self, view: View) -> None:
        session = self._session
        self._banner.prompt(headline(view, session.players))
        if self._closed:
            return
        self._closed = True
        winners = view.result.winners if view.result else ()
        lost = session.has_humans and all(session.players[seat].rival for seat in winners)
        self._speaker.play(Sound.LOSE if lost else Sound.WIN)
        self._show_result()

    def _show_result(self) -> None:
        session = self._session
        notes = [
            _("{name} resigned.").format(name=session.players[step.seat].name)
            for step in session.game.history
            if step.move == RESIGN
        ]
        notes.append(self._display.ui.verdict(session.view(), session.players))
        if session.game.assisted:
            notes.append(_("This game was assisted."))
        if session.closing_note:
            notes.append("\n" + session.closing_note)
        if self.ways_on:
            ui, view = self._display.ui, session.view()
            self._overlays.present(closing_card(ui, view, session.players, notes, self.ways_on))
