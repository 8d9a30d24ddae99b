"""Setting up a run with editions, variants and a sweep."""

import json

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel

from app.toolkit.eliding import ElidedCombo
from app.toolkit.widgets import select
from engine.editions import edition_at, on_top
from tests.app.driver import SMALL_SCREEN, collect_garbage
from tests.app.lab.researcher import Lab
from tests.editions import CALM, FAST, RICH

LONG = "W" * 100 + " long" * 20


@pytest.fixture
def lab(app, ship):
    ship(FAST, CALM)
    lab = Lab(app, kept=0)
    yield lab
    lab.window.close()


def variant(game="belt-miner", players=2):
    return replace(on_top(edition_at(game, "printed", players), {"round_limit": 20}), name=LONG)


def test_an_edition_follows_the_table_and_options_go_on_top(lab):
    (fields,) = lab.form.sets.sets
    QTest.keyClick(fields.source, "T")
    fields.fields["ore_goal"].setValue(5)
    select(lab.form.table.seats, 2)
    (rules,) = lab.form.plan().sets
    assert (rules.edition, rules.components) == ("tuned", FAST["components"])
    assert rules.options == {"opening_drift": False, "ore_goal": 5}


def test_a_variant_file_becomes_a_set_and_a_bad_one_changes_nothing(lab, tmp_path):
    (fields,), path = lab.form.sets.sets, tmp_path / "variant.json"
    data = {
        "format": 1,
        "game": "belt-miner",
        "players": 2,
        "name": "Mine",
        "options": RICH["options"],
    }
    for game in ("belt-miner", "mining-inc"):
        path.write_text(json.dumps(data | {"game": game}))
        fields.open_variant(path)
        (rules,) = lab.form.plan().sets
        assert (rules.name, rules.options) == ("Mine", RICH["options"])
    lab.wait_for("could not be opened")
    lab.app.push("OK")


def test_a_sweep_starts_round_the_present_value_and_survives_varying(lab):
    lab.window.set_up([edition_at("belt-miner", "tuned", 4, 2)], "ships.hauler.range")
    assert lab.form.plan().sweep.values == (1, 2, 3, 4, 5)
    lab.form.sweep.step.setValue(2)
    plan = lab.form.plan()
    ranges = [each.components["ships"]["hauler"]["range"] for each in plan.sets]
    assert (ranges, len(plan.rivals), plan.team_size) == ([1, 3, 5], 4, 2)
    lab.form.fill(plan)
    assert lab.form.plan() == plan
    lab.form.sweep.high.setValue(1)
    assert "a sweep needs 2 to 26 values" in lab.form.fault.text()


def test_a_sweep_of_money_starts_from_round_sums(lab):
    poor = on_top(edition_at("mining-game", "printed", 2), components={"money": {"start": 300}})
    lab.window.set_up([poor], "money.start")
    assert lab.form.sweep.key.currentText() == "Money, At the start"
    assert lab.form.plan().sweep.values == (100, 200, 300, 400, 500)


def test_varying_keeps_the_rules_of_an_edition_that_has_been_tuned_again(lab, ship):
    lab.window.set_up([edition_at("belt-miner", "tuned", 2), variant()])
    plan = lab.form.plan()
    ship(RICH)
    lab.form.fill(plan)
    assert lab.form.plan() == plan


def test_the_form_times_the_run_and_offers_the_games_that_suffice(lab):
    lab.window.set_up([variant("mining-inc")])
    select(lab.form.table.skill, "")
    lab.wait_for("By a brief trial")
    assert "too few" in lab.form.forecast.reach.text()
    lab.push("Raise to 1,250 games")
    assert "That is enough" in lab.form.forecast.reach.text()
    assert "By a brief trial" in lab.form.forecast.time.text()


def test_no_field_or_name_is_cut_on_a_small_screen(lab):
    lab.window.set_up([variant(players=6)] * 3, "ore_goal")
    lab.form.table.mixed.setChecked(True)
    collect_garbage()
    QTest.qWait(1)
    assert lab.window.size().toTuple() == SMALL_SCREEN
    for box in filter(QComboBox.isVisible, lab.form.findChildren(ElidedCombo)):
        assert box.shown_text() == box.currentText()
    for label in filter(QLabel.isVisible, lab.form.findChildren(QLabel)):
        assert label.width() >= label.minimumSizeHint().width(), label.text()
        assert label.height() >= label.heightForWidth(label.width()), label.text()
