"""Where a player stands in a game's missions: the stars, what is open, and what comes next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from msgspec.structs import replace

from ai.rivals.missions import at_difficulty
from app.play.new_games import fresh_seed
from app.storage.mission_tries import STARS, MissionTry
from app.storage.profiles import new_ticket
from engine.campaigns import missions_of
from engine.files.mission import DIFFICULTIES, Difficulty, Mission
from engine.files.record import Record
from engine.game import Game
from engine.i18n import NC_

DIFFICULTY_NAMES: Mapping[Difficulty, str] = {
    "easy": NC_("difficulty", "Easy"),
    "normal": NC_("difficulty", "Normal"),
    "hard": NC_("difficulty", "Hard"),
}


@dataclass(frozen=True)
class Campaign:
    game: str
    missions: Mapping[str, Mission]  # by id, in order
    tries: Sequence[MissionTry]

    @classmethod
    def of(cls, game_id: str, tries: Sequence[MissionTry]) -> Self:
        missions = missions_of(game_id)
        own = [each for each in tries if each.game == game_id and each.mission in missions]
        return cls(game_id, missions, own)

    def earned(self, mission: str, difficulty: Difficulty = "easy") -> tuple[bool, ...]:
        """Each star that any try has earned, at this difficulty or a harder one."""
        counting = DIFFICULTIES[DIFFICULTIES.index(difficulty) :]
        ended = [
            each.earned
            for each in self.tries
            if each.earned and each.mission == mission and each.difficulty in counting
        ]
        return tuple(any(each[star] for each in ended) for star in range(STARS))

    def stars(self, difficulty: Difficulty = "easy") -> int:
        return sum(sum(self.earned(mission, difficulty)) for mission in self.missions)

    @property
    def most_stars(self) -> int:
        return STARS * len(self.missions)

    def is_won(self, mission: str) -> bool:
        return self.earned(mission)[0]

    def is_open(self, mission: str) -> bool:
        after = self.missions[mission].after
        return not after or any(map(self.is_won, (mission, *after)))

    def next_mission(self) -> str | None:
        """Of those that are open and not yet won, the first after the latest win."""
        keys = list(self.missions)
        latest = next((keys.index(it.mission) for it in reversed(self.tries) if it.is_won), 0)
        onwards = keys[latest:] + keys[:latest]
        return next((it for it in onwards if self.is_open(it) and not self.is_won(it)), None)


def begun(table: Record, difficulty: Difficulty, name: str) -> Game:
    """A new try, with luck of its own and the player's name on their seat."""
    table = at_difficulty(replace(table, moves=(), assisted=False), difficulty)
    game = Game(replace(table, seed=fresh_seed(), save_id=new_ticket()))
    assert game.progress
    seats = enumerate(game.seats)
    game.reseat([replace(it, name=name) if n == game.progress.seat else it for n, it in seats])
    return game


def stars_earned(game: Game) -> tuple[bool, ...]:
    """Help leaves only the first star to be earned."""
    assert game.progress
    first, *others = game.progress.earned
    return first, *(each and not game.assisted for each in others)
