"""Giving orders on the table of Time Miners."""

import pytest

from app.games.time_miners.click_targets import parse_place
from tests.app import hands
from tests.app.driver import new_game
from tests.app.games.time_miners.sitting import at, buttons, click, sit
from tests.app.test_whole_games import play_out
from tests.engine.games.time_miners.tables import COMPONENTS, WORDS, stock


@pytest.mark.long
def test_a_whole_game_is_played_by_keys(app):
    app.play(new_game("human", "level1", game="time-miners", seed=6))
    play_out(app, app.key_move)
    assert app.game.result.reason == "goals"
    view = app.table.view
    scored = view.players[view.result.winners[0]].scored
    app.table.show(app.game.view(view.result.winners[0]), [])
    assert len(scored) >= 6
    assert all(("scored", goal) in app.table.layout.looks for goal in scored)


def test_a_route_shows_its_gravity_assists(app):
    sit(app, "solar1 D5")
    click(app, "ship 1 solar1")
    tooltip = app.hover(at(app, "D9"))
    assert "Movement used: 3 of 3" in tooltip
    assert "passing Dune (D8) is free" in tooltip


def test_deeds_tell_two_ships_of_a_kind_apart(app):
    sit(app, "solar1 A0, solar2 A1, solar3 A1")
    deeds = [each.deed for each in app.table.selection.bindings.values()]
    assert len(set(deeds)) == len(deeds)
    assert "Fly Solar Ship #3 from A1 to Cinder (A0)" in deeds
    app.click_move("move solar2 A0")
    app.settle()
    assert [app.table.selection.bindings[f"mine solar{n}"].deed for n in (1, 2)] == [
        "Mine Iron on Cinder (A0) with Solar Ship #1",
        "Mine Iron on Cinder (A0) with Solar Ship #2",
    ]


def test_a_shift_later_in_a_plan_is_marked_where_its_planetoid_ends(app):
    sit(app, "solar1 A1")
    later = app.game.rewound(0)
    later.play("move solar1 A0")
    binding = app.table.binding_in(later.view(0), later.referee.choices(), "rewind solar1")
    assert binding.ways == ((WORDS.points.number("A3"),),)
    assert binding.ghost


def test_a_dial_rewinds_with_the_warship_and_leaves_the_miner_to_mine(app):
    sit(app, "solar1 A0, corvette1 A0", time=[0, 0])
    click(app, "mine cinder")
    assert "Mining costs 1 Time" in app.banner
    click(app, "rewind cinder", "mine cinder")
    assert [step.move for step in app.game.history] == ["rewind corvette1", "mine solar1"]
    assert [count.text() for count in app.table.side_panel.counts[0]] == ["1", "0", "0", "0", "0"]


def test_mining_is_spoken_of_only_where_it_can_be_done(app):
    sit(app, "solar1 D1, corvette1 A0", time=[0, 0])
    assert "mine" not in app.banner
    assert "mining" not in app.banner
    assert parse_place("mine mist", COMPONENTS) in app.table.layout.spots
    assert parse_place("mine cinder", COMPONENTS) not in app.table.layout.spots
    click(app, "ship 1 corvette1", "A0")
    assert "forward costs 1 Time" in app.banner


def test_a_ship_that_has_landed_is_still_counted_and_a_rewind_reads_as_a_gain(app):
    sit(app, "solar1 A1")
    click(app, "ship 1 solar1", "A0")
    assert app.table.status().notes[0].text == "1 ship has yet to move or act."
    assert {"Rewind and earn 1 Time", "Mine Iron for 1 Time"} <= set(buttons(app))
    assert (
        app.table.selection.bindings["mine solar1"].deed
        == "Mine Iron on Cinder (A0) with Solar Ship #1"
    )


def test_the_shipyard_says_what_is_lacking_and_asks_how_to_pay(app):
    sit(app, "solar1 A0", stock=[{"iron": 2, "carbon": 1}, {}])
    click(app, "yard cruiser")
    assert app.banner == "Still needed: 1 Hydrogen and 1 Silicon."
    click(app, "yard solar", "A0")
    app.pick("Build Solar Ship #2 at Cinder (A0) for 2 Iron")
    assert stock(app.game) == {"carbon": 1}


@pytest.mark.parametrize(
    ("first", "move", "warning"),
    [
        (None, "end", "2 ships have yet to move or act"),
        (None, "swap goal2", "2 ships have yet to move or act"),
        ("move solar2 B2", "rewind solar1", "will lose its action"),
        ("mine solar1", "build-solar A1 iron iron", "You would score Hoard"),
    ],
)
def test_a_wasteful_move_is_questioned(app, first, move, warning):
    sit(app, "solar1 A0, solar2 B3", goals=[["hoard", "raid"], []], stock=[{"iron": 2}, {}])
    if first:
        app.click_move(first)
        app.settle()
    hands.by_mouse(app, move)
    assert warning in app.words()
