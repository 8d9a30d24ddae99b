"""Profiles, rated games and ratings."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from ai.net.edition import Edition
from app.play.elo import Rating, rating_in
from app.play.new_games import rated_game
from app.storage.profiles import new_ticket
from engine.files.record import Seat
from engine.game import Game
from tests.ai.coach.test_coach import last_lap
from tests.app.screens import finish_layout, profile_tab

UNEVEN = (900, 1020, 1300, 1600, 1750, 1900, 2150, 2300)


@pytest.fixture
def ann(app):
    return app.services.profiles.create("Ann")


def rated_last_lap(app, profile):
    seats = Seat(profile.name), Seat(player="level1")
    game = Game(replace(last_lap().record(), seats=seats, rated=new_ticket()))
    app.services.profiles.start(profile, game, "level1")
    app.play(game)


def win(app):
    for move in "move hauler1 K2", "end":
        if app.session.decider:
            app.session.choose(move)
            app.settle()
    assert app.game.result.winners == (0,)


def rating(app, profile):
    return rating_in("belt-miner", "printed", app.services.profiles.entries(profile))


def test_the_rating_follows_elo():
    assert Rating().after(1000, 1) == Rating(1100, 1)
    assert Rating(1300, 50).after(1300, 0) == Rating(1284, 51)
    assert Rating(1300, 50).after(1700, 1).points == pytest.approx(1300 + 32 * 10 / 11)


def test_the_suggested_level_is_the_nearest_on_that_games_ladder(rate_levels):
    rate_levels(*UNEVEN)
    ratings = [Rating(points) for points in (700, 1449, 1451, 1900, 2500)]
    assert [each.next_level(Edition("belt-miner")) for each in ratings] == [1, 3, 4, 6, 8]
    assert [each.next_level(Edition("mining-inc")) for each in ratings] == [1, 5, 6, 8, 8]


def test_each_game_lists_its_levels_with_its_own_ratings(app, ann, rate_levels):
    rate_levels(*UNEVEN)
    app.key("Ctrl+P")
    belt, inc = (profile_tab(app).rows[game].level for game in ("belt-miner", "mining-inc"))
    assert belt.currentText() == "Milo (level 2) · 1020 · suggested"
    assert (belt.itemText(7), inc.itemText(7)) == (
        "Nyx (level 8) · 2300",
        "Nyx (level 8) · 1700",
    )


def test_a_result_keeps_its_rivals_rating_when_the_level_changes(app, ann, rate_levels):
    rate_levels(*range(1400, 2200, 100))
    rated_last_lap(app, ann)
    win(app)
    rate_levels(*UNEVEN)
    assert rating(app, ann).points == pytest.approx(1000 + 200 * 10 / 11)


def test_a_newcomer_makes_a_profile_and_starts_a_rated_game_at_the_suggested_level(app):
    app.push("Rated games")
    app.push("New profile")
    QTest.keyClicks(app.dialog.field, "  <b>Ann&Bo ")
    app.push("OK")
    finish_layout()
    app.push("Play a rated game of Belt Miner")
    assert app.game.seats == (Seat("<b>Ann&Bo"), Seat(player="level1"))
    assert Game.from_json(app.game.to_json()).is_rated


def test_a_rated_win_raises_the_rating_once_and_the_next_game_changes_seats(app, ann):
    rated_last_lap(app, ann)
    start = app.game.to_json()
    win(app)
    note = "from 1000 to 1100. For an even game, play against level 2 next."
    assert note in app.words(app.screen.ending)
    app.play(Game.from_json(start))
    assert "has its result already" in app.words()
    app.push("OK")
    win(app)
    assert rating(app, ann) == Rating(1100, 1)
    assert rated_game(app.services.profiles, ann, "belt-miner", "printed", 2).seats[1].name == "Ann"


def test_resigning_is_a_rated_loss(app, ann):
    rated_last_lap(app, ann)
    app.session.choose("resign")
    assert rating(app, ann) == Rating(900, 1)


def test_an_ordinary_game_under_the_profiles_name_is_listed_but_not_rated(app, ann):
    app.play(Game(replace(last_lap().record(), seats=(Seat("ANN"), Seat(player="level4")))))
    win(app)
    app.key("Ctrl+P")
    assert (
        profile_tab(app).recent.item(0).text().endswith("Won against Kiran (level 4) · Not rated")
    )
    assert profile_tab(app).rows["belt-miner"].results.text() == "Played: 1 · Rated: 0 · Won: 1"


def test_a_profile_is_renamed_with_its_games_and_deleted_only_after_a_question(app, ann):
    app.services.profiles.create("Bo")
    rated_game(app.services.profiles, ann, "belt-miner", "printed", 1)
    app.push("Rated games")
    app.push("Rename")
    app.dialog.field.setText("bo")
    assert "Another profile has this name." in app.words()
    app.dialog.field.setText("Anna")
    app.push("OK")
    assert len(app.services.profiles.entries(app.services.profiles.named("Anna"))) == 1
    next(it for it in app.window.findChildren(QAction) if it.text() == "&Delete…").trigger()
    assert app.services.profiles.named("Anna")
    app.push("Delete")
    assert [each.name for each in app.services.profiles.all()] == ["Bo"]


def test_an_unfinished_game_goes_on_from_the_list_even_without_an_autosave(app, ann):
    game = rated_game(app.services.profiles, ann, "time-miners", "printed", 1)
    app.key("Ctrl+P")
    profile_tab(app).recent.setCurrentRow(0)
    profile_tab(app).recent.setFocus()
    app.key("Return")
    assert (app.dialog, app.game.is_rated, app.game.record().seed) == (
        None,
        True,
        game.record().seed,
    )


@pytest.mark.long
@pytest.mark.parametrize("text_size", [100, 150])
def test_every_tab_is_narrow_enough_for_a_small_screen(app, ann, text_size):
    rated_last_lap(app, ann)
    win(app)
    app.key("Ctrl+P")
    app.services.settings.change(text_size=text_size)
    tabs = app.window.centralWidget().tabs
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        finish_layout()
        assert tabs.currentWidget().horizontalScrollBar().maximum() == 0, index
        for box in (row.level for row in getattr(profile_tab(app), "rows", {}).values()):
            assert box.shown_text() == box.currentText()
