"""The danger figures against enumeration of the rules."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from engine import Game
from engine.games.belt_miner.events import Destroyed
from engine.games.belt_miner.forecast import Forecast
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.model import Cause
from tests.engine.games.belt_miner.extremes import SIZES, crowd
from tests.engine.games.belt_miner.futures import end_the_round, futures, happenings
from tests.engine.games.belt_miner.tables import (
    FACINGS,
    asteroid,
    cell,
    debris,
    game_file,
    ore,
    piece,
    ship,
    token,
    within,
)


def enumerated(file, moves, own):
    def act(game):
        for move in moves:
            game.play(move)
        end_the_round(game)

    losses = Counter()
    for chance, game in futures(file, act):
        for event in happenings(game, Destroyed):
            losses[event.cause] += chance * (event.piece == own)
    drift = losses[Cause.ASTEROID] + losses[Cause.DEBRIS]
    return losses[Cause.BLACK_HOLE], losses[Cause.WHITE_DWARF], drift


def checked_loss(file, name, at, *moves):
    """The forecast for the ship of the seat in turn, which the moves take to that hex."""
    game = Game.from_json(file)
    own = piece(game.to_move + 1, name)
    danger = Forecast(game.view(game.to_move), own).danger(cell(at))
    assert (danger.black_hole, danger.white_dwarf, danger.drift) == enumerated(file, moves, own)
    return danger.loss


DWARF = "white-dwarf"
SCENES = {
    "one asteroid": ([asteroid("I10")], "1/3", "1/3"),
    "equals bounce": ([asteroid("I10"), asteroid("I8", "S")], "0", "4/9"),
    "the larger stays": ([asteroid("I10"), asteroid("I8", "S", "big")], "1/3", "5/9"),
    "a small one slips between equals": (
        [asteroid("I10"), asteroid("I8", "S"), asteroid("J9", "NW", "small")],
        "1/3",
        "17/27",
    ),
    "two fields of debris": ([debris("I10"), debris("I10", "NE")], "2/3", "5/9"),
    "off a planet": ([asteroid("I10", "S"), token("planet", "I11")], "1/3", "1/3"),
    "the hole, then the drift": ([token("black-hole", "I8"), asteroid("I10")], "5/9", "5/9"),
    "a rival tempts the dwarf too": ([token(DWARF, "I8"), ship(2, "scout1", "I7")], *["11/36"] * 2),
    "the hole may take the rival first": (
        [token(DWARF, "I8"), ship(2, "scout1", "I7"), token("black-hole", "I6")],
        *["7/27"] * 2,
    ),
    "a blast takes the asteroid": (
        [asteroid("I10"), token(DWARF, "I11"), ship(2, "scout1", "I12")],
        *["5/18"] * 2,
    ),
    "a blast takes the planet that would turn it": (
        [
            asteroid("I10", "S"),
            token("planet", "I11"),
            token(DWARF, "I12"),
            ship(2, "scout1", "I13"),
        ],
        *["5/18"] * 2,
    ),
}


@pytest.mark.parametrize("roll", ["once", "each"])
@pytest.mark.parametrize("scene", SCENES)
def test_the_chance_of_losing_a_scout_is_that_of_the_rules(scene, roll):
    things, once, each = SCENES[scene]
    file = game_file(ship(1, "scout1", "G9"), *things, options={"drift_roll": roll})
    loss = checked_loss(file, "scout1", "I9", "move scout1 I9")
    assert loss == Fraction(once if roll == "once" else each)


def test_the_asteroid_that_a_driller_cracks_is_no_danger_to_it():
    file = game_file(ship(1, "driller1", "G9"), asteroid("I9"), asteroid("I10"))
    assert checked_loss(file, "driller1", "I9", "move driller1 I9") == Fraction(1, 3)


def test_no_drift_follows_the_last_round():
    file = game_file(ship(1, "scout1", "I9"), asteroid("I10"), round=60)
    assert checked_loss(file, "scout1", "I9") == 0


def test_a_ship_yet_to_be_built_has_its_danger():
    file = game_file(asteroid("K3"))
    danger = Forecast(Game.from_json(file).view(0), piece(1, "hauler1")._replace(number=0))
    expected = enumerated(file, ["build hauler K2"], piece(1, "hauler1"))
    assert (0, 0, danger.danger(cell("K2")).drift) == expected == (0, 0, Fraction(1, 3))


@pytest.mark.parametrize(("defender", "loss"), [("scout1", "1/6"), ("hauler1", "11/36")])
def test_a_scout_that_advances_meets_only_the_rolls_of_what_survives(defender, loss):
    ships = ship(1, "scout1", "I11"), ship(2, defender, "I9")
    file = game_file(*ships, token(DWARF, "I8"), dice=[6, 1])
    assert checked_loss(file, "scout1", "I9", "attack scout1 I10 I9") == Fraction(loss)


def huddle(random):
    """A few things round one hex, which may be at the rim but is far from every refinery."""
    middle = random.choice(["I9", "I9", "E5", "M13"])
    close = sorted(within(1, middle) - {middle})
    drifters = random.sample(close, 3)
    spots = random.sample(sorted(within(2, middle) - {middle, *drifters}), 6)
    things = [
        asteroid(at, random.choice(FACINGS), random.choice(SIZES[:2]))
        if random.random() < 0.7
        else debris(at, random.choice(FACINGS))
        for at in drifters
    ]
    fixed = dict(zip(("planet", "black-hole", DWARF), spots, strict=False))
    things += [token(kind, at) for kind, at in fixed.items() if random.random() < 0.7]
    beside_dwarf = sorted(within(1, fixed[DWARF]) - {middle, *drifters, *fixed.values()})
    things += [ship(random.randint(1, 3), "hauler2", at) for at in beside_dwarf[:1]]
    turn, name = random.randint(1, 3), random.choice(["scout1", "scout1", "driller1", "hauler1"])
    things.append(ship(turn, name, random.choice([middle, spots[-1]])))
    things.append(ore("Q5", 1))  # out of any blast, so that the belt is never exhausted
    options = {"drift_roll": random.choice(["once", "each"])}
    return game_file(*things, players=3, turn=turn, options=options), name, middle


@pytest.mark.parametrize(
    "seeds", [range(30), pytest.param(range(30, 1000), marks=pytest.mark.long)]
)
def test_the_dangers_of_random_scenes_are_those_of_the_rules(seeds):
    losses = set()
    for seed in seeds:
        random = Random(seed)
        file, name, middle = huddle(random)
        game = Game.from_json(file)
        moves = [move for move in game.legal_moves() if move.startswith(f"move {name}")]
        near = [move for move in moves if move.split()[2] in within(1, middle)]
        (home,) = (entry["at"] for entry in file["position"]["ships"] if entry["id"] == name)
        if home == middle or not near:
            losses.add(checked_loss(file, name, home))
        else:
            move = f"move {name} {middle}"
            move = move if move in near else random.choice(near)
            losses.add(checked_loss(file, name, move.split()[2], move))
    assert len(losses) > 6


def attackers(position, table, turn, at):
    """The scouts that have a legal attack on the hex, were it this seat's turn."""
    fresh = {key: position[key] for key in ("refineries", "ships", "tokens", "loose_ore")}
    fresh["ships"] = [entry | {"moved": False} for entry in fresh["ships"]]
    moves = map(str.split, Game.from_json(table | {"position": fresh | turn}).legal_moves())
    return {move[1] for move in moves if move[0] == "attack" and move[3] == at}


@pytest.mark.parametrize("seed", range(6))
def test_the_scouts_in_reach_are_those_with_a_legal_attack(seed):
    file = crowd(seed)
    start = Game.from_json(file)
    view = start.view(0)
    rivals = [seat + 1 for seat, side in enumerate(view.sides) if side != view.sides[0]]
    moves = [choice for choice in start.referee.choices() if choice.move.startswith("move")]
    for choice in Random(seed).sample(moves, 5):
        after = Game.from_json(file | {"moves": [choice.move]}).position()
        expected = {
            piece(seat, name)
            for seat in rivals
            for name in attackers(after, file, {"turn": seat}, hex_name(choice.cell))
        }
        assert set(Forecast(view, choice.piece).danger(choice.cell).raid.raiders) == expected
