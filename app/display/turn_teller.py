"""Telling a screen reader whose turn has begun, and what that player should beware of."""

from app.display.announcer import Topic
from app.display.display import Display
from app.play.session import Phase, Session
from app.table.interface import Tone
from app.toolkit import speech
from engine.i18n import _, ngettext

MOST_THREATS = 3
THREATS_KEY = "W"


class TurnTeller:
    def __init__(self, session: Session, display: Display) -> None:
        self._session = session
        self._table = display.table
        self._announcer = display.announcer
        self._rival: int | None = None  # the seat of the one that is playing
        self._turn: tuple[int, int, bool] | None = None  # the last that was told to a human
        self._threats: dict[int, set[str]] = {}  # by seat, as they were when its last turn began
        self._notes: set[str] = set()
        self._was_peeking = False

    def follow(self) -> None:
        """Call it whenever the session has settled. A rival's turn is told as a whole."""
        session, player = self._session, self._session.decider
        is_rivals = session.phase is Phase.THINKING and player and player.rival
        rival = player.seat if player and is_rivals else None
        if not speech.is_heard() or (rival is not None and rival == self._rival):
            return
        self._rival = rival
        self._announcer.catch_up(goes_on=rival is not None and session.has_humans)
        if player and rival is not None:
            self._announcer.say(Topic.RIVAL, _("{name} is playing.").format(name=player.name))
        else:
            self._announcer.say(Topic.RIVAL)  # one that was quick need not be named
        if player and session.phase is Phase.CHOOSING:
            self._address(player.seat, player.name)
        if session.privacy.peeking and not self._was_peeking:
            self._table.move_cursor(self._table.cursor)
        self._was_peeking = session.privacy.peeking

    def _address(self, seat: int, name: str) -> None:
        view = self._session.public
        turn = view.round, view.turn, view.setting_up
        begins = turn != self._turn and seat == view.turn
        self._turn = turn
        warnings = self._new_notes()
        if begins:
            # Translators: it is this player's turn.
            self._announcer.say(Topic.TURN, _("{name} to move").format(name=name))
        if begins and self._session.is_contest:  # a lesson has its own order of telling
            warnings += _shortened(self._new_threats(seat))
        if warnings:
            self._announcer.say(Topic.WARNING, *dict.fromkeys(warnings))

    def _new_threats(self, seat: int) -> list[str]:
        threats = [line.text for line in self._table.threats() if line.tone is not Tone.HEADING]
        known, self._threats[seat] = self._threats.get(seat, set()), set(threats)
        return [text for text in threats if text not in known]

    def _new_notes(self) -> list[str]:
        notes = self._table.status().notes
        grave = [line.text for line in notes if line.tone in {Tone.WARNING, Tone.DANGER}]
        known, self._notes = self._notes, set(grave)
        return [text for text in grave if text not in known]


def _shortened(threats: list[str]) -> list[str]:
    if (count := len(threats) - MOST_THREATS) <= 0:
        return threats
    more = ngettext(
        "There is {count} more new threat. Press {key} for the list.",
        "There are {count} more new threats. Press {key} for the list.",
        count,
    )
    return [*threats[:MOST_THREATS], more.format(count=count, key=THREATS_KEY)]
