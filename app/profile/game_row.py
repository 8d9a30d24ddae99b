"""One game's line on the profile page: its ratings and results, and the next rated game."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QComboBox

from ai.net.edition import edition_named
from ai.rivals.cast import CAST
from ai.rivals.kinds import LEVELS, rating_of, rival_name
from app.games.registry import LISTINGS
from app.new_game.edition_chooser import OFFERED, edition_box
from app.new_game.player_box import cast_box
from app.play.elo import rating_in
from app.play.records import won_and_played
from app.play.words import labelled, written
from app.storage.profiles import ProfileGame
from app.toolkit.speech import sentences
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, label, select
from engine.editions import EDITIONS
from engine.i18n import _, pgettext

RESULTS_COLUMN = 1 + len(OFFERED)


def _rating_title(edition: str) -> str:
    # Translators: {edition} is Tuned or As printed.
    return _("Rating ({edition})").format(edition=_(EDITIONS[edition]))


def headings() -> list[str]:
    ratings = map(_rating_title, OFFERED)
    return [_("Game"), *ratings, _("Results"), _("Edition"), _("Rival")]


class GameRow:
    """`play` is given the game, the edition and the rival's level."""

    def __init__(
        self,
        game_id: str,
        edition: str,
        entries: Sequence[ProfileGame],
        play: Callable[[str, str, int], None],
    ) -> None:
        self._game_id = game_id
        title = _(LISTINGS[game_id].title)
        self.ratings = {each: label(look="strong") for each in OFFERED}
        self.results = label(wrap=True)
        self.results.setMinimumWidth(scaled(130))
        self.edition = edition_box(_("Edition of {game}").format(game=title), edition)
        self.edition.currentIndexChanged.connect(lambda: self._suggest())
        self.level = cast_box(game_id, map(rival_name, LEVELS), entries)
        self.level.setAccessibleName(_("Rival in {game}").format(game=title))
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.level.setMinimumWidth(scaled(272))
        start = button(
            # Translators: a button that starts a rated game. At most 16 letters.
            _("Play rated"),
            lambda: play(game_id, self.edition.currentData(), LEVELS[self.level.currentIndex()]),
        )
        start.setAccessibleName(_("Play a rated game of {game}").format(game=title))
        start.setAutoDefault(True)
        choices = self.edition, self.level, start
        self.widgets = [label(title, wrap=True), *self.ratings.values(), self.results, *choices]
        self._present(entries)
        spoken = [each.accessibleName() for each in self.ratings.values()]
        self.edition.setAccessibleDescription(sentences([*spoken, self.results.text()]))

    def _present(self, entries: Sequence[ProfileGame]) -> None:
        self._ratings = {each: rating_in(self._game_id, each, entries) for each in OFFERED}
        for edition, rating in self._ratings.items():
            # Translators: a rating that rests on few games, such as "about 1100"
            points = _("about {points}") if rating.is_provisional else "{points}"
            text = points.format(points=round(rating.points)) if rating.games else ""
            self.ratings[edition].setText(text or "\N{EN DASH}")
            spoken = labelled(_rating_title(edition), text or _("No games yet"))
            self.ratings[edition].setAccessibleName(spoken)
        won, played = won_and_played(each for each in entries if each.game == self._game_id)
        rated = sum(rating.games for rating in self._ratings.values())
        # Translators: counts of games
        text = _("Played: {played} · Rated: {rated} · Won: {won}") if played else _("No games yet")
        self.results.setText(text.format(**written({"won": won, "played": played, "rated": rated})))
        self._suggest()

    def _suggest(self) -> None:
        """In an edition that is new to the player, the rating in the other is the best guess."""
        own = self._ratings[self.edition.currentData()]
        rating = own if own.games else max(self._ratings.values(), key=lambda each: each.games)
        edition = edition_named(self._game_id, self.edition.currentData())
        suggested = rating.next_level(edition)
        for index, level in enumerate(LEVELS):
            rival = rival_name(level)
            name = f"{CAST[rival].name_and_level} · {rating_of(rival, edition)}"
            mark = [pgettext("rival", "suggested")] if level == suggested else []
            self.level.setItemText(index, " · ".join([name, *mark]))
        select(self.level, rival_name(suggested))
