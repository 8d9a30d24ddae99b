"""What a choice promises, against what playing it does."""

from fractions import Fraction
from random import Random

import pytest

from engine import Game
from engine.games.belt_miner.events import Advanced, Banked, Drilled, Fought, Loaded, Moved, Scanned
from engine.games.belt_miner.moves import Verb
from tests.engine.games.belt_miner.extremes import crowd, eager_move
from tests.engine.games.belt_miner.futures import EVERY_DIE, futures
from tests.engine.games.belt_miner.tables import debris, events, game_file, play, refinery, ship

ATTACK = "attack scout1 I10 I9"
SCOUT = ship(1, "scout1", "I11")


def choice_of(game, move):
    return next(choice for choice in game.referee.choices() if choice.move == move)


def share_won(file, *moves):
    outcomes = futures(file, lambda game: play(game, *moves), EVERY_DIE)
    return sum(chance for chance, game in outcomes if events(game, Fought)[0].won)


@pytest.mark.parametrize(
    ("target", "options", "wins"),
    [
        (ship(2, "scout1", "I9"), {}, 26),
        (ship(2, "hauler1", "I9"), {}, 26),
        (ship(2, "driller1", "I9"), {}, 6),
        (refinery(2, "I9"), {}, 6),
        (refinery(2, "I9"), {"refinery_defence": 4}, 1),
    ],
)
def test_the_odds_of_an_attack_are_its_share_of_the_36_rolls(target, options, wins):
    file = game_file(SCOUT, target, options=options)
    (odds,) = choice_of(Game.from_json(file), ATTACK).odds
    assert odds.chance == share_won(file, ATTACK) == Fraction(wins, 36)


def test_an_attack_on_a_stack_has_the_odds_of_each_defence_the_worst_first():
    file = game_file(SCOUT, ship(2, "hauler1", "I9"), ship(2, "driller1", "I9"))
    game = Game.from_json(file)
    defences = ("defend driller1", "defend hauler1")
    shares = [share_won(file, ATTACK, defence) for defence in defences]
    assert [odds.chance for odds in choice_of(game, ATTACK).odds] == shares
    game.play(ATTACK)
    assert [choice_of(game, defence).odds[0].chance for defence in defences] == shares


@pytest.mark.parametrize(
    ("things", "advances"),
    [
        ([ship(2, "hauler1", "I9")], True),
        ([ship(2, "hauler1", "I9"), ship(4, "hauler1", "I9", disabled=True)], True),
        ([ship(2, "hauler1", "I9"), ship(3, "hauler1", "I9")], True),
        ([ship(2, "hauler1", "I9"), ship(4, "hauler1", "I9")], False),
        ([ship(2, "hauler1", "I9"), debris("I9")], False),
        ([refinery(2, "I9", health=2)], False),
        ([refinery(2, "I9", health=1)], True),
    ],
)
def test_a_winner_may_advance_where_nothing_is_left_to_bar_it(things, advances):
    game = Game.from_json(game_file(SCOUT, *things, players=4, team_size=2, dice=[6, 1]))
    assert choice_of(game, ATTACK).may_advance == advances
    assert bool(events(play(game, ATTACK), Advanced)) == advances


def played(game, choice):
    """On a copy, with dice that win."""
    file = game.to_json()
    copy = Game.from_json(
        file | {"position": file["snapshot"], "moves": [], "luck": {"dice": [6, 1]}}
    )
    play(copy, choice.move)
    if choice.verb == Verb.ATTACK and len(choice.odds) > 1:
        play(copy, copy.legal_moves()[0])
    return copy


@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 100), marks=pytest.mark.long)])
def test_a_choice_tells_what_playing_it_does(seeds):
    met = set()
    for seed in seeds:
        random, game = Random(seed), Game.from_json(crowd(seed))
        while game.result is None and len(game.history) < 14:
            flights = [choice for choice in game.referee.choices() if choice.route]
            kinds = {
                (c.verb, c.scans, c.drills, bool(c.loads), bool(c.banks), c.may_advance): c
                for c in random.sample(flights, len(flights))
            }
            for choice in kinds.values():
                after = played(game, choice)
                if choice.verb == Verb.ATTACK:
                    assert choice.may_advance == bool(events(after, Advanced))
                    continue
                told = choice.scans, choice.drills, choice.loads, choice.banks
                loads, banks = (sum(e.value for e in events(after, k)) for k in (Loaded, Banked))
                assert told == (
                    len(events(after, Scanned)),
                    bool(events(after, Drilled)),
                    loads,
                    banks,
                )
                assert choice.route == events(after, Moved)[0].route
                met |= {index for index, value in enumerate(told) if value}
            game.play(eager_move(game, random))
    assert met == {0, 1, 2, 3}
