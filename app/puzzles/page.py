"""The page on which puzzles are chosen."""

from app.display.page import Page
from app.play.puzzle_rating import puzzle_rating
from app.services import Services
from app.storage.puzzle_tries import PuzzleTries
from app.toolkit.widgets import column, label
from engine.i18n import _


class PuzzlesPage(Page):
    def __init__(self, services: Services, game_id: str) -> None:
        """Raises StorageError."""
        super().__init__()
        profile = services.known_profile()
        tries = PuzzleTries(services.database).of(profile) if profile else []
        rating = _("Puzzle rating: {rating}").format(rating=round(puzzle_rating(tries)))
        self.set_body(_("Puzzles"), column(None), label(rating, "strong"))
