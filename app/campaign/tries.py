"""Starting a try at a mission, and entering its stars in the profile."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from app.play.campaign import begun, stars_earned
from app.play.session import Session
from app.services import Services
from app.storage.database import StorageError
from app.storage.mission_tries import MissionTries
from app.toolkit.questions import ask
from engine.campaigns import missions_of, table_of
from engine.files.mission import Difficulty
from engine.game import Game
from engine.i18n import _


def start_mission(services: Services, game_id: str, mission: str, difficulty: Difficulty) -> Game:
    """Raises StorageError, since a try that is not entered could earn nothing."""
    profile = services.profile()
    game = begun(table_of(game_id, mission), difficulty, profile.name)
    services.mission_tries.start(profile, game.save_id or "", game_id, mission, difficulty)
    return game


def shipped_mission(tries: MissionTries, game: Game) -> str | None:
    """The id of the mission that this game was begun as. Raises StorageError."""
    found = tries.with_ticket(game.save_id or "")
    return found.mission if found and found.mission in missions_of(found.game) else None


def tried_again(services: Services, game: Game, difficulty: Difficulty) -> Game:
    """Raises StorageError."""
    assert game.progress
    if mission := shipped_mission(services.mission_tries, game):
        return start_mission(services, game.type.id, mission, difficulty)
    return begun(game.record(), difficulty, game.seats[game.progress.seat].name)


class StarKeeper(QObject):
    """Enters the stars before the last move is shown. A player's own file earns none."""

    def __init__(self, session: Session, tries: MissionTries, window: QWidget) -> None:
        super().__init__(session)
        self._session = session
        self._tries = tries
        self._window = window
        session.changed.connect(self._follow)
        self._follow()  # the app may have been killed between the autosave and the entry

    def _follow(self) -> None:
        if self._session.game.result:
            self._enter(self._session.game)

    def _enter(self, game: Game) -> None:
        try:
            self._tries.finish(game.save_id or "", stars_earned(game), game.referee.round)
        except StorageError as error:
            heading = _("The mission could not be entered in your profile.")
            again = _("Try again")
            # Translators: give up entering the result in the profile
            stay = _("Leave it out")
            ask(self._window, heading, str(error), again, lambda: self._enter(game), stay=stay)
