"""Entering games in their players' profiles."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ai.net.edition import edition_of
from app.play.elo import rating_in
from app.play.session import BlockedError, Session
from app.play.session_words import close_with
from app.storage.database import StorageError
from app.storage.profiles import (
    ALLY,
    FinishedError,
    PlayedOnError,
    ProfileGame,
    Profiles,
    Unfinished,
    ended,
    new_ticket,
    now,
    score_of,
)
from engine.editions import is_edition
from engine.errors import GameError
from engine.files.record import HUMAN
from engine.game import Game, read_record
from engine.i18n import N_, _

SETTLED = N_("This rated game has its result already, and that stays. From here it is not rated.")
EDITED = N_("This file differs from the rated game that it came from, so it is not rated.")
SET_UP = (
    "game",
    "players",
    "team_size",
    "options",
    "components",
    "seed",
    "head_start",
    "position",
    "seat_options",
)


def as_entered(game: Game, profiles: Profiles, *, latest: bool) -> Game:
    """A game that is being opened, with what its profile knows of it.

    With `latest`, a rated game that has gone on since is given as it stands. If the profiles cannot
    be read, that shows at the first move.
    """
    if game.rated is None:
        return game
    with suppress(StorageError, GameError, PlayedOnError, FinishedError):
        stored, moves = profiles.unfinished(game.rated), game.record().moves
        if stored is None:
            if game.result is None and not profiles.has_result(game.rated):
                game.rated = None
            elif game.result is None and not game.assisted:
                game.assisted, game.notice = True, _(SETTLED)
        elif latest and stored.save and stored.is_ahead_of(moves):
            return Game.from_json(stored.save)
        elif not game.assisted and not _is_save_of(game, stored):
            game.rated, game.save_id, game.notice = None, None, _(EDITED)
        else:
            game.assisted |= not stored.entry.rated  # release 1.0 let a game stop counting
            if game.result:  # and could fail to write its result
                profiles.advance(game, moves)
    return game


def _is_save_of(game: Game, stored: Unfinished) -> bool:
    """Whether only its moves differ from the game in the profile, and the luck that they met."""
    record = game.record()
    if stored.save is None:
        return is_edition(record, stored.entry.edition)
    entered = read_record(stored.save)
    try:
        replayed = Game(replace(entered, moves=record.moves, snapshot=None)).record()
    except GameError:
        return False
    luck = ((given, replayed.luck.get(key)) for key, given in record.luck.items())
    return (
        all(getattr(record, name) == getattr(replayed, name) for name in SET_UP)
        and [seat.player for seat in game.seats] == [seat.player for seat in replayed.seats or ()]
        and all(
            given == (true[: len(given)] if isinstance(true, list) else true)
            for given, true in luck
        )
    )


class Scorer(QObject):
    """Follows one session. An unrated game goes to each profile whose name a human has.

    Signals:
        settled(): the rated game has been found to have its result already.
        failed(cause: str): an unrated result is not entered. `enter_unrated` tries again.
    """

    settled = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, profiles: Profiles) -> None:
        super().__init__(session)
        self._session = session
        self._profiles = profiles
        self._moves = session.game.record().moves  # as they were last stored
        self._is_entered = session.game.result is not None
        session.store = self._store
        session.changed.connect(self._follow)

    def _store(self, game: Game) -> None:
        if game.rated is None or self._is_entered:
            return
        try:
            profile = self._profiles.advance(game, self._moves)
        except (StorageError, PlayedOnError) as error:
            raise BlockedError from error
        except FinishedError:
            self._is_entered = True
            if not game.assisted:
                game.assisted = True
                self.settled.emit()
        else:
            self._moves, self._is_entered = game.record().moves, profile is not None
            if profile:
                with suppress(StorageError):  # the result is safe, and only this note is lost
                    entries = self._profiles.entries(profile)
                    close_with(self._session, partial(_rating_note, entries, game))

    def _follow(self) -> None:
        game = self._session.game
        if game.result and game.rated is None and not (self._is_entered or game.progress):
            self._is_entered = True
            self.enter_unrated(game)

    def enter_unrated(self, game: Game) -> None:
        # One game is listed once, however it is ended.
        ticket, sides = game.save_id or new_ticket(), game.view(None).sides
        try:
            for seat, sitter in enumerate(game.seats):
                is_named = sitter.player == HUMAN and sitter.name
                if is_named and (profile := self._profiles.named(sitter.name)):
                    rivals = tuple(
                        ALLY if sides[other] == sides[seat] else each.player
                        for other, each in enumerate(game.seats)
                        if other != seat
                    )
                    score, edition = score_of(game, seat), game.record().edition
                    entry = ProfileGame(
                        ticket, game.type.id, now(), rivals, False, score, edition=edition
                    )
                    self._profiles.enter(profile, ended(entry, game, score))
        except StorageError as error:
            self.failed.emit(str(error))


def _rating_note(entries: list[ProfileGame], game: Game) -> str:
    earlier = [each for each in entries if each.ticket != game.rated]
    # The profile says which edition the game counts for, since a file may say anything.
    edition = next((each.edition for each in entries if each.ticket == game.rated), "")
    before, after = (rating_in(game.type.id, edition, each) for each in (earlier, entries))
    if before == after:
        return ""
    text = (
        _("It counted as a loss, and your rating went from {before} to {after}.")
        if game.assisted
        else _(
            "Your rating goes from {before} to {after}. "
            "For an even game, play against level {level} next."
        )
    )
    level = after.next_level(edition_of(game.record()))
    return text.format(before=round(before.points), after=round(after.points), level=level)
