"""How the coach's moves read and look on this board, and what is chosen for the player."""

import pytest

from app.games.belt_miner.art import Headings
from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.hex_contents import contents
from app.games.belt_miner.move_draft import MoveDraft
from app.table.geometry import span
from app.toolkit.pictures import Tag
from engine.game import Game
from engine.games.belt_miner.hexes import CENTRE, distance
from tests.app.games.belt_miner.hands import cell_under
from tests.engine.games.belt_miner.tables import FACINGS, asteroid, cell, ore, ship, token


def sprites(app, wanted):
    return [each for each in app.table.stage.sprites if each.scene() and wanted(each.picture)]


@pytest.mark.parametrize("facing", FACINGS[::3])
def test_a_hints_tag_lies_in_its_own_hex_and_off_the_drift_marks(seat, facing):
    app, tag = seat(ship(1, "driller1", "I9"), asteroid("I7", facing)), Tag("55%", "green")
    app.table.suggest("move driller1 I7", {"move driller1 I7": tag})
    (pinned,) = sprites(app, lambda picture: picture == tag)
    (rim,) = sprites(app, lambda picture: isinstance(picture, Headings))
    assert cell_under(pinned.pos()) == cell("I7")
    assert all(span(rim.pos() + at, pinned.pos()) > 24 for at, _size in rim.picture.marks())


def test_a_place_gets_one_ghost_however_many_moves_end_there(seat):
    app = seat(ore=[6, 0])
    first, *plan = (f"build {kind} K2" for kind in ("scout", "driller", "hauler"))
    app.table.suggest(first, {}, [app.table.selection.bindings[move] for move in plan])
    there = [each for each in sprites(app, bool) if each.pos() == centre(cell("K2"))]
    assert len(there) == 1


def test_a_plan_does_not_give_the_value_of_a_card_that_it_may_have_guessed(seat):
    table, move = seat(ship(1, "hauler1", "I9"), ore("I8", 3)).table, "move hauler1 I8"
    assert table.selection.bindings[move].deed.endswith("load 3 ore")
    planned = table.binding_in(table.view, list(table.choices.values()), move)
    assert planned.deed == "Move hauler 1 to I8 and load the ore"


def test_a_build_that_costs_health_says_so(seat):
    bindings = seat(ore=[1, 0]).table.selection.bindings
    assert bindings["build driller K2"].deed == "Build a driller on K2, paying 2 health"
    assert bindings["build hauler K2"].deed == "Build a hauler on K2"


def test_a_planet_is_described_with_its_own_picture(seat):
    table = seat(token("planet", "I9"), token("planet", "E9")).table
    for place in map(cell, ("I9", "E9")):
        (look,) = (each for each in table.layout.looks.values() if each.at == centre(place))
        heading = next(contents(table.draft, place, table.players, brief=False))
        assert heading.picture == look.parts[0].picture


@pytest.mark.parametrize("seed", range(12))
def test_place_for_me_keeps_off_the_rim_where_the_first_drift_does_no_harm(seed):
    game = Game.new("belt-miner", 2, edition="tuned", seed=seed)
    site = cautious_placement(MoveDraft(game.view(None), game.referee.choices()))
    assert distance(site.cell, CENTRE) <= 5
