"""Where the things of Time Miners are drawn, and that all can be pointed at."""

from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt

from app.games.time_miners.ages import outline_of
from app.games.time_miners.art import Pointer
from app.games.time_miners.click_targets import parse_place
from app.games.time_miners.geometry import MIDDLE, NAME_Y, PLANETOID, centre
from app.games.time_miners.ship_positions import place_ships
from app.table.geometry import span, towards
from engine import Game
from engine.games.time_miners.events import Piece
from tests.app import hands
from tests.app.games.time_miners.sitting import (
    assert_lit_places_can_be_clicked,
    at,
    click,
    sit,
)
from tests.engine.games.time_miners import extremes
from tests.engine.games.time_miners.tables import COMPONENTS, WORDS
from tests.engine.games.time_miners.variants import LARGEST, SMALL


def test_a_trail_follows_the_planetoid_that_carried_the_ship_on(app):
    sit(app, "solar1 A1")
    for move in "move solar1 A0", "rewind solar1":
        app.game.play(move)
    trails = app.table.trails([event for step in app.game.history for event in step.events])
    assert span(trails[-1][1][-1], centre(COMPONENTS, WORDS.points.number("A3"))) < 1


def test_ships_ride_their_planetoid_all_the_way(app):
    sit(app, "solar1 D1", "solar1 D1")
    keys = ("planetoid", WORDS.planetoids.number("mist")), Piece(0, 0), Piece(1, 0)
    globe, *ships = (app.table.sprites.get(key) for key in keys)
    start = globe.at
    app.game.play("mine solar1")
    timeline = app.table.animate(app.game.history[0].events, app.game.view(0), own_turn=True)
    for beat in timeline.beats:
        beat.update(0.5)
    assert span(globe.at, start) > 60
    assert all(span(ship.at, globe.at) < 60 for ship in ships)


@pytest.mark.parametrize("changes", [None, SMALL, LARGEST], ids=["printed", "small", "largest"])
def test_every_point_is_drawn_in_its_own_age_and_no_other(changes):
    components = Game.new("time-miners", 2, components=changes).components
    outlines = [outline_of(components, age) for age in range(4)]
    for point in range(1, components.point_count):
        where = centre(components, point) - MIDDLE
        inside = [each.containsPoint(where, Qt.FillRule.OddEvenFill) for each in outlines]
        assert inside == [age == components.age_of[point] for age in range(4)]


def test_every_ship_of_four_whole_fleets_on_one_point_can_be_clicked(app):
    app.play(Game.from_json(extremes.crowd(2)))
    app.key("Return")
    spots = app.table.layout.spots
    assert all(app.table.bounds.contains(spot.box) for spot in spots.values())
    for place in app.table.selection.ahead(()):
        assert spots[place].box.contains(hands.uncovered(app.table, place))


def test_a_full_table_draws_every_ship_and_every_dial(app):
    app.play(Game.from_json(extremes.crowd(1)))
    app.key("Return")
    view = app.table.view
    drawn = Counter(getattr(sprite.picture, "name", "") for sprite in app.table.stage.sprites)
    assert drawn["time_miners/rewind"] == len(view.shiftable) > 1
    assert all(ship.piece in app.table.layout.looks for ship in view.ships)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("names", ["D0 C0 B0", "D4 C3", "D1 C1 D2"])
def test_ships_on_neighbouring_planetoids_stand_apart_and_on_the_table(names, count):
    points = [WORDS.points.number(name) for name in names.split()]
    discs = [
        disc
        for each in place_ships(COMPONENTS, dict.fromkeys(points, count), points).values()
        for disc in each
    ]
    for one, other in combinations(discs, 2):
        assert dist(one[:2], other[:2]) > 0.85 * (one.radius + other.radius)
    assert all(min(disc[:2]) > disc.radius and max(disc[:2]) < 1000 - disc.radius for disc in discs)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_ships_leave_the_name_of_their_planetoid_clear(count):
    for point in range(1, COMPONENTS.point_count):
        at = centre(COMPONENTS, point)
        for disc in place_ships(COMPONENTS, {point: count}, [point])[point]:
            letters = ((at.x() + x, at.y() + NAME_Y) for x in range(-24, 25, 8))
            assert all(dist(disc[:2], letter) > disc.radius + 3 for letter in letters)


def test_a_ship_beside_its_planetoid_points_at_it_and_no_badge_hides_the_element(app):
    sit(app, "solar1 A0, solar2 A0, solar3 A0", "solar1 A0, solar2 A0")
    middle = centre(COMPONENTS, WORDS.points.number("A0"))
    looks = [app.table.layout.looks[ship.piece] for ship in app.table.view.ships]
    tips = [
        look.at + towards(part.picture.angle, part.height / 2)
        for look in looks
        for part in look.parts
        if isinstance(part.picture, Pointer)
    ]
    assert tips
    assert all(span(tip, middle) < PLANETOID for tip in tips)
    for look in looks:
        badge = look.at + QPointF(look.parts[-1].x, look.parts[-1].y)
        assert span(badge, middle) > span(look.at, middle)


@pytest.mark.parametrize("name", ["B3", "ship 2 solar1"])
def test_a_point_that_a_rivals_ship_hides_is_reached_by_a_click_on_either(app, name):
    sit(app, "corvette1 B4", "solar1 B3")
    click(app, "ship 1 corvette1")
    assert at(app, "B3")
    app.click(app.table.layout.spots[parse_place(name, COMPONENTS)].at)
    assert app.game.history[0].move == "move corvette1 B3"


@pytest.mark.parametrize("components", [None, SMALL, LARGEST], ids=["printed", "small", "largest"])
@pytest.mark.parametrize("spread", [2, 6, 40])
@pytest.mark.long
def test_however_ships_crowd_every_lit_place_is_found_at_its_middle(app, components, spread):
    file, random = extremes.crowd(1, components), Random(spread)
    names = Game.from_json(file).components.vocabulary.points.names
    file["position"]["ships"] = file["position"]["ships"][:: 2 if components is LARGEST else 1]
    for ship in file["position"]["ships"]:
        ship["at"] = random.choice(names[:spread])
    app.play(Game.from_json(file))
    app.key("Return")
    assert_lit_places_can_be_clicked(app.table)
