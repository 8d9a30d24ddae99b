"""Seeded random changes of any game's components, and playing the ones that are accepted.

A game may add `sensible(random)` in its own variants.py. Without one, only the printed components
are damaged.
"""

import json
from importlib import import_module
from importlib.util import find_spec
from random import Random

from engine import Game, GameFileError
from engine.files.components import read_printed
from engine.kernel.moves import verb_of
from engine.registry import GAME_TYPES
from tests.engine.playing import assert_one_line

NUMBERS = [-1, 0, 1, 2, 5, 7, 11, 25, 99, 100, 999, 20_000, 2**31, 10**30]
JUNK = [*NUMBERS, None, True, 1.5, "", "3", "x y", "a\nb", [], [0], [30, 30], [[]], {}, {"x": 1}]
ROUNDS = 8


def slots(data):
    """Every list and table in some JSON, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


def damaged(data, random, junk=JUNK):
    """A copy with one value removed, doubled, or replaced by junk or by another of its type."""
    data = json.loads(json.dumps(data))
    everywhere = list(slots(data))
    holder, key = random.choice(everywhere)
    values = [*junk, *(other[each] for other, each in everywhere)]
    alike = [value for value in values if type(value) is type(holder[key])]
    match random.choice(["remove", "double", "junk", "alike", "alike"]):
        case "remove":
            del holder[key]
        case "double" if isinstance(holder, list):
            holder.append(holder[key])
        case "junk":
            holder[key] = random.choice(junk)
        case _:
            holder[key] = json.loads(json.dumps(random.choice(alike)))
    return json.loads(json.dumps(data))


def random_changes(game_id, random):
    module = f"tests.engine.games.{game_id.replace('-', '_')}.variants"
    if find_spec(module) and random.random() < 2 / 3:
        changes = import_module(module).sensible(random)
        return damaged(changes, random) if random.random() < 0.5 else changes
    return damaged(read_printed(game_id), random)


def random_table(game_id, random):
    kind = GAME_TYPES[game_id]
    players = random.choice(list(kind.team_sizes))
    options = {}
    for option in kind.options:
        if option.key == "round_limit":
            options[option.key] = min(option.choices, key=lambda rounds: abs(rounds - ROUNDS))
        elif random.random() < 0.3:
            options[option.key] = random.choice(list(option.choices))
    team_size = random.choice(kind.team_sizes[players])
    return {"players": players, "team_size": team_size, "options": options}


def random_games(game_id, tries):
    """A new game for each try that is accepted. The others must name their field in one line."""
    for seed in range(tries):
        random = Random(seed)
        changes, table = random_changes(game_id, random), random_table(game_id, random)
        try:
            game = Game.new(game_id, components=changes, seed=seed, **table)
        except GameFileError as error:
            assert_names_a_component(error)
        else:
            yield game


def assert_names_a_component(error):
    assert_one_line(error)
    assert str(error).startswith(("components.", "components: ")), error


def _any_move(moves, random):
    verb = random.choice(sorted(set(map(verb_of, moves))))
    return random.choice([move for move in moves if verb_of(move) == verb])


def _resumed(game, position):
    return Game.from_json(game.to_json() | {"position": position, "moves": [], "luck": {}})


def play_through(game, moves=20_000):
    """The referee and the search's state agree for so many moves, and the state then plays on.

    Along the way, the game can be saved, and its positions can be written in a file.
    """
    random, state = Random(0), game.referee.state()
    while game.result is None and len(game.history) < moves:
        legal = sorted(game.referee.legal_moves())
        assert sorted(state.legal_moves()) == legal
        if len(game.history) % 40 == 20:
            seat = game.to_move
            imagined = game.type.position_of(state.imagined(seat, len(game.history)))
            assert _resumed(game, imagined).view(seat) == game.view(seat)
        move = _any_move(legal, random)
        state.play(move)
        game.play(game.referee.spell(move))
    saved = Game.from_json(json.loads(json.dumps(game.to_json())))
    assert saved.position() == game.position()
    assert _resumed(game, game.type.position_of(state)).position() == game.position()
    while (seat := state.to_move()) is not None:
        state = state.imagined(seat, random.getrandbits(32))
        state.decision()
        state.play(_any_move(state.legal_moves(), random))


def play_variants(game_id, tries, moves=60):
    played = 0
    for game in random_games(game_id, tries):  # one at a time, as only so many variants are kept
        play_through(game, moves)
        played += 1
    assert tries / 6 < played < tries
