"""Crowded and extreme positions, and playing them both interpreted and compiled.

Run as a program, it plays them all; the test of the bounds-checked build does that.
"""

from random import Random

from engine import Game
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.position_writer import position_json
from engine.kernel.native import load_position
from tests.engine.games.belt_miner.tables import (
    DECK,
    FACINGS,
    HEXES,
    asteroid,
    debris,
    game_file,
    ore,
    refinery,
    ship,
    token,
    within,
)
from tests.engine.games.belt_miner.variants import TABLES
from tests.engine.playing import random_move

FLEET = [f"{kind}{number}" for kind in ("scout", "driller", "hauler") for number in range(1, 11)]
SIZES = ("small", "medium", "big")
RIM = sorted(set(HEXES) - within(7, "I9"))


def crowd(seed):
    """Everything at close quarters, often at the rim, so that the rare rules come up."""
    random = Random(seed)
    players, team_size = random.choice(TABLES)
    area = sorted(within(4, random.choice(sorted(HEXES))))
    spots = random.sample(area, 17)
    cards = random.sample(DECK, 6)
    things = [token(kind, spots.pop()) for kind in ("planet", "black-hole", "white-dwarf")]
    things += [asteroid(spots.pop(), random.choice(FACINGS), SIZES[n % 3]) for n in range(8)]
    things += [debris(random.choice(area), random.choice(FACINGS)) for _ in range(3)]
    things += [ore(random.choice(area), value) for value in cards]
    for seat in range(1, players + 1):
        things.append(refinery(seat, spots.pop()))
        things += [ship(seat, name, random.choice(area)) for name in random.sample(FLEET, 7)]
    options = {"drift_roll": random.choice(["once", "each"]), "ore_goal": 60, "quiet_limit": 4}
    piles = [random.randrange(9) for _ in range(players)]
    seats = {"players": players, "team_size": team_size}
    return game_file(*things, **seats, options=options, ore=piles, spare=False) | {"seed": seed}


def _fullest(places):
    """180 ships, 12 refineries, 32 tokens and 14 cards, taking these hexes in turn."""
    spots = (places * 232)[:232]
    things = [asteroid(spots.pop(), FACINGS[n % 6], SIZES[n % 3]) for n in range(14)]
    things += [token(kind, spots.pop()) for kind in ("black-hole", "white-dwarf")]
    things += [debris(spots.pop(), FACINGS[n % 6]) for n in range(16)]
    things += [refinery(seat, spots.pop(), n) for seat in range(1, 7) for n in (1, 2)]
    things += [ship(seat, name, spots.pop()) for seat in range(1, 7) for name in FLEET]
    return game_file(*things, players=6, spare=False, options={"drift_roll": "each"})


def _most_moves():
    """Ten scouts amid rivals on every third hex, which leave all the others open."""
    lattice = [name for name, (q, r) in HEXES.items() if (q - r) % 3 == 1]
    targets = sorted(within(5, "I9") & set(lattice))
    things = [ship(1, name, "I9") for name in FLEET]
    things += [ship(2 + n % 5, FLEET[n // 5], at) for n, at in enumerate(targets)]
    return game_file(*things, players=6, ore=[7] * 6)


def _last_ship():
    """The 180th ship is yet to be built, and sorts before all the others."""
    fleets = [ship(seat, name, f"I{seat + 5}") for seat in range(1, 7) for name in FLEET]
    fleets.remove(ship(1, "driller1", "I6"))
    return game_file(*fleets, players=6) | {"moves": ["build driller K2"]}


def _last_card(last, *things, **fields):
    """Thirteen cards are where `things` and `fields` put them, and the fourteenth is `last`."""
    return game_file(last, ship(1, "driller1", "I10"), *things, spare=False, **fields)


def _all_loose():
    cards = [ore("I9", value) for value in DECK[1:]]
    return _last_card(asteroid("I9"), *cards) | {"moves": ["move driller1 I9"]}


def _all_lost():
    """Whatever the colour, the last asteroid drifts into a black hole."""
    holes = [token("black-hole", at) for at in ("H9", "I8", "J8")]
    lost = [{"value": value} for value in DECK[1:]]
    return _last_card(asteroid("I9", card=1), *holes, lost_cards=lost) | {"moves": ["end"] * 2}


def _longest_ranges():
    """The crowd of targets again, with the largest ranges that are not refused together."""
    ships = {"scout": {"range": 5}, "driller": {"range": 5}, "hauler": {"range": 5}}
    return _most_moves() | {"components": {"ships": ships}}


def _largest_supply():
    """48 tokens and 30 cards, each of the highest value."""
    tokens = {"small-asteroid": 10, "medium-asteroid": 10, "big-asteroid": 10}
    components = {"tokens": tokens, "ore_cards": [6] * 30, "refinery": {"health": 12}}
    spots = sorted(within(4, "I9"))
    things = [asteroid(spots.pop(), FACINGS[n % 6], SIZES[n % 3]) for n in range(30)]
    things += [debris(spots.pop(), FACINGS[n % 6]) for n in range(18)]
    things += [ship(1 + n % 2, name, spots[n % 2]) for n, name in enumerate(FLEET)]
    return game_file(*things, components=components, spare=False, options={"ore_deck": "rich"})


EXTREMES = {
    "fullest board": _fullest(sorted(HEXES)),
    "fullest rim": _fullest(RIM),
    "most moves": _most_moves(),
    "longest ranges": _longest_ranges(),
    "largest supply": _largest_supply(),
    "last ship": _last_ship(),
    "all cards loose": _all_loose(),
    "all cards lost": _all_lost(),
    "largest numbers": game_file(players=4, team_size=2, ore=[999, 999, 0, 0], round=60),
}


def eager_move(game, random):
    """Random play seldom mines, so often take a move that does."""
    position = game.position()
    rocks = {entry["at"] for entry in position["tokens"] if "asteroid" in entry["kind"]}
    wanted = {entry["at"] for entry in position["loose_ore"]}
    for entry in position["refineries"]:
        if entry["owner"] == position["turn"]:
            wanted |= within(1, entry["at"])
    mining = [
        move
        for move in sorted(game.legal_moves())
        if move.startswith("move") and move.split()[2] in (wanted if "hauler" in move else rocks)
    ]
    return random.choice(mining) if mining and random.random() < 0.5 else random_move(game, random)


def position_in(state):
    position = Position()
    load_position(position, state.memory(), state.components)
    return position


def _in_any_order(position):
    lists = ("tokens", "loose_ore", "lost_cards")
    return position | {field: sorted(position.get(field, []), key=str) for field in lists}


def play_both_ways(game, seed, moves):
    """Play on in the referee and in the search's state, which must agree after every move.

    The game must have no scripted luck left, since the search knows only the seed's.
    """
    random, state = Random(seed), game.referee.state()
    for _ in range(moves):
        assert sorted(state.legal_moves()) == sorted(game.referee.legal_moves())
        if game.result:
            break
        state.imagined(game.to_move, seed).decision()
        move = eager_move(game, random)
        state.play(game.referee.parse(move))
        game.play(move)
        assert _in_any_order(position_json(position_in(state))) == _in_any_order(game.position())
    return game


def play_extreme(file):
    """The file's own moves are the extreme ones, so the search's state must make them too."""
    game = Game.from_json(file | {"moves": []})
    for move in file.get("moves", []):
        game.referee.state().play(game.referee.parse(move))
        game.play(move)
    return play_both_ways(game, 0, 30)


def main():
    for extreme in EXTREMES.values():
        play_extreme(extreme)
    for number, (players, team_size) in enumerate(TABLES):
        play_both_ways(Game.from_json(crowd(number)), number, 50)
        play_both_ways(Game.new("belt-miner", players, team_size=team_size), number, 50)
