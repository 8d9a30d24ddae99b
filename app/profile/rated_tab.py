"""Each game's ratings and results, and the way into a rated game."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QFrame

from app.games.registry import LISTINGS
from app.profile.game_row import RESULTS_COLUMN, GameRow, headings
from app.profile.latest_games import in_card, latest_games
from app.services import Services
from app.storage.profiles import ProfileGame
from app.toolkit.reading import readable
from app.toolkit.widgets import column, framed, grid, label
from engine.i18n import _


class RatedTab(QFrame):
    def __init__(
        self,
        services: Services,
        editions: Mapping[str, str],
        entries: Sequence[ProfileGame],
        play: Callable[[str, str, int], None],
        resume: Callable[[str], object],
    ) -> None:
        """A game that is not among `editions` is offered in the one that was last chosen."""
        super().__init__()
        usual = services.settings.now.edition_of
        self.rows = {it: GameRow(it, editions.get(it, usual(it)), entries, play) for it in LISTINGS}
        cells = grid(12, 6)
        for place, title in enumerate(headings()):
            cells.addWidget(label(title, "small", wrap=True), 0, place)
        for line, game_row in enumerate(self.rows.values(), 1):
            for place, widget in enumerate(game_row.widgets):
                cells.addWidget(widget, line, place)
        cells.setColumnStretch(RESULTS_COLUMN, 1)
        about = _(
            "A rated game is you against one rival, in an edition with no changes. Each edition "
            "has its own rating. Taking a hint, a take-back or other help counts as a loss, and "
            "you are asked first. Your other games are listed, but do not change a rating."
        )
        self.recent = latest_games(entries, resume)
        terms = readable(framed(column(label(about, "muted", wrap=True)), "stop"))
        sheet = framed(column(terms, cells, margin=12), "card")
        whole = column(sheet, in_card(self.recent), spacing=10)
        whole.setStretch(1, 1)
        self.setLayout(whole)
