"""Opening the puzzles page."""

from functools import partial

from app.puzzles.page import PuzzlesPage
from app.services import Services
from app.shell.navigator import Navigator


def open_puzzles(services: Services, navigator: Navigator, game_id: str) -> None:
    navigator.open_page(partial(PuzzlesPage, services, game_id))
