"""The workshop's window: editing by keys and clicks, files and drafts, playing and comparing."""

import json
import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.lab.window import LabWindow
from app.toolkit.input.gate import guard_windows
from engine.editions import read_variant
from engine.games.belt_miner.kinds import Kind
from tests.app.driver import collect_garbage
from tests.app.toolkit.input.desk import PRESS, RELEASE, Steady
from tests.app.workshop.designer import Designer, at

NAME = "<b>Fast</b> & {loose}"


def row_at(designer, path):
    return next(part for part in designer.page.parts if part.place == at(path))


def test_a_change_is_marked_with_the_original_and_can_be_restored(designer):
    designer.type("repair_price", "12")
    row = row_at(designer, "repair_price")
    assert (row.name.text(), row.back.text()) == ("● Repair price", "Was 1: restore")
    assert "1 change from the original." in designer.said()
    designer.send_click(row.back)
    assert (row.editor.text(), row.back.isVisible()) == ("1", False)


def test_what_is_typed_wrongly_stays_and_is_explained_at_its_field(designer):
    designer.type("repair_price", "1,5")
    designer.go_to("ships.scout.range")
    assert designer.shop.bench.contents.item(1).text() == "Numbers  ⚠"
    designer.key("F8")
    row = row_at(designer, "repair_price")
    assert (row.editor.text(), row.editor.hasFocus()) == ("1,5", True)
    assert row.fault.text() == "⚠ This is not a whole number. It may be 0 to 30."


def test_undo_works_from_within_a_field_and_turns_to_the_page_of_the_edit(designer):
    designer.type("ships.hauler.range", "3")
    designer.key("Return")
    designer.type("repair_price", "12")
    designer.key("Ctrl+Z")
    assert QApplication.focusWidget().text() == "1"
    designer.key("Ctrl+Z")
    assert designer.page.parts[0].active.cell.place == at("ships.hauler.range")
    assert not designer.design.root.is_changed
    designer.key("Ctrl+Y")
    assert designer.value("ships.hauler.range") == 3


def test_tab_leads_from_the_list_through_the_page_to_the_buttons(designer):
    designer.go_to("ships.scout.range")
    designer.shop.bench.contents.setFocus()
    designer.key("Tab")
    assert designer.page.isAncestorOf(QApplication.focusWidget())
    designer.key_until("Tab", lambda: not designer.page.isAncestorOf(QApplication.focusWidget()))
    assert designer.shop.footer.isAncestorOf(QApplication.focusWidget())


def test_escape_takes_back_what_was_typed_into_a_cell(designer):
    designer.type("ore_cards[0]", "5")
    assert designer.value("ore_cards[0]") == 5
    designer.key("Esc")
    assert designer.value("ore_cards[0]") == 1
    assert not designer.design.history.canUndo()


class Typist(Designer, Steady):
    pass


def test_a_digit_that_is_typed_twice_into_a_cell_counts_twice(open_app):
    typist = open_app(Typist)
    typist.window.commands.workshop.trigger()
    typist.dialog.reject()
    typist.go_to("ships.hauler.price")
    typist.top = typist.shop.windowHandle
    guard_windows()
    typist.press(Qt.Key.Key_1, text="1")
    typist.key_event(RELEASE, Qt.Key.Key_1, after=60)
    typist.key_event(PRESS, Qt.Key.Key_1, after=60, text="1")
    assert typist.value("ships.hauler.price") == 11


def test_an_option_that_is_not_set_shows_its_component_and_steps_from_there(designer):
    designer.type("goal.solo[0]", "20")
    designer.go_to("options.ore_goal")
    assert row_at(designer, "options.ore_goal").editor.placeholderText() == "Not set, so it is 20"
    assert row_at(designer, "options.hauler_cost").editor.currentText() == "Not set, so it is 1"
    designer.key("Up")
    assert designer.value("options.ore_goal") == 21


def test_the_buttons_work_on_a_list_within_a_row_once_it_has_the_focus(designer):
    designer.start("mining-inc")
    designer.go_to("tracks.cargo.levels[1]")
    designer.push("Duplicate")
    assert designer.value("tracks.cargo.levels") == [3, 5, 5, 7]
    designer.push("Move down")
    assert "Tracks, Cargo, Levels: No level may be below the one before it." in designer.said()
    designer.push("Remove")
    assert not designer.design.root.is_changed


def test_a_new_set_of_tiles_asks_for_an_id_that_is_free(designer):
    designer.start("asteroid-mining")
    designer.go_to("sets.b")
    designer.push("Duplicate")
    QTest.keyClicks(designer.dialog.key, "A")
    assert "has that id already" in designer.words()
    QTest.keyClicks(designer.dialog.key, "2")
    designer.push("Add")
    assert designer.value("sets.a2") == designer.value("sets.b")


def test_a_saved_variant_is_whole_and_opens_again(designer, tmp_path):
    designer.type("ships.hauler.range", "3")
    designer.design.rename(NAME)
    designer.shop.files.is_safe()
    designer.shop.files.save_to(path := tmp_path / "fast.beltminer")
    assert json.loads(path.read_text("utf-8")) == {
        "format": 1,
        "game": "belt-miner",
        "players": 2,
        "team_size": 1,
        "edition": "tuned",
        "name": NAME,
        "options": {},
        "components": {"ships": {"hauler": {"range": 3}}},
    }
    assert designer.shop.files.drafts.stored() == []
    designer.start("time-miners")
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"Notes": "Mine"}))
    designer.shop.files.open_path(path)
    designer.type("repair_price", "2")
    designer.key("Ctrl+S")
    assert read_variant(path).components["repair_price"] == 2
    assert json.loads(path.read_text("utf-8"))["Notes"] == "Mine"
    assert designer.shop.windowTitle() == f"Workshop: {NAME}"


def test_a_variant_with_a_fault_or_without_a_name_is_not_saved(designer):
    designer.key("Ctrl+S")
    assert "needs a name" in designer.words()
    designer.push("OK")
    designer.type("starting_ore", "20")
    designer.key("Ctrl+S")
    assert "Starting ore: A player would start with the ore that wins" in designer.words()


def test_a_file_that_is_no_variant_is_refused_and_the_design_stays(designer, tmp_path):
    designer.type("repair_price", "4")
    (tmp_path / "bad.json").write_text('{"format": 1, "game": "belt-miner", "players": 2}')
    designer.shop.files.open_path(tmp_path / "bad.json")
    assert "name: a variant file needs one" in designer.words()
    assert designer.value("repair_price") == 4


def test_unsaved_work_outlasts_opening_another_and_quitting(designer, open_app, folders):
    designer.type("repair_price", "oops")
    designer.start("mining-inc")
    designer.type("scan_energy", "2")
    designer.close()
    (folders.drafts / "damaged.json").write_text("{")
    again = open_app(Designer)
    again.window.commands.workshop.trigger()
    drafts = again.dialog.drafts
    assert drafts.count() == 2
    drafts.setCurrentItem(*drafts.findItems("Belt Miner", Qt.MatchFlag.MatchContains))
    drafts.setFocus()
    again.key("Return")
    assert again.value("repair_price") == "oops"
    assert len(again.shop.files.drafts.stored()) == 2


def test_quitting_asks_when_the_draft_cannot_be_kept(designer, folders):
    folders.drafts.write_text("a file in the folder's way")
    designer.type("repair_price", "4")
    assert not designer.window.close()
    assert "Leave this variant unsaved?" in designer.words()
    designer.push("Cancel")
    assert designer.shop.isVisible()
    designer.window.close()
    designer.push("Leave it")
    assert not designer.window.isVisible()
    assert not designer.shop.isVisible()


def test_one_click_plays_the_variant_against_rivals(designer):
    designer.type("ships.hauler.range", "3")
    designer.design.seat(4, 2)
    designer.push("Play it")
    assert designer.game.components.ranges[Kind.HAULER] == 3
    assert [seat.player == "human" for seat in designer.game.seats] == [True, False, False, False]
    assert designer.game.record().team_size == 2


def test_comparing_and_sweeping_set_up_the_lab(designer):
    designer.push("Compare")
    assert "plays just as the original" in designer.words()
    designer.push("OK")
    designer.type("ships.hauler.range", "3")
    designer.push("Compare")
    form = designer.window.findChild(LabWindow).form
    assert [each.components for each in form.plan().sets] == [
        {},
        {"ships": {"hauler": {"range": 3}}},
    ]
    designer.go_to("moves_per_turn")
    designer.send_click(row_at(designer, "moves_per_turn").sweep)
    deals = [form.plan().deal(index, 0).components for index in range(len(form.plan().sets))]
    assert [each.moves_per_turn for each in deals] == [1, 2, 3, 4, 5]
    assert {each.ranges[Kind.HAULER] for each in deals} == {3}


def test_the_home_screen_opens_the_workshop(app):
    app.push("Workshop")
    assert app.dialog.windowTitle() == "Start a variant"


def test_starting_another_says_what_becomes_of_unsaved_work(designer):
    designer.type("repair_price", "4")
    designer.push("Start another")
    assert "kept as a draft" in designer.words()


def test_the_lab_opens_the_workshop(app):
    app.window.commands.lab.trigger()
    app.push("Workshop: make")
    assert app.dialog.windowTitle() == "Start a variant"


def test_a_larger_text_keeps_the_design_its_page_and_a_small_screen(designer):
    designer.type("ships.hauler.range", "3")
    designer.services.settings.change(text_size=150)
    collect_garbage()
    assert designer.page.parts[0].place == at("ships")
    assert designer.value("ships.hauler.range") == 3
    assert designer.shop.minimumSizeHint().width() <= 1366
    assert designer.shop.minimumSizeHint().height() <= 700


def test_the_app_starts_without_the_workshop():
    code = (
        "import sys, app.shell.launch, app.games.belt_miner.game_ui;"
        "print([m for m in sys.modules if 'workshop' in m and 'shell' not in m or 'painter' in m])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
