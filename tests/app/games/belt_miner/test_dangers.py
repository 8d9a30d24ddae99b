"""The marks and warnings of a refinery in danger, and the room that badges leave."""

from itertools import product

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsPathItem

from app.games.belt_miner.art import Gem, Headings
from app.games.belt_miner.cautions import cautions
from app.games.belt_miner.layout import lay_out
from app.games.belt_miner.move_draft import MoveDraft
from app.play.seating import players_of
from app.table.geometry import span
from app.toolkit.pictures import Tag
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.game import Game
from tests.app.games.belt_miner.test_showing import tagged
from tests.engine.games.belt_miner.tables import (
    FACINGS,
    asteroid,
    cell,
    debris,
    game_file,
    ore,
    refinery,
    ship,
    table,
)


def warning(move, health, *things, **fields):
    game = table(refinery(1, "K3", health=health), asteroid("K4"), *things, **fields)
    draft = MoveDraft(game.view(0), game.referee.choices())
    (choice,) = (each for each in draft.choices if each.move == move)
    return " ".join(each.details for each in cautions(draft, choice))


def test_a_refinery_in_danger_is_marked_and_named_before_the_turn_ends(seat):
    app = seat(refinery(1, "K3", health=3), asteroid("K4"))
    assert tagged(app, "33%") == ["K3"]
    assert "In all, the refinery has a 33% risk of being destroyed" in app.hover("K3")
    app.key("E")
    assert "Refinery 1 has a 33% risk of being destroyed. A repair would save it." in app.words()


def test_a_repair_is_not_said_to_save_what_it_cannot():
    assert warning("end", 2) == "Refinery 1 has a 33% risk of being destroyed."
    assert "repair" not in warning("end", 3, ore=[0, 0])
    assert warning("end", 4) == ""


def test_emergency_ore_tells_the_risk_that_it_brings():
    assert "rises from 0% to 33%" in warning("build hauler K2", 4, ore=[0, 0])
    assert "rises" not in warning("build hauler K2", 5, ore=[0, 0])


def test_giving_up_the_repair_that_would_save_a_refinery_asks_first():
    wreck = ship(1, "hauler1", "I9", disabled=True)
    assert "cannot repair it" in warning("repair hauler1", 3, wreck)
    assert "cannot repair it" in warning("build scout K2", 3)
    assert warning("build hauler K2", 3) == warning("repair refinery1", 3) == ""


@pytest.mark.parametrize("facing", FACINGS)
def test_no_card_or_tag_lies_on_a_drift_mark(facing):
    dig = debris("I9", facing), ore("I9", 3), ship(1, "driller1", "I9")
    game = table(*dig, asteroid("E9", facing, card=2, seen_by=[1]))
    looks = lay_out(game.view(0), players_of(game.seats)).looks.values()
    parts = [(part, look.at + QPointF(part.x, part.y)) for look in looks for part in look.parts]
    marks = [
        at + mark
        for part, at in parts
        if isinstance(part.picture, Headings)
        for mark, _size in part.picture.marks()
    ]
    badges = [(part, at) for part, at in parts if isinstance(part.picture, Gem | Tag)]
    assert len(marks) == 6
    assert all(span(mark, at) > part.height / 2 + 5 for mark, (part, at) in product(marks, badges))


def test_a_ring_has_the_colour_of_its_owner(app):
    seats = [{"colour": 3}, {"player": "greedy"}]
    app.play(Game.from_json(game_file(ship(1, "hauler1", "I9")) | {"seats": seats}))
    paths = (each for each in app.table.stage.items() if isinstance(each, QGraphicsPathItem))
    pens = {each.pen().color().name() for each in paths}
    assert SEAT_COLOURS[2] in pens
    assert theme().accent not in pens


def test_a_hex_shows_its_name_unless_something_lies_there(seat):
    names = seat(ship(1, "hauler1", "I9")).table._grid.names
    assert (names[cell("K7")].isVisible(), names[cell("I9")].isVisible()) == (True, False)
