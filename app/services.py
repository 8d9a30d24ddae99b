"""What lasts as long as the app, and is handed to every screen."""

from app.storage.assisted_games import AssistedGames
from app.storage.database import Database
from app.storage.folders import Folders
from app.storage.library import Library
from app.storage.profiles import Profiles
from app.storage.settings_store import SettingsStore
from app.toolkit.sound import Speaker


class Services:
    def __init__(self, folders: Folders, speaker: Speaker) -> None:
        self.folders = folders
        self.database = Database(folders)
        self.settings = SettingsStore(self.database)
        self.library = Library(folders, self.database)
        self.profiles = Profiles(self.database)
        self.assisted_games = AssistedGames(self.database)
        self.speaker = speaker
        self._set_volume()
        self.settings.changed.connect(self._set_volume)

    def _set_volume(self) -> None:
        settings = self.settings.now
        self.speaker.volume = 0 if settings.muted else settings.volume / 100
