"""Changing the language in Settings: everything follows at once, and nothing is lost."""

import gettext

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from app.games.registry import GAME_UIS
from app.play.new_games import dealt_anew, duel, played_on
from app.play.puzzle import Stage
from app.play.seating import players_of
from engine.files.record import Seat
from tests.ai.coach.test_coach import last_lap
from tests.ai.puzzles.positions import FIRST
from tests.app.coach.test_reviewing import MISSED_WIN, review, seat
from tests.app.driver import collect_garbage, new_game
from tests.app.fitting import cut_texts
from tests.app.profile.test_page import rated_last_lap, win
from tests.app.screens import command, texts
from tests.pseudo import pseudo_translations, untranslated
from tools.translations.pseudo import pseudo


@pytest.fixture(autouse=True)
def _pseudo_as_german(monkeypatch):
    catalogues = {"en": gettext.NullTranslations(), "de": pseudo_translations()}
    monkeypatch.setattr("app.toolkit.languages.codes", lambda: list(catalogues))
    monkeypatch.setattr("app.toolkit.languages._catalogue", catalogues.get)


def speak(app, code):
    app.services.settings.change(language=code)
    collect_garbage()


def assert_it_all_follows(app):
    """Back in English, no word of the other language may be left."""
    assert len([text for text in texts(app.window) if "«" in text]) > 30
    speak(app, "en")
    left = {text for text in texts(app.window) if "«" in text or "Strg" in text}
    assert left <= {pseudo("English")}  # its own name in Settings


def test_settings_follows_at_once_and_keeps_the_focus(app):
    app.key("Ctrl+,")
    dialog, box = app.dialog, app.dialog.fields["language"]
    names = [box.itemText(n) for n in range(box.count())]
    assert names == ["As the system: English", "English", pseudo("English")]
    app.key("End")
    assert (app.dialog, QApplication.focusWidget()) == (dialog, box)
    assert cut_texts(dialog) == []
    assert app.window.windowTitle() == pseudo("Belt Miner")
    assert {each.locale().name() for each in app.window.findChildren(QWidget)} == {"de_DE"}
    english = {word for text in texts(app.window) for word in untranslated(text)}
    assert english - {"Strg", "Umschalt"} == {"English", "Language"}
    assert_it_all_follows(app)


def test_a_game_goes_on_with_its_players_renamed_and_the_open_rules_follow(open_app):
    app = open_app(language="de")
    seat(app, last_lap(MISSED_WIN[:1]), "human", "greedy")
    session, saved = app.session, app.game.to_json()
    app.window.commands.rules.trigger()
    app.dialog.list.setCurrentRow(2)
    assert_it_all_follows(app)
    assert (app.session, app.game.to_json(), app.dialog.list.currentRow()) == (session, saved, 2)
    assert app.session.players[0].name == "Player 1"


@pytest.mark.long
def test_a_lesson_stays_at_its_step(open_app):
    app = open_app(language="de")
    app.window.navigator.teach(GAME_UIS["belt-miner"].lessons[0])
    app.settle()
    app.session.choose(app.session.allowed()[0])
    app.settle()
    step = app.session.index
    assert_it_all_follows(app)
    assert app.session.index == step > 0


@pytest.mark.long
def test_a_review_stays_at_its_move_and_seat(open_app):
    app = open_app(language="de")
    seat(app, last_lap(MISSED_WIN), "human", "human")
    app.session.hand_over()
    app.session.choose("resign")
    app.settle()
    review(app).panel.seat_chosen.emit(1)
    app.screen.history_player.open(1)
    assert_it_all_follows(app)
    history = app.screen.history_player
    assert (app.screen.commands.reviewing.active, history.at, history.viewer) == (True, 1, 1)


@pytest.mark.long
def test_a_puzzle_keeps_its_verdict(open_app, two_puzzles):
    app = open_app(language="de")
    app.key("Ctrl+U")
    app.window.centralWidget().start.click()
    app.settle()
    app.table.chosen.emit(FIRST)
    app.settle()
    assert_it_all_follows(app)
    assert app.session.stage is Stage.SOLVED
    assert "Rating: " in app.words()


@pytest.mark.long
def test_the_note_on_a_rating_follows(open_app):
    app = open_app(language="de")
    rated_last_lap(app, app.services.profile())
    win(app)
    assert_it_all_follows(app)
    assert "Your rating goes from 1000 to 1100." in app.words()


@pytest.mark.long
def test_a_page_keeps_what_was_chosen_on_it(open_app):
    app = open_app(language="de")
    page = app.window.centralWidget
    app.key("Ctrl+I")
    last = [*page().chart.nodes][-1]
    page().chart.nodes[last].setChecked(True)
    assert_it_all_follows(app)
    assert page().chart.nodes[last].isChecked()
    app.key("Ctrl+T")
    page().calendar.setSelectedDate(day := page().calendar.selectedDate().addDays(-40))
    speak(app, "de")
    assert page().calendar.selectedDate() == day
    app.key("Ctrl+U")
    page().themes.setCurrentRow(3)
    speak(app, "en")
    assert page().themes.currentRow() == 3
    app.key("Ctrl+Shift+P")
    page().tabs.setCurrentIndex(2)
    page().shown.games.setCurrentIndex(1)
    speak(app, "de")
    assert (page().tabs.currentIndex(), page().shown.games.currentIndex()) == (2, 1)


def test_no_translated_name_is_stored(open_app):
    app = open_app(language="de")
    app.window.commands.quick.trigger()
    assert app.services.profile().name == app.game.seats[0].name == "Player 1"
    assert app.session.players[0].name == pseudo("Player {number}").format(number=1)
    branch = played_on(new_game("human", "level2"), 0, 1)
    assert [each.name for each in branch.seats] == ["Player 1", "Milo"]


def test_a_profile_without_a_name_goes_by_its_seat_and_keeps_its_results(app):
    app.play(dealt_anew(duel("belt-miner", "tuned", app.services.profile().name, "greedy", 1)))
    assert app.session.players[1].name == "Player 2"
    command(app, "Change players")
    assert app.dialog.grid.names[1].text() == ""
    app.push("Change")
    assert app.game.seats[1].name == app.services.profile().name
    names = [each.name for each in players_of([Seat("Player 2"), Seat("Player 1")])]
    assert names == ["Player 2", "Player 2 II"]
