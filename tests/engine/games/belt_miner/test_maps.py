"""Tokens that a map fixes, and maps from a seed."""

import json
from collections import Counter
from hashlib import sha256
from itertools import product

import pytest
from msgspec.structs import replace

from engine import Game
from engine.editions import EDITIONS, edition_at, on_top
from engine.errors import GameFileError
from engine.games.belt_miner.board_reader import BoardError
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import ASTEROIDS, Terrain
from engine.games.belt_miner.named_maps import named_maps, on_map
from engine.games.belt_miner.options import QUADRANTS
from engine.games.belt_miner.random_map import random_map
from engine.games.belt_miner.referee import GAME_TYPE
from engine.games.belt_miner.symmetry import FOR_PLAYERS
from tests.engine.games.belt_miner.deals import SUPPLY
from tests.engine.games.belt_miner.tables import cell
from tests.engine.variants import play_through

FIXED = {"I9": "black-hole", "J7": "big-asteroid"}  # only J7 is an anchor


def with_fixed(fixed, seed=0, **board):
    tokens = [{"kind": kind, "at": at} for at, kind in fixed.items()]
    return Game.new("belt-miner", 2, components={"board": {"fixed": tokens, **board}}, seed=seed)


def kinds_in(position):
    return {token["at"]: token["kind"] for token in position["tokens"]}


def test_fixed_tokens_come_from_the_supply_and_the_rest_are_dealt():
    deals = [kinds_in(with_fixed(FIXED, seed).position()) for seed in range(3)]
    for deal in deals:
        assert FIXED.items() <= deal.items()
        assert Counter(deal.values()) == SUPPLY
    assert deals[0] != deals[1]


def test_only_fixed_tokens_lie_face_up_in_the_set_up():
    shown = {each.cell: each.terrain for each in with_fixed(FIXED).view(0).tokens}
    face_up = {where: terrain for where, terrain in shown.items() if terrain is not None}
    assert face_up == {cell("I9"): Terrain.BLACK_HOLE, cell("J7"): Terrain.BIG_ASTEROID}


def test_a_rival_imagines_the_fixed_tokens_where_they_are():
    state = with_fixed(FIXED).knowledge()
    deals = [kinds_in(GAME_TYPE.position_of(state.imagined(0, seed))) for seed in range(3)]
    assert all(FIXED.items() <= deal.items() for deal in deals)
    assert all(Counter(deal.values()) == SUPPLY for deal in deals)
    assert deals[0] != deals[1]


def test_a_fixed_asteroid_is_not_scanned_yet_and_its_game_reopens():
    game = with_fixed(FIXED)
    while game.view(None).setting_up:
        assert Game.from_json(game.to_json()).view(0) == game.view(0)
        game.play(game.legal_moves()[0])
    assert not any(token.seen_by for token in game.view(0).tokens)


def test_a_deal_must_have_the_fixed_tokens_in_place():
    file = with_fixed(FIXED).to_json()
    file["components"] = {"board": {"fixed": [{"kind": "planet", "at": "I9"}]}}
    with pytest.raises(GameFileError, match=r"luck\.deal: in the set-up, I9 must hold the token"):
        Game.from_json(file)


def test_a_fixed_token_off_the_board_goes_back_to_the_supply():
    deal = kinds_in(with_fixed({"I9": "black-hole"}, missing=["I9"]).position())
    assert "I9" not in deal
    assert Counter(deal.values()) == SUPPLY


def test_a_fixed_asteroid_makes_anchors_needless():
    game = with_fixed({"I9": "big-asteroid"}, anchors=[])
    assert kinds_in(game.position()) == {"I9": "big-asteroid"}


@pytest.mark.parametrize(
    ("fixed", "board", "message", "hexes"),
    [
        (
            {"I9": "black-hole", "I8": "black-hole"},
            {},
            "fixes 2, but tokens.black-hole is only 1",
            "I9 I8",
        ),
        ({}, {"missing": ["I2", "J1", "H2"]}, '"I1" is cut off', "I1"),
        ({"I2": "planet"}, {"quadrants": [["I2"], [], [], ["I16"], [], []]}, "no room", "I2"),
    ],
)
def test_a_fault_of_the_board_names_its_hexes(fixed, board, message, hexes):
    with pytest.raises(BoardError, match=message) as caught:
        with_fixed(fixed, **board)
    assert caught.value.cells == set(map(cell, hexes.split()))


@pytest.mark.parametrize("players", range(2, 7))
def test_a_random_map_is_playable_and_the_same_from_every_seat(players):
    for seed in (-1, 0, 1, 2**70):
        game = Game.new("belt-miner", players, components=random_map(seed, players))
        board, seats = game.components, QUADRANTS.defaults[players]
        for motion in FOR_PLAYERS[players]:
            assert set(map(motion.cell, board.cells)) == set(board.cells)
            assert set(map(motion.cell, board.anchors)) == set(board.anchors)
            assert {motion.cell(at): kind for at, kind in board.fixed.items()} == board.fixed
            for at in board.cells:
                own = board.quadrant_of[at]
                assert board.quadrant_of[motion.cell(at)] == (own and motion.quadrant(own))
        assert {motion.quadrant(1) for motion in FOR_PLAYERS[players]} >= set(seats)
    play_through(game, 30)


def test_random_maps_differ_in_size_shape_and_where_the_ore_lies():
    boards = [GAME_TYPE.components(random_map(seed, 2)) for seed in range(16)]
    ore = [[at for at, kind in each.fixed.items() if kind in ASTEROIDS] for each in boards]
    reach = [sum(distance(at, CENTRE) for at in cells) / len(cells) for cells in ore if cells]
    assert len({each.cells for each in boards}) > 12
    assert min(len(each.cells) for each in boards) < 100 < 190 < max(len(e.cells) for e in boards)
    assert min(reach) < 2.5 < 5 < max(reach)


@pytest.mark.parametrize("named", named_maps(), ids=lambda named: named.id)
def test_a_named_map_can_be_played_in_each_edition_at_each_of_its_tables(named):
    for edition, players in product(EDITIONS, named.tables):
        game = Game(on_map(edition_at("belt-miner", edition, players), named.components))
        assert game.components.cells == GAME_TYPE.components(named.components).cells
    play_through(game, 30)


def test_a_map_replaces_the_whole_of_another_and_nothing_else():
    base = replace(with_fixed(FIXED).record(), luck={})
    base = on_top(base, {}, {"repair_price": 3})
    board = Game(on_map(base, {"board": {"radius": 7}, "repair_price": 5})).components
    assert (len(board.cells), board.fixed, board.repair_price) == (169, {}, 3)


def test_a_seed_always_gives_the_same_map():
    text = json.dumps([random_map(7, players) for players in range(2, 7)])
    assert sha256(text.encode()).hexdigest()[:12] == "fd887711e714"
