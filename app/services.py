"""What lasts as long as the app, and is handed to every screen."""

from contextlib import suppress

from app.play.seating import UNNAMED
from app.storage.assisted_games import AssistedGames
from app.storage.database import Database, StorageError
from app.storage.folders import Folders
from app.storage.library import Library
from app.storage.milestones import Milestones
from app.storage.mission_tries import MissionTries
from app.storage.profiles import Profile, ProfileGame, Profiles
from app.storage.settings import Settings
from app.storage.settings_store import SettingsStore
from app.toolkit.languages import apply_language
from app.toolkit.sound import Speaker


class Services:
    def __init__(self, folders: Folders, speaker: Speaker) -> None:
        self.folders = folders
        self.database = Database(folders)
        self.settings = SettingsStore(self.database)
        self.library = Library(folders, self.database)
        self.profiles = Profiles(self.database)
        self.mission_tries = MissionTries(self.database)
        self.milestones = Milestones(self.database)
        self.assisted_games = AssistedGames(self.database)
        self.speaker = speaker
        self._set_volume()
        self.settings.changed.connect(self._set_volume)
        self.settings.changed.connect(self._follow_language)  # before any window hears of it
        self._enter_lessons()
        self.settings.changed.connect(self._enter_lessons)

    def known_profile(self) -> Profile | None:
        """Whose progress is on show. None until anybody has any. Raises StorageError."""
        found = self.profiles.all()
        chosen = (each for each in found if each.id == self.settings.now.profile)
        return next(chosen, next(iter(found), None))

    def profile(self) -> Profile:
        """The same, for storing something: a newcomer is given one. Raises StorageError."""
        profile = self.known_profile() or self.profiles.create(UNNAMED)
        if profile.id != self.settings.now.profile:
            self.settings.change(profile=profile.id)
        return profile

    def own_name(self, *, to_play: bool = False) -> str:
        """That profile's, if it can be had. A newcomer who is about to play is given a profile."""
        with suppress(StorageError):
            if profile := self.profile() if to_play else self.known_profile():
                return profile.name
        return ""

    def entries(self) -> list[ProfileGame]:
        """That profile's games, for what can do without them if they cannot be read."""
        with suppress(StorageError):
            if profile := self.known_profile():
                return self.profiles.entries(profile)
        return []

    def lessons_done(self) -> set[str]:
        done = set(self.settings.now.lessons_done)
        with suppress(StorageError):
            if profile := self.known_profile():
                done |= self.milestones.lessons(profile)
        return done

    def _enter_lessons(self) -> None:
        """A lesson waits in the settings, where the first release kept it, until this succeeds."""
        if done := self.settings.now.lessons_done:
            with suppress(StorageError):
                self.milestones.add_lessons(self.profile(), done)
                self.settings.change(lessons_done=())

    def _follow_language(self, before: Settings) -> None:
        if self.settings.now.language != before.language:
            apply_language(self.settings.now.language)

    def _set_volume(self) -> None:
        settings = self.settings.now
        self.speaker.volume = 0 if settings.muted else settings.volume / 100
