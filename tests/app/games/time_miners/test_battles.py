"""Battles on the table of Time Miners."""

import pytest

from app.games.time_miners.click_targets import parse_place
from tests.app.games.time_miners.sitting import at, buttons, click, on_screen, sit
from tests.engine.games.time_miners.tables import COMPONENTS


def test_after_one_victim_the_rest_can_be_spared(app):
    sit(app, "cruiser1 B0", "corvette1 B0, corvette2 B0, solar1 D4")
    click(app, "ship 2 corvette1")
    assert "Hold fire" in buttons(app)
    click(app, "fighter 2 corvette1")
    assert "Spare the rest" in buttons(app)


def test_a_battle_is_previewed_and_both_humans_pick_their_victims(app):
    sit(app, "cruiser1 B0, solar1 B0", "corvette1 B0, solar1 B0", rival="human")
    app.key("Return")
    tooltip = app.hover(at(app, "ship 2 corvette1"))
    assert all(
        text in tooltip for text in ("2 against 1", "destroy 1 Corvette", "lose 1 Solar Ship")
    )
    click(app, "ship 2 corvette1", "fighter 2 solar1")
    assert "under attack" in app.banner
    assert "Flagship" not in on_screen(app)
    assert all(text in on_screen(app) for text in ("0 of 2 left", "Strength 1"))
    click(app, "fighter 1 cruiser1")
    assert app.banner == "Destroying this ship takes Strength 2, and you have 1 left."
    assert "whole Strength of one armed ship" in app.hover(at(app, "fighter 1 solar1"))
    assert "Destroying" not in app.hover(at(app, "fighter 2 corvette1"))
    click(app, "fighter 1 solar1")
    assert "Ann's Solar Ship #1 was destroyed at B0." in app.log


@pytest.mark.parametrize(("starting_ships", "is_told"), [(1, False), (2, True)])
def test_an_attacker_is_told_if_the_victim_would_be_replaced(app, starting_ships, is_told):
    options = {"starting_ships": starting_ships}
    sit(app, "corvette1 B0, solar1 A0, solar2 A0", "solar1 B0, solar2 A1", options=options)
    assert ("replaced free" in app.hover(at(app, "ship 2 solar1"))) == is_told


def test_a_victim_that_lies_under_the_panel_of_its_battle_is_picked_on_the_panel(app):
    crowd = "solar1 B2, solar2 B2, corvette2 B2"
    sit(app, "battleship1 B2", crowd)
    app.click_move("attack B2 seat2")
    app.settle()
    assert parse_place("ship 2 corvette2", COMPONENTS) not in app.table.layout.spots
    click(app, "fighter 2 corvette2")
    assert app.game.history[-1].move == "destroy corvette2"
