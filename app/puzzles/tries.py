"""Reading a profile's puzzles, and entering its tries at them."""

from ai.puzzles.shipped import puzzles_of
from app.play.puzzle_choice import PuzzleBook
from app.play.puzzle_rating import puzzle_rating
from app.play.session import BlockedError
from app.play.session_words import Words
from app.services import Services
from app.storage.database import StorageError
from app.storage.puzzle_tries import PuzzleTries
from engine.i18n import _


def book_of(services: Services, game_id: str) -> PuzzleBook:
    """Raises StorageError and GameError."""
    stored, profile = PuzzleTries(services.database), services.known_profile()
    tries, own = (stored.of(profile), stored.own(profile)) if profile else ([], [])
    return PuzzleBook(game_id, puzzles_of(game_id), tries, own)


def enter_try(
    services: Services, game_id: str, key: str, rating: int | None, solved: bool
) -> Words:
    """It returns what that did for the player. Only their own puzzles have no rating."""
    stored = PuzzleTries(services.database)
    try:
        profile = services.profile()
        tries = stored.of(profile)
        entered = stored.enter(profile, game_id, key, solved=solved, rating=rating)
    except StorageError as error:
        raise BlockedError(str(error)) from error
    if rating is None:
        # Translators: "this one" is a puzzle, here and in the next two.
        return lambda: _("You are done with this one.") if solved else _("This one will come back.")
    if entered.rating is None:
        return lambda: _("You have tried this one before, so your puzzle rating stays as it is.")
    before, after = round(puzzle_rating(tries)), round(puzzle_rating([*tries, entered]))
    change = f"{after - before:+}".replace("-", "\N{MINUS SIGN}")
    return lambda: _("Rating: {rating} ({change})").format(rating=after, change=change)
