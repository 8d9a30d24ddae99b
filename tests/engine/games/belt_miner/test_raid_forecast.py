"""The figures of raids, and of a refinery's dangers, against enumeration of the rules."""

from collections import Counter
from fractions import Fraction

import pytest

from engine import Game
from engine.games.belt_miner.events import Damaged, Destroyed, Disabled
from engine.games.belt_miner.forecast import Forecast
from engine.games.belt_miner.refinery_forecast import refinery_danger
from tests.engine.games.belt_miner.futures import end_the_round, futures, happenings
from tests.engine.games.belt_miner.tables import (
    asteroid,
    cell,
    debris,
    game_file,
    piece,
    refinery,
    ship,
    table,
    token,
)

WIN, FAIL = [6, 1], [1, 6]


def raids(file, dice=()):
    """Each way that a round can go if every rival attacks I9, and its defender picks the best odds.

    A fight is either won or failed, and is weighted by the odds that its choice gives.
    """
    game = Game.from_json(file | {"luck": file["luck"] | {"dice": list(dice)}, "moves": ["end"]})
    chance, rolled = Fraction(1), 0
    while game.result is None and game.view(None).turn:
        choices = game.referee.choices()
        fights = [c for c in choices if c.target == cell("I9") or c.move.startswith("defend")]
        choice = min(fights, key=lambda each: each.odds[0].chance, default=None)
        game.play(choice.move if choice else "end")
        if choice and not game.view(None).attacked:
            if rolled == len(dice):
                yield from raids(file, [*dice, *WIN])
                yield from raids(file, [*dice, *FAIL])
                return
            odds = choice.odds[0].chance
            chance *= odds if dice[rolled : rolled + 2] == WIN else 1 - odds
            rolled += 2
    yield chance, game


HAULER, DRILLER = ship(1, "hauler1", "I9"), ship(1, "driller1", "I9")
SCOUTS = [ship(2, f"scout{n}", at) for n, at in enumerate(("I12", "I6", "F9", "L9"), 1)]
RAIDS = {
    "alone": ([HAULER, SCOUTS[0]], {}, "13/18"),
    "escorted": ([HAULER, DRILLER, SCOUTS[0]], {}, "1/6"),
    "two raiders": ([HAULER, DRILLER, *SCOUTS[:2]], {}, "11/36"),
    "only three may move": ([HAULER, DRILLER, *SCOUTS], {}, "91/216"),
    "two rivals": ([HAULER, SCOUTS[0], ship(3, "scout1", "I6")], {"players": 3}, "299/324"),
    "a teammate guards": (
        [ship(3, "driller1", "I9"), HAULER, SCOUTS[0]],
        {"players": 4, "team_size": 2},
        "1/6",
    ),
    "salvage ends the game": (
        [HAULER, DRILLER, *SCOUTS[:2]],
        {"options": {"salvage": 1}, "ore": [2, 11]},
        "11/36",
    ),
}


@pytest.mark.parametrize("scene", RAIDS)
def test_the_chances_of_a_raid_are_those_of_the_rules(scene):
    things, fields, chance = RAIDS[scene]
    file = game_file(*things, **fields)
    raid = Forecast(Game.from_json(file).view(0), piece(1, "hauler1")).danger(cell("I9")).raid
    beaten, harmed, over = Counter(), 0, 0
    for share, game in raids(file):
        # A raider that advances may be beaten in its turn, which is no loss to the defenders.
        losses = [e for e in happenings(game, Disabled | Destroyed) if e.piece.owner != 1]
        beaten.update({event.piece: share for event in losses})
        harmed += share * bool(losses)
        over += share * bool(game.result)
    assert (dict(raid.beaten), raid.chance, raid.decisive) == (beaten, harmed, over)
    assert raid.chance == Fraction(chance)


def test_no_rival_raids_after_the_last_round():
    view = table(ship(2, "hauler1", "I9"), ship(1, "scout1", "I11"), turn=2, round=60).view(1)
    assert Forecast(view, piece(2, "hauler1")).danger(cell("I9")).raid.raiders == ()


SIEGES = {
    "an asteroid": (3, [asteroid("I10")]),
    "it survives one": (4, [asteroid("I10")]),
    "equals both strike": (6, [asteroid("I10"), asteroid("I8", "S")]),
    "debris adds to it": (4, [asteroid("I10"), debris("I8", "S"), debris("H9", "S")]),
    "off a planet": (2, [asteroid("I10", "S"), token("planet", "I11")]),
    "the dwarf": (3, [token("white-dwarf", "I8"), ship(1, "hauler1", "I7"), asteroid("I10")]),
}


@pytest.mark.parametrize("roll", ["once", "each"])
@pytest.mark.parametrize("scene", SIEGES)
def test_the_dangers_to_a_refinery_are_those_of_the_rules(scene, roll):
    health, things = SIEGES[scene]
    file = game_file(refinery(1, "I9", health=health), *things, options={"drift_roll": roll})
    view, lost, struck = Game.from_json(file).view(0), 0, 0
    for chance, game in futures(file, end_the_round):
        lost += chance * any(e.piece == piece(1, "refinery1") for e in happenings(game, Destroyed))
        struck += chance * bool(happenings(game, Damaged))
    danger = refinery_danger(view, view.refineries[0])
    assert (danger.loss(health), danger.drift) == (lost, struck)
    assert struck


def test_raids_and_the_drift_may_destroy_a_refinery_only_together():
    file = game_file(refinery(1, "I9", health=4), asteroid("I10"), *SCOUTS[1:3])
    lost = sum(
        chance / 3
        for colour in ("red", "green", "blue")
        for chance, game in raids(file | {"luck": {"drift": [colour]}})
        if happenings(game, Destroyed)
    )
    view = Game.from_json(file).view(0)
    assert refinery_danger(view, view.refineries[0]).loss(4) == lost == Fraction(11, 108)
