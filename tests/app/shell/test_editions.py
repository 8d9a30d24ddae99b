"""Editions and variants in the window."""

import dataclasses
import json

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QScrollArea

from app.games.belt_miner.game_ui import GAME_UI
from app.new_game.dialog import NewGameDialog
from app.shell.dialogs.rules_pages import read_topics
from app.table.map_picker import MapPicker
from app.toolkit.widgets import select
from engine.editions import edition_at, on_top
from tests.editions import CALM, FAST, RICH

VARIANT = {
    "format": 1,
    "game": "belt-miner",
    "players": 4,
    "team_size": 2,
    "name": "<b>Forts",
    "options": {"hauler_cost": 2},
    "components": {"refinery": {"health": 9}},
}


@pytest.fixture
def form(app, ship):
    ship(RICH, CALM, FAST)
    app.key("Ctrl+N")
    return app.dialog


@pytest.fixture
def variant(tmp_path):
    (path := tmp_path / "forts.beltminer").write_text(json.dumps(VARIANT))
    return path


def started(app):
    app.push("Start")
    app.settle()
    return app.game.record()


def heading(app):
    return app.words(app.screen.display.players)


def test_a_new_game_is_tuned_and_the_dialog_says_what_differs_at_the_table(app, form):
    assert form.rules.about.text().splitlines() == [f"• {it['say']}" for it in (RICH, FAST)]
    select(form.count, 2)
    assert CALM["say"] in form.rules.about.text()
    assert form.rules.options.fields["opening_drift"].currentData() is False
    record = started(app)
    assert record.options == RICH["options"] | CALM["options"]
    assert (record.components, heading(app)[:16]) == (FAST["components"], "Edition: Tuned. ")


def test_an_option_can_go_back_to_its_printed_value_and_stays_there(app, form):
    select(form.count, 2)
    select(form.rules.options.fields["opening_drift"], True)
    select(form.count, 3)
    select(form.count, 2)
    assert form.rules.changed_title.text() == "Tuned, changed"
    assert started(app).options == {"ore_deck": "rich", "opening_drift": True}
    app.window.commands.rematch.trigger()
    assert app.game.record().options["opening_drift"] is True
    assert heading(app).startswith("Edition: Tuned, changed.")


def test_the_dialog_makes_room_for_the_lines_of_the_edition(app, ship, monkeypatch):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _screen: QRect(0, 0, 1366, 768))
    ship(RICH, CALM, FAST, {"say": "Short.", "options": {"ore_goal": 7}})
    app.key("Ctrl+N")
    for players in (3, 2):
        select(app.dialog.count, players)
        QTest.qWait(10)
        assert app.dialog.findChild(QScrollArea).verticalScrollBar().maximum() == 0


def test_the_dialog_remembers_only_what_was_changed_so_it_follows_a_new_tuning(app, form, ship):
    form.rules.options.fields["round_limit"].setValue(20)
    started(app)
    ship({"say": "Dear haulers.", "options": {"hauler_cost": 2}})
    app.key("Ctrl+N")
    record = started(app)
    assert (record.options, record.components) == ({"hauler_cost": 2, "round_limit": 20}, None)


def test_quick_game_and_the_rules_follow_the_edition_last_chosen_for_that_game(open_app, ship):
    app = open_app()
    ship(RICH)
    app.push("Quick game")
    assert app.game.record().options == RICH["options"]
    app.key("Ctrl+N")
    app.dialog.rules.options.fields["round_limit"].setValue(20)
    QTest.keyClick(app.dialog.rules.editions.box, "A")
    assert (started(app).options, heading(app)[:20]) == ({}, "Edition: As printed.")
    app.close()
    again = open_app()
    again.key("F1")
    QTest.keyClicks(again.dialog.search, "edition")
    assert "As printed" in again.dialog.page.toPlainText()
    again.push("Close")
    again.push("Quick game")
    assert (again.game.record().edition, again.game.record().options) == ("printed", {})
    assert again.services.settings.now.edition_of("time-miners") == "tuned"


def test_the_rules_page_says_what_differs_and_why(ship):
    ship(RICH, CALM)
    (topic,) = (
        t for t in read_topics(edition_at("belt-miner", "tuned", 3)) if "edition" in t.title
    )
    assert [(part.name, part.text) for part in topic.parts] == [("Tuned", RICH["say"])]


def test_a_game_starts_from_a_variant_file_which_is_remembered(app, form, variant):
    app.push("Variant file")
    picker = form.findChild(QFileDialog)
    picker.fileSelected.emit(str(variant))
    picker.reject()
    assert form.rules.options.fields["refinery_health"].currentText() == "As usual: 9"
    record = started(app)
    assert (record.players, record.team_size, record.options) == (4, 2, VARIANT["options"])
    assert (app.session.public.full_health, heading(app)[:18]) == (9, "Variant: <b>Forts.")
    app.key("Ctrl+N")
    select(app.dialog.rules.options.fields["refinery_health"], 6)
    assert (started(app).name, app.session.public.full_health) == ("<b>Forts, changed", 6)
    variant.unlink()
    app.key("Ctrl+N")
    assert (started(app).name, heading(app)[:16]) == ("", "Edition: Tuned. ")


def test_a_file_that_is_no_variant_is_refused_and_changes_nothing(app, form, variant):
    variant.write_text(json.dumps(VARIANT | {"game": "mining-inc"}))
    form.rules.editions.open_variant(variant)
    assert 'this is a variant of "mining-inc"' in app.words()
    app.push("OK")
    assert (started(app).edition, app.game.record().players) == ("tuned", 3)


def test_a_variant_that_does_not_fit_the_table_says_why(app, form, variant):
    rules = {"components": {"starting_ore": 9}, "players": 2, "team_size": 1}
    variant.write_text(json.dumps(VARIANT | rules))
    form.rules.editions.open_variant(variant)
    select(form.count, 6)
    assert "at this table: components.starting_ore: " in form.rules.about.text()
    app.push("Start")
    assert ("This game cannot start." in app.words(), app.session) == (True, None)


class Holes(MapPicker):
    def offer(self, base):
        return on_top(base, {}, {"board": {"missing": self.choice.split()}})


def test_a_game_can_add_a_picker_of_maps_whose_choice_is_remembered(app):
    ui, games = dataclasses.replace(GAME_UI, map_picker=Holes), []
    for is_first in (True, False):
        dialog = NewGameDialog(ui, app.services, app.window)
        dialog.started.connect(games.append)
        dialog.open()
        assert dialog.rules.maps.isVisible()
        if is_first:
            dialog.rules.maps.choice = "I9"
            dialog.rules.maps.changed.emit()
        app.push("Start")
    assert [game.record().components for game in games] == [{"board": {"missing": ["i9"]}}] * 2
