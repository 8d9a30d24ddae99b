"""Whatever is done to a file, it is refused with GameError or gives a game that C can play."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import Game, GameError, IllegalMoveError
from engine.games.belt_miner.components_reader import PRINTED
from tests.engine.games.belt_miner.deals import FIRST, dealt
from tests.engine.games.belt_miner.extremes import position_in
from tests.engine.games.belt_miner.tables import (
    asteroid,
    debris,
    game_file,
    play,
    ship,
    table,
    token,
)
from tests.engine.playing import assert_one_line, random_move

THINGS = (
    ship(1, "scout1", "I11"),
    ship(2, "hauler1", "I9", cargo=2),
    ship(2, "driller1", "I9"),
    asteroid("J10", card=3, seen_by=[2]),
    asteroid("A9", "SW", "big"),
    debris("Q1"),
    token("white-dwarf", "H11"),
)
ATTACK = play(table(*THINGS, lost_cards=[{"value": 4, "seen_by": [1]}]), "attack scout1 I10 I9")
SET_UP = play(dealt(quadrants=[1, 4]), *FIRST[:2])
FILES = [
    game_file(*THINGS, dice=[6, 1], drift=["red"], cards=[1], options={"ore_goal": 9})
    | {"moves": ["attack scout1 I10 I9", "defend hauler1", "end", "repair hauler1", "end"]},
    game_file() | {"position": ATTACK.position()},
    ATTACK.to_json() | {"revision": 0, "moves": ["end"]},
    game_file() | {"position": SET_UP.position()},
    SET_UP.to_json() | {"snapshot": None},
]

NUMBERS = st.integers(-1, 7) | st.sampled_from([11, 33, 999, 1000, 2**31, -(2**31), 2**64, 10**40])
WORDS = st.sampled_from(
    "I9 I10 A9 Q9 A1 R9 I18 scout1 scout11 hauler10 refinery2 debris planet black-hole "  # noqa: SIM905
    "small-asteroid NW setup move defend build repaired over rich each end".split()
)
KEYS = st.sampled_from(
    "round turn stage ore deck owner id at health cargo moved disabled card seen_by "  # noqa: SIM905
    "facing value attack deal team_size quadrants last_banked".split()
)
ATOMS = st.one_of(NUMBERS, WORDS, st.booleans(), st.none(), st.floats(), st.text(max_size=8))
VALUES = ATOMS | st.lists(NUMBERS | ATOMS, max_size=7) | st.dictionaries(KEYS, ATOMS, max_size=3)
ROUNDS = pytest.mark.parametrize("examples", [150, pytest.param(10_000, marks=pytest.mark.long)])


def fuzz(examples, strategy, check):
    fixed = settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    fixed(given(strategy)(check))()


def slots(node):
    """Every container in some JSON with each of its keys, but only a few of a long list's."""
    for key in node if isinstance(node, dict) else range(min(len(node), 5)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


@st.composite
def damaged_files(draw):
    file = json.loads(json.dumps(draw(st.sampled_from(FILES))))
    for _ in range(draw(st.integers(1, 2))):
        node, key = draw(st.randoms(use_true_random=True)).choice(list(slots(file)))
        alike = {int: NUMBERS, str: WORDS}.get(type(node[key]), VALUES)
        match draw(st.sampled_from(["alike", "alike", "anything", "remove", "add"])):
            case "alike":
                node[key] = draw(alike)
            case "anything":
                node[key] = draw(VALUES)
            case "remove":
                del node[key]
            case _ if isinstance(node, dict):
                node[draw(KEYS)] = draw(VALUES)
            case _:
                node += [node[key]] * draw(st.sampled_from([1, 14, 200]))
    return file


def assert_in_range(position):
    """Everything that the compiled rules use as an index or a count."""
    seats, cards = range(position.rules.players), range(1, 6)
    assert 2 <= position.rules.players <= 6
    assert position.turn in seats
    assert 0 <= position.moves_made <= 3
    assert all(0 <= pile <= 1100 for pile in position.ore)
    ships, tokens = position.ships[: position.ship_count], position.tokens[: position.token_count]
    loose, lost = position.loose[: position.loose_count], position.lost[: position.lost_count]
    homes = [item for item in position.refineries if item.health]
    assert {item.cell for item in [*ships, *tokens, *loose, *homes]} <= set(PRINTED.cells)
    assert all(item.owner in seats and 1 <= item.number <= 10 for item in ships + homes)
    assert len({(item.owner, item.kind, item.number) for item in ships}) == len(ships)
    assert all(item.facing in range(6) and item.terrain in range(7) for item in tokens)
    held = [item.cargo for item in ships if item.cargo] + [item.value for item in loose + lost]
    held += [item.card for item in tokens if item.card]
    assert set(held) <= set(cards)
    assert min(position.deck) >= 0
    assert len(held) + sum(position.deck) <= 14
    assert sum(position.deck) >= sum(item.terrain <= 2 and not item.card for item in tokens)


def assert_refused_or_sound(load, source):
    try:
        game = load(source)
    except GameError as error:
        assert_one_line(error)
        return
    random = Random(0)
    assert_in_range(position_in(game.referee.state()))
    while game.result is None and len(game.history) < 6:
        assert game.knowledge().legal_moves()
        game.play(random_move(game, random))
    assert Game.from_json(json.loads(json.dumps(game.to_json()))).position() == game.position()


@pytest.mark.parametrize("file", FILES)
def test_the_undamaged_files_open(file):
    assert Game.from_json(file).result is None


@ROUNDS
def test_a_file_with_damaged_fields_is_refused_or_sound(examples):
    fuzz(examples, damaged_files(), lambda file: assert_refused_or_sound(Game.from_json, file))


@ROUNDS
def test_a_file_with_damaged_bytes_is_refused_or_sound(examples, tmp_path):
    def check(damage):
        encoding, place, length, noise = damage
        content = bytearray(json.dumps(FILES[0]).encode(encoding))
        content[place : place + length] = noise
        (tmp_path / "game.json").write_bytes(content)
        assert_refused_or_sound(Game.load, tmp_path / "game.json")

    encodings = st.sampled_from(["utf-8", "utf-16", "utf-16-be"])
    splices = st.integers(0, 1000), st.integers(0, 4), st.binary(max_size=4)
    fuzz(examples // 2, st.tuples(encodings, *splices), check)


@ROUNDS
def test_any_text_is_a_legal_move_or_is_refused(examples):
    def check(parts):
        game = table(*THINGS)
        legal = game.legal_moves()
        with suppress(IllegalMoveError):
            game.play(" ".join(parts))
        assert all(step.move in legal for step in game.history)

    verbs = st.sampled_from(["place", "move", "attack", "defend", "build", "repair", ""])
    pieces = st.sampled_from(["scout", "refinery", "scout1", "scout2", "hauler1", "refinery1"])
    hexes = st.sampled_from(["", "I9", "I10", "I11", "K1", "K2", "A9", "Q1"]) | st.text(max_size=3)
    fuzz(examples // 2, st.tuples(verbs, pieces | WORDS, hexes, hexes), check)
