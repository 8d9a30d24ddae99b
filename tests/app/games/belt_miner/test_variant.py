"""The window shows and plays the components in hand."""

from random import Random

import pytest
from msgspec.structs import replace

from app.games.belt_miner.art import Gem
from app.games.belt_miner.game_ui import GAME_UI
from app.games.belt_miner.geometry import centre
from app.play.new_games import default_table
from app.shell.dialogs.rules_pages import read_topics
from app.toolkit.pictures import icon
from engine.games.belt_miner.components import MAX_CARD_VALUE
from engine.games.belt_miner.events import HazardRolled
from engine.games.belt_miner.model import Cause
from tests.app.driver import new_game
from tests.engine.games.belt_miner.extremes import eager_move
from tests.engine.games.belt_miner.tables import (
    asteroid,
    cell,
    piece,
    refinery,
    ship,
    token,
)
from tests.engine.games.belt_miner.variants import CHANGED, EXAMPLE
from tests.engine.variants import random_games

WHOLE_BOARD = CHANGED | {"board": {}}


def test_a_variant_is_played_by_mouse_on_its_own_board(app):
    app.play(new_game("human", "greedy", components=CHANGED, seed=2))
    assert set(app.table.layout.spots) == set(app.game.components.cells)
    assert app.table.layout.under(centre(cell("I9"))) == []
    assert not app.table.stage.sceneRect().contains(centre(cell("I1")))
    random = Random(0)
    while app.game.result is None and app.game.view(0).round < 4:
        app.click_move(eager_move(app.game, random))
        app.settle()
    assert "Round 3" in app.log


def test_the_tooltips_give_the_numbers_in_hand(seat):
    things = ship(1, "driller1", "E9"), ship(1, "hauler1", "E11", disabled=True), asteroid("M9")
    app = seat(*things, token("black-hole", "I13"), components=WHOLE_BOARD)
    assert "moves 5 hexes" in app.hover("E9")
    assert "repairs it for 2 ore" in app.hover("E11")
    assert "a refinery loses 4 health" in app.hover("M9")
    assert "lost on a roll of 4, 5 or 6" in app.hover("I13")
    assert "Moved 0/4" in app.words()
    assert app.table.build_buttons.repair.iconText() == "Repair\n2 ore"


def test_the_odds_follow_the_strengths(seat):
    things = ship(1, "scout1", "I9"), ship(2, "scout1", "I8"), ship(2, "hauler1", "J9")
    app = seat(*things, refinery(2, "H10"), components=WHOLE_BOARD)
    app.click("I9")
    assert "42% chance to destroy a scout. Neither side adds" in app.hover("I8")
    assert "58% chance to disable a hauler. The attacker adds 1" in app.hover("J9")
    assert "8% chance that the refinery loses 2 health. The defender adds 3" in app.hover("H10")


def test_the_dice_statistics_follow_the_hazards():
    components = new_game("human", "human", components=CHANGED).components
    roll = HazardRolled(piece(1, "scout1"), cell("I9"), Cause.BLACK_HOLE, 1, struck=False)
    assert GAME_UI.luck(roll, components)[1].chance == 0.5


def rules(components, **options):
    record = replace(default_table("belt-miner"), components=components, options=options)
    return " ".join(f"{p.name}. {p.text}" for each in read_topics(record) for p in each.parts)


@pytest.mark.parametrize(
    ("printed", "changed"),
    [
        ("Scout: range 4, price 2", "Scout: range 2, price 4"),
        ("fly up to 3 hexes", "fly 1 hex"),
        ("Move up to 3 different", "Move up to 4 different"),
        ("5 small asteroids, 12 debris fields", "1 small asteroid, 6 debris fields"),
        ("has 217 hexes.", "has 122 hexes. Any gap"),
        ("14 cards, worth 27 ore", "10 cards, worth 33 ore"),
        ("scout: 72%. The attacker adds 2", "scout: 42%. Neither side adds anything"),
        ("black hole: 33%", "black hole: 50%"),
        ("costs the refinery 3 health", "costs the refinery 4 health"),
        ("It costs 1 ore.", "It costs 2 ore."),
        ("first player with 11 ore", "first player with 18 ore"),
    ],
)
def test_the_rules_pages_follow_the_components(printed, changed):
    before, after = rules(None), rules(CHANGED)
    assert (printed in before, changed in before) == (True, False)
    assert (printed in after, changed in after) == (False, True)


def test_the_rules_pages_give_an_option_that_overrules_a_component():
    assert "Hauler: range 3, price 2" in rules(CHANGED, hauler_cost=2)


def test_every_picture_of_the_rules_can_be_painted_for_any_variant(qapp):
    games = [new_game("human", "human", components=each) for each in (EXAMPLE, CHANGED)]
    pictures = {Gem(value + 1) for value in range(MAX_CARD_VALUE)}
    for game in [*games, *random_games("belt-miner", 6)]:
        pictures |= set(GAME_UI.illustrations(game.components).values())
    assert not any(icon(picture).pixmap(32).isNull() for picture in pictures)
