"""What a player who cannot see the board is told of it."""

import re

import pytest
from PySide6.QtCore import QObject

from app.games.belt_miner.narration import narrate
from app.games.belt_miner.selections import Selected
from app.play.seating import players_of
from app.table.interface import Tone
from engine.game import Game
from engine.games.belt_miner.hexes import hex_name
from tests.app.games.belt_miner.test_showing import eventful_games
from tests.app.games.reading import show, table_of
from tests.engine.games.belt_miner.tables import (
    asteroid,
    cell,
    debris,
    game_file,
    ore,
    piece,
    play,
    refinery,
    ship,
    token,
)

NAMES = ("Ann", "Rex", "Cy", "Di")


def game_of(*things, **fields):
    file = game_file(*things, **fields)
    return Game.from_json(file | {"seats": [{"name": name} for name in NAMES[: file["players"]]]})


@pytest.fixture
def laid(qapp):
    """Lays a position on a table without a window."""
    owner = QObject()

    def lay(*things, **fields):
        game = game_of(*things, **fields)
        table = table_of(game, owner)
        show(table, game)
        return table

    return lay


def texts(lines):
    return [line.text for line in lines]


def test_a_description_names_the_hex_then_what_is_there_and_then_the_move(laid):
    table = laid(ship(1, "hauler1", "I9"), ore("I8", 3), asteroid("I7", "S"))
    assert texts(table.describe(cell("I9")))[:2] == ["I9: Ann's hauler 1", "It is ready to move."]
    table.select(Selected(piece(1, "hauler1")).way())
    assert texts(table.describe(cell("I8"))) == [
        "I8: 3 loose ore",
        "Move hauler 1 to I8 and load 3 ore",
        "33% risk of being lost to the next drift.",
    ]
    for place in map(cell, ("I7", "I9", "I10", "I14", "K1", "A9")):
        lines = [*table.preview(place), *table.describe(place)]
        assert lines[0].text.startswith(f"{hex_name(place)}: ")


def test_the_stops_of_a_route_are_told_where_they_lie(laid):
    table = laid(ship(1, "hauler1", "I9"))
    table.select(Selected(piece(1, "hauler1")).way())
    assert "The route takes 3 moves." in texts(table.describe(cell("I14")))
    table.offers_at(cell("I14"), None, every=False)[0].take()
    assert "This is stop 2 on the route of hauler 1 to I14." in texts(table.describe(cell("I13")))


def test_the_list_of_pieces_has_everything_once_with_its_hex(laid):
    ships = ship(1, "hauler1", "K3", cargo=2), ship(2, "scout1", "I9", disabled=True)
    belt = asteroid("K9"), asteroid("K5", card=3, seen_by=[1]), debris("E9"), token("planet", "M9")
    lines = laid(*ships, *belt, token("black-hole", "E12")).pieces()
    assert [
        line.text if line.tone is Tone.HEADING else hex_name(line.places[0]) for line in lines[:-1]
    ] == [
        *("Ann's pieces", "K1", "K3", "Rex's pieces", "G17", "I9", "Loose ore", "C7"),
        *("Asteroids", "K5", "K9", "Hazards", "E12", "Debris fields", "E9", "Planets", "M9"),
        "Unseen ore cards",
    ]
    assert lines[2].text.startswith("Hauler 1 on K3. It carries 2 ore. It is ready to move.")
    assert lines[9].text.startswith(
        "Medium asteroid on K5. Holds 3 ore. Ann has scanned it. "
        "That is 4 hexes from your refinery. It drifts north-west to J5 on red"
    )


def test_the_lists_keep_a_rivals_scan_secret(laid):
    tables = [laid(asteroid("I9", card=card, seen_by=[2])) for card in (2, 4)]
    assert tables[0].pieces() == tables[1].pieces()
    assert "Rex has scanned it." in " ".join(texts(tables[0].pieces()))


def test_threats_come_gravest_first(laid):
    drifting = ship(1, "driller1", "E9"), asteroid("E10"), ship(1, "driller2", "A11")
    raided = ship(1, "hauler1", "I9"), ship(2, "scout1", "I11")
    home = refinery(1, "K3", health=3), asteroid("K4")
    lines = laid(
        *drifting, *raided, *home, ship(2, "hauler1", "G15", cargo=3), ore=[2, 9]
    ).threats()
    assert texts(lines[:4]) == [
        "The game may end soon",
        "Rex needs only 3 more ore to win.",
        "Rex's hauler 1 on G15 carries 3 ore.",
        "Your pieces in danger",
    ]
    assert [hex_name(line.places[0]) for line in lines[4:]] == ["K3", "I9", "E9"]
    assert "An asteroid may drift in from K4" in lines[4].text
    assert "Rex's scout 1 (I11) can attack here. 72% risk" in lines[5].text
    assert lines[6].text == "Driller 1 on E9. 33% risk of being lost to the next drift."


def test_nothing_threatens_on_a_calm_board(laid):
    assert laid(ship(1, "hauler1", "I9"), ship(2, "hauler1", "I11"), ore=[11, 7]).threats() == []


def test_a_team_is_near_winning_only_if_all_its_members_are(laid):
    assert laid(players=4, team_size=2, ore=[0, 8, 7, 3]).threats() == []
    near = laid(players=4, team_size=2, ore=[0, 9, 0, 6]).threats()
    assert texts(near[1:]) == ["Team B needs only 2 more ore to win."]


def test_out_of_turn_the_threats_are_still_the_viewers(laid):
    table = laid()
    game = game_of(ship(1, "hauler1", "I9"), ship(2, "hauler1", "I8"), asteroid("I10"), turn=2)
    table.show(game.view(0), ())
    assert [line.places for line in table.threats()[1:]] == [(cell("I9"),)]


def test_every_move_names_its_piece_and_hex_and_tells_its_effect_and_risk(laid):
    fleet = ship(1, "scout1", "I9"), ship(1, "scout2", "I9"), ship(1, "driller1", "I8")
    others = ship(1, "hauler1", "E9", disabled=True), ship(2, "hauler1", "I11")
    table = laid(*fleet, *others, asteroid("H9", "SE", card=3, seen_by=[1]))
    bindings = table.selection.bindings
    assert len({each.deed for each in bindings.values()}) == len(bindings)
    for move, binding in bindings.items():
        named = re.findall(r"[A-Q]\d+|scout|driller|hauler", move)
        assert binding.details, move
        assert all(name in binding.deed for name in named), move
    assert texts(bindings["move driller1 H9"].details)[0].startswith(
        "Medium asteroid on H9. Holds 3"
    )
    assert "33% risk" in texts(bindings["move scout1 I8"].details)[0]
    assert texts(bindings["attack scout2 I10 I11"].details)[0].startswith("72% chance")
    assert texts(bindings["repair hauler1"].details) == ["It costs 1 ore."]
    assert any(
        line.startswith("Scout 1 and scout 2 on I9.") for line in texts(bindings["end"].details)
    )


def test_each_move_is_narrated_with_the_hexes_where_it_happened():
    for game, moves in eventful_games():
        for step in play(game, *moves).history:
            lines = narrate(step.events, players_of(game.seats), game.components)
            told = " ".join(texts(lines))
            assert told.isascii()
            for line in lines:
                named = {*re.findall(r"[A-Q]\d+", told)} & {*map(hex_name, line.places)}
                assert named or not line.places, line.text


def test_a_rivals_scan_and_attack_tell_where_its_scout_went():
    things = ship(1, "scout1", "I7"), ship(2, "driller1", "I10"), asteroid("J8")
    game = play(game_of(*things, dice=[1, 6]), "attack scout1 I9 I10")
    events = [event.as_seen_by(1) for event in game.history[-1].events]
    assert texts(narrate(events, players_of(game.seats), game.components)) == [
        "Ann moved scout 1 to I9.",
        "Ann's scout 1 attacked Rex's driller 1 on I10 and failed, 1 to 6+2.",
        "Ann's scout 1 scanned the asteroid on J8.",
    ]


def test_the_buttons_for_building_say_what_they_do_and_cost(laid):
    buttons = laid().build_buttons
    tiles = list(buttons.tiles.values())
    assert [tile.accessibleName() for tile in tiles[:2]] == ["Build a scout", "Build a driller"]
    assert tiles[1].accessibleDescription().startswith("It costs 3 ore.")
    assert tiles[1].accessibleDescription().endswith("your refinery loses 1 health.")
