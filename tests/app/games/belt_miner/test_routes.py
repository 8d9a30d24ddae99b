"""Sending a ship to a far hex."""

from PySide6.QtCore import Qt

from app.games.belt_miner.art import Waypoint
from app.games.belt_miner.move_draft import MoveDraft
from engine.game import Game
from engine.games.belt_miner.hexes import hex_name
from tests.app.games.belt_miner.hands import cell_under
from tests.app.screens import finish_layout
from tests.engine.games.belt_miner.tables import (
    asteroid,
    cell,
    game_file,
    piece,
    ship,
    table,
    token,
)

HAULER = ship(1, "hauler1", "I9")


def stops(app):
    marks = [each for each in app.table.stage.sprites if isinstance(each.picture, Waypoint)]
    return {each.picture.number: hex_name(cell_under(each.pos())) for each in marks}


def send(app, origin, destination):
    app.click(origin)
    app.click(destination)
    app.table.point(None)


def next_turn(app):
    app.session.pause(False)
    finish_layout()  # a button that has just come back has no width until then
    app.click_move("end")
    app.settle()


def planned(name, destination, *things):
    route = MoveDraft(table(*things).view(0), ()).route(piece(1, name), cell(destination))
    return [hex_name(stop) for stop in route.stops]


def test_a_route_goes_as_far_as_it_can_at_once():
    assert planned("hauler1", "I14", HAULER) == ["I11", "I13", "I14"]


def test_a_route_stops_clear_of_drift_hazards_and_scouts():
    assert "I11" not in planned("hauler1", "I13", HAULER, asteroid("H12", "NE"))
    assert "I13" not in planned("hauler1", "I15", HAULER, token("black-hole", "H14"))
    assert "I11" not in planned("hauler1", "I13", HAULER, ship(2, "scout1", "I15"))


def test_a_risky_destination_in_range_is_entered_at_once():
    assert planned("hauler1", "I11", HAULER, asteroid("H12", "NE")) == ["I11"]


def test_a_route_to_a_refinery_ends_beside_it():
    assert planned("hauler1", "K1", ship(1, "hauler1", "K6")) == ["K4", "K2"]


def test_a_route_is_offered_each_turn_and_ends_on_arrival(seat):
    app = seat(HAULER)
    send(app, "I9", "I14")
    assert (stops(app), app.game.history) == ({1: "I11", 2: "I13", 3: "I14"}, [])
    app.key("G")
    next_turn(app)
    assert app.banner == "Hauler 1 is bound for I14. Press G to move it to I13."
    app.click("I13")
    next_turn(app)
    app.push("Hauler 1: on to I14")
    assert (app.game.history[-1].move, stops(app)) == ("move hauler1 I14", {})
    app.key("Ctrl+Z")
    assert stops(app) == {1: "I14"}
    app.key("G")
    next_turn(app)
    app.click_move("move hauler1 I12")
    assert stops(app) == {}


def test_a_route_is_set_and_cancelled_by_keys_or_by_its_menu(seat):
    app = seat(HAULER)
    for key in ("N", "Down", "Down", "Down", "Return", "Up", "Up"):
        app.key(key)
    assert stops(app) == {1: "I11", 2: "I12"}
    app.key("Del")
    assert stops(app) == {}
    app.click("I14")
    app.click("I14", Qt.MouseButton.RightButton)
    app.pick("Cancel the route of hauler 1")
    assert app.table.draft.destinations == {}


def test_a_destination_drifts_with_its_asteroid(seat):
    app = seat(ship(1, "driller1", "I5"), asteroid("I12", "S"), drift=["green"])
    send(app, "I5", "I12")
    next_turn(app)
    assert app.table.draft.destinations == {piece(1, "driller1"): cell("I13")}


def test_a_new_ship_does_not_inherit_the_route_of_a_wreck(seat):
    app = seat(HAULER, asteroid("I8", "S"), drift=["green"])
    send(app, "I9", "I14")
    next_turn(app)
    app.click_move("build hauler K2")
    assert stops(app) == {}


def test_a_route_outlives_the_screen_but_not_the_game(seat):
    app = seat(HAULER)
    send(app, "I9", "I13")
    before = app.table
    app.services.settings.change(theme="light")
    app.wait_until(lambda: app.table is not before)
    app.settle()
    assert stops(app) == {1: "I11", 2: "I13"}
    assert stops(seat(HAULER)) == {}


def test_nobody_else_sees_a_route_at_a_shared_screen(open_app):
    app = open_app(secrets="peek")
    app.play(Game.from_json(game_file(HAULER, ship(2, "hauler1", "C9"))))
    send(app, "I9", "I13")
    assert (stops(app), app.table.route_bar.isVisible()) == ({}, False)
    assert "I13" not in app.words() + app.hover("I9")
    app.session.peek(True)
    assert stops(app) == {1: "I11", 2: "I13"}
    app.session.peek(False)
    finish_layout()  # a button that has just come back has no width until then
    app.click_move("end")
    app.settle()
    app.session.peek(True)
    assert stops(app) == {}
