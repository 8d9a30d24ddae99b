"""Entering games in their players' profiles."""

import hashlib

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ai.rivals import rival_name
from app.coach.rating import rating_in
from app.play.session import Session
from app.play.tables import fresh_seed
from app.storage.profiles import Entry, Profile, Profiles, new_ticket, now
from engine.game import Game
from engine.i18n import _
from engine.record import FORMAT, HUMAN, Record, Seat


def rated_game(profile: Profile, game_id: str, level: int) -> Game:
    """Two players and the usual rules. The profile takes each seat in turn. Raises OSError."""
    entries, _damaged = profile.entries()
    seats = (Seat(profile.name), Seat(player=rival_name(level)))
    if rating_in(game_id, entries).games % 2:
        seats = seats[::-1]
    ticket = new_ticket()
    profile.enter(ticket, Entry(game_id, now(), (rival_name(level),), rated=True))
    table = Record(format=FORMAT, game=game_id, players=2, seats=seats, rated=ticket)
    return Game(replace(table, seed=fresh_seed()))


class Scorer(QObject):
    """Follows one session. An unrated game goes to each profile whose name a human has.

    Signals:
        failed(cause: str)
    """

    failed = Signal(str)

    def __init__(self, session: Session, profiles: Profiles) -> None:
        super().__init__(session)
        self._session = session
        self._profiles = profiles
        self._was_over = session.game.result is not None
        self._rated = self._claim(session.game)
        session.changed.connect(self._follow)

    def _claim(self, game: Game) -> tuple[Profile, str, Entry] | None:
        """An earlier save of a rated game is a take-back, as is one of a game that has ended."""
        ticket = game.rated
        for profile in self._profiles.all() if ticket and not game.result else ():
            if ticket and (entry := profile.entry(ticket)):
                game.assisted |= entry.score is not None or len(game.history) < entry.moves
                if entry.score is None:
                    game.assisted |= not entry.rated
                    return profile, ticket, entry
        game.rated = ticket if game.result else None
        return None

    def note_progress(self) -> None:
        if self._rated:
            profile, ticket, entry = self._rated
            game = self._session.game
            entry = replace(entry, moves=len(game.history), rated=game.is_rated)
            self._rated = profile, ticket, entry
            self._enter(profile, ticket, entry)

    def _follow(self) -> None:
        game = self._session.game
        if self._rated and self._rated[2].rated != game.is_rated:
            self.note_progress()
        if game.result is None or self._was_over:
            return
        self._was_over = True
        if self._rated:
            self._finish_rated(game, *self._rated)
            return
        ticket = hashlib.sha256(repr(game.record()).encode()).hexdigest()[:16]
        for seat, sitter in enumerate(game.seats):
            if sitter.player == HUMAN and (profile := self._profiles.named(sitter.name)):
                rivals = tuple(each.player for n, each in enumerate(game.seats) if n != seat)
                score = _score(game, seat)
                self._enter(profile, ticket, Entry(game.type.id, now(), rivals, False, score))

    def _finish_rated(self, game: Game, profile: Profile, ticket: str, entry: Entry) -> None:
        self._rated = None
        players = [seat.player for seat in game.seats]
        seat = next((n for n, player in enumerate(players) if player not in entry.rivals), 0)
        before = rating_in(game.type.id, profile.entries()[0])
        ended = replace(entry, date=now(), rated=game.is_rated, score=_score(game, seat))
        if self._enter(profile, ticket, ended) and ended.rated:
            after = rating_in(game.type.id, profile.entries()[0])
            text = _(
                "{name}'s rating goes from {before:.0f} to {after:.0f}. Level {level} suits that."
            )
            figures = {"before": before.points, "after": after.points, "level": after.next_level}
            self._session.closing_note = text.format(name=profile.name, **figures)

    def _enter(self, profile: Profile, ticket: str, entry: Entry) -> bool:
        try:
            if profile.folder.exists():
                profile.enter(ticket, entry)
        except OSError as error:
            self.failed.emit(error.strerror or str(error))
            return False
        return profile.folder.exists()


def _score(game: Game, seat: int) -> float:
    sides, winners = game.view(None).sides, game.result.winners if game.result else ()
    return 1 / len({sides[winner] for winner in winners}) if seat in winners else 0.0
