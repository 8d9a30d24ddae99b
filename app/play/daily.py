"""The daily game, which follows from the date alone."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from msgspec.structs import replace

from ai.rivals.kinds import rival_name
from app.storage.profiles import ProfileGame
from engine.catalogue import FLAGSHIP, GAME_IDS, Catalogue
from engine.editions import TUNED, edition_at
from engine.files.record import Record, Seat
from engine.kernel.native import below, mix

LEVELS = (2, 3, 3, 4, 4, 5, 6)  # from Monday
ROTA = tuple(game for other in GAME_IDS[1:] for game in (FLAGSHIP, other))
DAY = timedelta(1)

_MAPS = Catalogue[Callable[[Record, int], Record]](
    "engine.games.{}.named_maps", "map_of_the_day", default=lambda _game: lambda base, _word: base
)


@dataclass(frozen=True)
class Daily:
    day: date

    @property
    def game(self) -> str:
        return ROTA[self.day.toordinal() % len(ROTA)]

    @property
    def level(self) -> int:
        return LEVELS[self.day.weekday()]

    @property
    def rival(self) -> str:
        return rival_name(self.level)

    def table(self, name: str) -> Record:
        """A duel, in which the player has this name."""
        luck, seat, board = (mix(mix(0, self.day.toordinal()), part) for part in range(3))
        seats = (Seat(name), Seat(player=self.rival))
        base = _MAPS[self.game](edition_at(self.game, TUNED, len(seats)), board)
        return replace(base, seed=luck >> 1, seats=seats[::-1] if below(seat, 2) else seats)


def streak(games: Mapping[date, ProfileGame], day: date) -> int:
    """The days in a row with a finished game, up to this one, which may still be played."""
    finished = {each for each, game in games.items() if game.score is not None}
    last, count = day if day in finished else day - DAY, 0
    while last - count * DAY in finished:
        count += 1
    return count
