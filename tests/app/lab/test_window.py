"""The lab's window, worked by clicks and keys."""

import multiprocessing
import threading

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ai.lab.run_folder import Run
from app.toolkit.widgets import select
from tests.app.driver import SMALL_SCREEN
from tests.app.lab.researcher import Lab


def at_work():
    return [
        *multiprocessing.active_children(),
        *(it for it in threading.enumerate() if it.name == "lab"),
    ]


def test_the_form_makes_the_plan_that_it_shows(lab):
    form = lab.form
    select(form.table.seats, 4)
    select(form.table.teams, 2)
    form.table.mixed.setChecked(True)
    select(form.table.rivals[1], "level2")
    form.table.seed.setValue(5)
    for _more in range(2):
        lab.push("Add a set to compare")
    select(form.sets.sets[2].fields["ore_deck"], "rich")
    lab.push("Start")
    assert "sets A and B have the same options" in form.fault.text()
    lab.push("Remove set B")
    plan = form.plan()
    assert (plan.rivals, plan.team_size) == (("greedy", "level2", "greedy", "greedy"), 2)
    assert [each.options for each in plan.sets] == [{}, {"ore_deck": "rich"}]
    assert (plan.seed, plan.total) == (5, 1440)


def test_every_game_at_its_largest_fits_a_small_screen(lab):
    form = lab.form
    form.table.mixed.setChecked(True)
    for index in range(form.table.game.count()):
        form.table.game.setCurrentIndex(index)
        form.table.seats.setCurrentIndex(form.table.seats.count() - 1)
        form.plan().check()
        for _more in range(5):
            lab.push(next(name for name in lab.buttons() if name.startswith("Add a set")))
        assert lab.window.size().toTuple() == SMALL_SCREEN


def test_a_run_stops_and_resumes_to_the_games_of_an_unbroken_one(lab, tmp_path):
    lab.start(40)
    run = lab.window.runner.run
    lab.app.wait_until(lambda: lab.page.summary and lab.page.summary.played)
    lab.push("Stop")
    assert not multiprocessing.active_children()
    lab.wait_for("Stopped after")
    lab.push("Resume")
    lab.wait_for("Finished: 40 games")
    lab.app.wait_until(lambda: lab.page.summary.played == 40)
    assert not {"Stop", "Resume"} & lab.buttons().keys()
    assert list(Run(tmp_path / "whole", run.plan).play(1)) == list(Run.open(run.folder).trials())


def test_closing_ends_all_work_and_the_next_window_has_the_run(lab):
    select(lab.form.table.rivals[0], "level8")
    lab.start(100)
    lab.app.wait_until(multiprocessing.active_children)
    lab.window.close()
    assert at_work() == []
    again = Lab(lab.app, kept=2)
    again.window.runs.list.setCurrentRow(1)
    again.wait_for("of 100 games")
    assert "Resume" in again.buttons()
    again.window.close()


def test_a_bar_a_bin_and_a_hex_list_their_games_and_one_opens(lab, stored, qtbot):
    lab.open_run()
    trials = {it.name_of(trial.number): trial for it, trial in Run.open(stored).trials()}
    own = {name: trial for name, trial in trials.items() if name[0] == "A" and "S" not in name}
    assert lab.click("seat.1", 0) == [name for name in own if own[name].result.winners == (0,)]
    assert lab.click("length.3-3", 0) == [name for name in own if own[name].rounds == 3]
    assert lab.click("count.wrecks.D12", 0) == [n for n in own if "wrecks.D12" in own[n].counts]
    with qtbot.waitSignal(lab.window.replay_wanted) as wanted:
        lab.push("Watch the game")
    assert wanted.args[0].record().moves == own[lab.listed()[0]].moves


def test_the_keys_reach_the_games_too(lab):
    lab.open_run()
    by_mouse = lab.click("seat.1", 1)
    lab.click("seat.1", 0)
    QTest.keyClick(lab.page.results_view.charts[0], Qt.Key.Key_Down)
    QTest.keyClick(lab.page.results_view.charts[0], Qt.Key.Key_Return)
    assert lab.listed() == by_mouse


def test_an_export_overwrites_nothing_and_can_be_opened_again(lab, tmp_path):
    (tmp_path / "belt-miner-report").write_text("mine")
    lab.open_run()
    lab.push("Export report…")
    lab.choose_folder(tmp_path)
    lab.wait_for("The report is ready")
    lab.app.push("Close")
    folder = tmp_path / "belt-miner-report-2"
    assert len((folder / "games.csv").read_text().splitlines()) == 1 + 8
    assert "Wins by seat" in (folder / "report.html").read_text("utf-8")
    lab.push("Other folder…")
    lab.choose_folder(folder)
    lab.wait_for("Finished: 14 games")
    assert (lab.window.runs.current.folder, lab.buttons()["Delete…"].isEnabled()) == (folder, False)


def test_varying_a_run_starts_from_its_settings(lab, stored):
    lab.open_run()
    lab.push("Vary…")
    assert (lab.form.isVisible(), lab.form.plan()) == (True, Run.open(stored).plan)


def test_a_run_is_listed_with_its_sets_and_a_stray_enter_does_not_delete_it(lab, stored):
    lab.open_run()
    assert "As printed · As printed (Ore cards: Rich)" in lab.window.runs.list.item(0).text()
    lab.push("Delete…")
    lab.app.key("Return")
    assert (stored / "run.json").exists()


def test_a_damaged_run_says_why_and_can_be_deleted(lab, stored):
    journal = stored / "games.jsonl"
    journal.write_bytes(journal.read_bytes().replace(b'"number":1', b"<b>"))
    (stored / "notes.txt").write_text("mine")
    lab.open_run("line 3 is damaged")
    lab.push("Delete…")
    lab.app.push("Delete")
    assert [path.name for path in stored.iterdir()] == ["notes.txt"]
    assert (lab.window.runs.list.count(), lab.form.isVisible()) == (0, True)


def test_the_charts_follow_the_theme_and_the_text_size(lab):
    lab.open_run()
    before = lab.page.results_view.charts[0].canvas.inks, lab.page.results_view.charts[0].height()
    lab.app.services.settings.change(theme="light", text_size=150)
    chart = lab.page.results_view.charts[0]
    assert (chart.canvas.inks != before[0], chart.height()) == (True, round(1.5 * before[1]))
    assert lab.window.minimumSizeHint().width() <= SMALL_SCREEN[0]
    picture = chart.grab().toImage()
    inks = {picture.pixelColor(picture.width() // 3, y).name() for y in range(picture.height())}
    assert set(chart.canvas.inks.sets[:2]) <= inks


def test_a_worker_that_dies_stops_the_run_with_a_message(lab):
    lab.start(10_000)
    lab.app.wait_until(multiprocessing.active_children)
    multiprocessing.active_children()[0].kill()
    lab.wait_for("a process that plays the games has failed")
    lab.app.push("OK")
    lab.wait_for("Stopped after")
    assert (multiprocessing.active_children(), "Resume" in lab.buttons()) == ([], True)


def test_a_preset_keeps_its_name_in_the_results(lab):
    QTest.keyClick(lab.form.sets.sets[0].options.preset, "S")
    lab.push("Start")
    lab.wait_for("Short game (Ore to win: 7")
