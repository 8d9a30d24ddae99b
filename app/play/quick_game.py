"""Quick game: a table at which the player should win about half."""

from collections.abc import Iterable, Sequence
from math import log10
from random import Random

from msgspec.structs import replace

from ai.matches.statistics import ELO_SCALE
from ai.net.edition import Edition, edition_named
from ai.rivals.cast import cast_of
from ai.rivals.kinds import LEVELS, RIVALS, rating_of, rival_name
from app.play.elo import Rating
from app.play.records import fair_results
from app.storage.profiles import ProfileGame
from engine.editions import edition_at
from engine.files.record import Record, Seat
from engine.registry import GAME_TYPES

# It moves faster than a rating, since nobody wants ten dull games before an even one.
FIRST_PACE, LAST_PACE, HALF_PACE_AFTER = 400, 60, 4
NEAR_ENOUGH = 0.05  # of a win: the tables within this of the most even one take turns


def quick_table(
    game_id: str, edition: str, name: str, entries: Sequence[ProfileGame], dice: Random
) -> Record:
    """A duel, or three players where two weaker rivals make as even a game."""
    results = [each for each in fair_results(entries) if each.game == game_id]
    seats = [Seat(name), Seat(player=rival_name(LEVELS[0]))]
    if results:
        levels = dice.choice(_even_tables(edition_named(game_id, edition), results))
        cast = dice.sample(cast_of(game_id), len(cast_of(game_id)))
        del seats[1:]
        for level in levels:
            cast.append(character := next(it for it in cast if RIVALS[it.rival].level == level))
            cast.remove(character)  # which leaves it last, so that another style comes first
            seats.append(Seat(player=character.rival))
        dice.shuffle(seats)
    return replace(edition_at(game_id, edition, len(seats)), seats=tuple(seats))


def _even_tables(edition: Edition, results: Iterable[ProfileGame]) -> list[tuple[int, ...]]:
    """Each as the levels of its rivals."""
    strength = _strength(edition, results)
    tables: list[tuple[int, ...]] = [(level,) for level in LEVELS]
    if 3 in GAME_TYPES[edition.game].team_sizes:
        tables += [(low, high) for low in LEVELS for high in (low, low + 1) if high in LEVELS]
    gaps = {
        table: abs(strength.chance_against(_together(map(rival_name, table), edition)) - 0.5)
        for table in tables
    }
    return [table for table in tables if gaps[table] <= min(gaps.values()) + NEAR_ENOUGH]


def _strength(edition: Edition, results: Iterable[ProfileGame]) -> Rating:
    """From the lowest level's, over both editions, whether the games were rated or not."""
    strength = Rating(rating_of(rival_name(LEVELS[0]), edition))
    for each in results:
        pace = max(LAST_PACE, FIRST_PACE / (1 + strength.games / HALF_PACE_AFTER))
        rivals = _together(each.rivals, edition_named(each.game, each.edition))
        strength = strength.after(rivals, each.score or 0, pace)
    return strength


def _together(rivals: Iterable[str], edition: Edition) -> float:
    """The rating of one rival who is as hard to beat as all of these at once."""
    return ELO_SCALE * log10(sum(10 ** (rating_of(each, edition) / ELO_SCALE) for each in rivals))
