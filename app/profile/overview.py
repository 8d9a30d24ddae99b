"""A profile at a glance: its totals, its ratings over time, its records and its latest games."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QFrame

from app.games.registry import LISTINGS
from app.new_game.edition_chooser import OFFERED
from app.play.campaign import Campaign
from app.play.daily import streak
from app.play.elo import ratings_over_time
from app.play.puzzle_rating import rating_history
from app.play.records import fastest_win, most_wins_in_a_row, strongest_beaten, won_and_played
from app.play.words import labelled, written
from app.profile.achievements_tab import by_heading
from app.profile.latest_games import in_card, latest_games
from app.profile.rating_chart import History, RatingChart
from app.services import Services
from app.storage.profiles import Profile, ProfileGame
from app.storage.puzzle_tries import PuzzleTries
from app.toolkit.reading import readable
from app.toolkit.speech import sentences
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed, grid, label, row
from engine.editions import EDITIONS
from engine.i18n import _, ngettext, pgettext

NONE = "\N{EN DASH}"


class Overview(QFrame):
    def __init__(
        self,
        services: Services,
        profile: Profile | None,
        entries: Sequence[ProfileGame],
        resume: Callable[[str], object],
    ) -> None:
        """Raises StorageError."""
        super().__init__()
        tries = services.mission_tries.of(profile) if profile else []
        puzzles = rating_history(PuzzleTries(services.database).of(profile) if profile else [])
        earned = services.milestones.of(profile) if profile else {}
        days = services.profiles.daily_games(profile) if profile else {}
        campaigns = {game: Campaign.of(game, tries) for game in LISTINGS}
        keys = [each.key for group in by_heading().values() for each in group]
        totals = {
            _("Stars"): _stars(*campaigns.values()),
            _("Games won"): _won(entries),
            _("Puzzle rating"): str(round(puzzles[-1][1])) if puzzles else NONE,
            _("Achievements"): _share(sum(key in earned for key in keys), len(keys)),
            _("Most wins in a row"): str(most_wins_in_a_row(entries)),
            _("Most daily games in a row"): str(max((streak(days, it) for it in days), default=0)),
        }
        tiles = row(spacing=10)
        for title, figure in totals.items():
            words = (
                label(figure, "heading", centred=True),
                label(title, "small", wrap=True, centred=True),
            )
            tile = readable(framed(column(*words, None, spacing=0, margin=8), "card"), title)
            tile.setAccessibleDescription(_spoken(figure))
            tiles.addWidget(tile, 1)
        self.chart = RatingChart(_histories(entries) | ({_("Puzzles"): puzzles} if puzzles else {}))
        is_roomy = scaled(100) <= 115
        middle = (row if is_roomy else column)(self.chart, _records(campaigns, entries), spacing=10)
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        self.recent = latest_games(entries, resume)
        whole = column(tiles, middle, in_card(self.recent), spacing=10)
        whole.setStretch(1, 1)
        whole.setStretch(2, 1)
        self.setLayout(whole)


def _histories(entries: Sequence[ProfileGame]) -> dict[str, History]:
    """The one that was played last comes first."""
    found: dict[str, History] = {}
    for game, edition in dict.fromkeys((each.game, each.edition) for each in reversed(entries)):
        history = ratings_over_time(game, edition, entries)
        if history and game in LISTINGS and edition in OFFERED:
            title = f"{_(LISTINGS[game].title)} · {_(EDITIONS[edition])}"
            found[title] = [(date, rating.points) for date, rating in history]
    return found


def _records(campaigns: Mapping[str, Campaign], entries: Sequence[ProfileGame]) -> QFrame:
    headings = _("Stars"), _("Games won"), _("Strongest rival beaten"), _("Fastest win")
    cells, spoken = grid(14, 6), []
    cells.setContentsMargins(10, 10, 10, 10)
    for place, heading in enumerate((pgettext("a player's bests", "Records"), *headings)):
        cells.addWidget(label(heading, "small" if place else "caption", wrap=True), 0, place)
    for line, (game, campaign) in enumerate(campaigns.items(), 1):
        own, title = [each for each in entries if each.game == game], _(LISTINGS[game].title)
        cells.addWidget(label(title, "bold", wrap=True), line, 0)
        figures = _stars(campaign), _won(own), _strongest(own), _fastest(own)
        for place, figure in enumerate(figures, 1):
            cells.addWidget(label(figure), line, place)
        spoken += [title, *map(labelled, headings, map(_spoken, figures))]
    card = readable(framed(cells, "card"))
    card.setAccessibleDescription(sentences(spoken))
    return card


def _spoken(figure: str) -> str:
    return pgettext("figure in a profile", "None yet") if figure == NONE else figure


def _share(count: int, total: int) -> str:
    return (
        _("{count} of {total}").format(**written({"count": count, "total": total}))
        if total
        else NONE
    )


def _stars(*campaigns: Campaign) -> str:
    return _share(sum(it.stars() for it in campaigns), sum(it.most_stars for it in campaigns))


def _won(entries: Sequence[ProfileGame]) -> str:
    return _share(*won_and_played(entries))


def _strongest(entries: Sequence[ProfileGame]) -> str:
    beaten = strongest_beaten(entries)
    return beaten.name_and_level if beaten else NONE


def _fastest(entries: Sequence[ProfileGame]) -> str:
    if rounds := fastest_win(entries):
        return ngettext("{rounds} round", "{rounds} rounds", rounds).format(rounds=rounds)
    return NONE
