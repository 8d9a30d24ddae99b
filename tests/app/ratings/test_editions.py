"""Each edition of a game has a rating of its own."""

import pytest

from app.play.elo import Rating, rating_in
from app.toolkit.widgets import select
from engine.game import Game
from tests.app.screens import profile_tab
from tests.editions import FAST, RICH

GAME = "asteroid-mining"
SHORT = {"say": "Shorter.", "options": {"round_limit": 9}}


@pytest.fixture
def ann(app, ship):
    ship(SHORT, game=GAME)
    return app.services.profiles.create("Ann")


def play_rated(app, edition=None):
    app.key("Ctrl+P")
    if edition:
        select(profile_tab(app).rows[GAME].edition, edition)
    app.push("Play a rated game of Asteroid Mining")
    app.settle()


def ratings(app, profile):
    entries = app.services.profiles.entries(profile)
    return [rating_in(GAME, edition, entries) for edition in ("tuned", "printed")]


def test_a_rated_game_is_tuned_and_counts_for_that_edition_alone(app, ann):
    play_rated(app)
    assert app.game.record().options == SHORT["options"]
    app.session.choose("resign")
    assert ratings(app, ann) == [Rating(900, 1), Rating()]
    play_rated(app, "printed")
    assert app.game.record().options == {}
    app.session.choose("resign")
    assert ratings(app, ann) == [Rating(900, 1), Rating(900, 1)]
    app.key("Ctrl+P")
    assert [profile_tab(app).recent.item(n).text().rpartition(" · ")[2] for n in (0, 1)] == [
        "Rated: As printed",
        "Rated: Tuned",
    ]


def test_a_rated_rematch_is_offered_in_the_same_edition(app, ann):
    play_rated(app, "printed")
    app.services.settings.choose_edition(GAME, "tuned")
    app.window.commands.rematch.trigger()
    assert profile_tab(app).rows[GAME].edition.currentData() == "printed"


def test_the_label_in_a_file_does_not_decide_which_rating_changes(app, ann):
    play_rated(app)
    app.play(Game.from_json(app.game.to_json() | {"edition": "printed"}))
    app.session.choose("resign")
    assert ratings(app, ann) == [Rating(900, 1), Rating()]
    assert "from 1000 to 900" in app.session.closing_note


def test_other_rules_under_the_label_of_the_edition_are_not_rated(app, ann):
    play_rated(app)
    app.play(Game.from_json(app.game.to_json() | {"options": {}}))
    assert (app.game.record().edition, app.game.rated) == ("tuned", None)


def test_a_rated_game_goes_on_by_its_own_rules_after_a_new_tuning(app, ann, ship):
    play_rated(app)
    ship(RICH, FAST)
    app.window.navigator.files.open_rated(app.game.rated)
    assert (app.game.is_rated, app.game.record().options) == (True, SHORT["options"])
