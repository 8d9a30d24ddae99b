"""Where the player's files live."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import PlatformDirs

SUFFIX = ".beltminer"


@dataclass(frozen=True)
class Folders:
    """None of them exists until something is written there."""

    data: Path
    config: Path
    logs: Path

    @classmethod
    def of_user(cls) -> Self:
        places = PlatformDirs("beltminer", appauthor=False)
        return cls(places.user_data_path, places.user_config_path, places.user_log_path)

    @classmethod
    def under(cls, root: Path) -> Self:
        return cls(root / "data", root / "config", root / "logs")

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def autosaves(self) -> Path:
        return self.data / "autosaves"

    @property
    def variants(self) -> Path:
        return self.data / "variants"

    @property
    def drafts(self) -> Path:
        return self.data / "drafts"

    @property
    def database(self) -> Path:
        return self.data / "beltminer.sqlite3"

    @property
    def log(self) -> Path:
        return self.logs / "beltminer.log"
