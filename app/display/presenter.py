"""Showing a session as it goes: each move, and then whatever is awaited."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from app.display.announcer import Topic
from app.display.display import Display
from app.display.panels.banner import Banner
from app.display.panels.question_cards import CardSlot, hand_over_card, offer_card
from app.display.turn_teller import TurnTeller
from app.play.seating import players_of
from app.play.session import Frame, Phase, Session
from app.play.words import listed
from app.toolkit.sound import Sound, Speaker
from app.toolkit.speech import words_in
from engine.core.referee import View
from engine.game import Game
from engine.i18n import _, ngettext


class Presenter(QObject):
    """
    Signals:
        presented(): the screen has caught up with the session.
        finished(): the game has ended, and its final board is on show.
    """

    presented = Signal()
    finished = Signal()

    def __init__(
        self,
        session: Session,
        display: Display,
        banner: Banner,
        cards: CardSlot,
        speaker: Speaker,
    ) -> None:
        super().__init__(display)
        self._session = session
        self._display = display
        self._banner = banner
        self._cards = cards
        self._speaker = speaker
        self._shown: View | None = None
        self._awaited = session.game.to_move
        self._closed = False
        self._teller = TurnTeller(session, display)
        self.own_turn = False  # whether the move being shown is by the human who goes on
        session.stepped.connect(self._show_step)
        session.settled.connect(self._settle)

    def _show_step(self, frame: Frame) -> None:
        session = self._session
        self.own_turn = session.awaits_human and frame.seat == session.game.to_move
        if self._shown and self._shown.seat not in {None, frame.view.seat}:
            self._hide_secrets()
        self._display.note_latest_move(frame)
        self._banner.end_notice()
        self._cards.present(None)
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
        text = _("{name} is playing. Click to skip ahead.")
        self._banner.prompt(text.format(name=player.name), aloud=False)

    def _settle(self) -> None:
        session, player = self._session, self._session.decider
        view = self._shown = session.view()
        self._display.show(view, session.choices())
        self._display.table.recall(session.recent_events())
        self._banner.show_player(player)
        self._cards.present(None)
        self._closed &= session.phase is Phase.OVER
        if player is None:
            self._close(view)
        elif session.phase is Phase.HAND_OVER:
            self._banner.prompt(_("Pass the screen to {name}.").format(name=player.name))
            self._ask(hand_over_card(player, session.hand_over))
        elif session.phase is Phase.OFFERING:
            self._banner.prompt(_("{name} offers to resign.").format(name=player.name))
            rated = session.rating_at_stake
            # Translators: it is spoken when a rival offers to resign. "Play on" has the focus.
            keys = _("Press Enter to play on. To accept, press Shift+Tab and then Enter.")
            self._ask(offer_card(player, view, session.answer_offer, rated=rated), keys)
        elif session.phase is Phase.PAUSED:
            self._banner.prompt(_("The game is paused. Press Resume to go on."))
        elif session.phase is Phase.THINKING:
            self._show_playing(player.seat)
        if player and player.rival is None and player.seat != self._awaited:
            self._speaker.play(Sound.TURN)
        self._awaited = session.game.to_move
        self._teller.follow()
        self.presented.emit()

    def _ask(self, card: QWidget, *spoken: str) -> None:
        self._cards.present(card)
        self._display.announcer.say(Topic.PROMPT, *words_in(card), *spoken)

    def _close(self, view: View) -> None:
        session = self._session
        self._banner.prompt(headline(session.game))
        if self._closed:
            return
        self._closed = True
        winners = view.result.winners if view.result else ()
        lost = session.has_humans and all(session.players[seat].rival for seat in winners)
        self._speaker.play(Sound.LOSE if lost else Sound.WIN)
        self.finished.emit()


def headline(game: Game) -> str:
    """Who won a finished game."""
    if progress := game.progress:
        return _("Mission complete!") if progress.is_won else _("Mission failed")
    view, players = game.view(None), players_of(game.seats)
    winners = view.result.winners if view.result else ()
    if not winners:
        return _("Nobody wins")
    names = listed(players[seat].name for seat in winners)
    if len({view.sides[seat] for seat in winners}) > 1:
        # Translators: {names} is a list of two or more players.
        return _("{names} share the win").format(names=names)
    return ngettext("{names} wins!", "{names} win!", len(winners)).format(names=names)
