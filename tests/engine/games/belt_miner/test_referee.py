"""The lists of luck."""

from collections import Counter

import pytest

from engine import Game, GameFileError
from engine.games.belt_miner.events import Fought
from tests.engine.games.belt_miner.deals import deal, dealt
from tests.engine.games.belt_miner.tables import (
    asteroid,
    events,
    game_file,
    loose,
    play,
    ship,
    table,
)

DUEL = ship(1, "scout1", "I10"), ship(2, "driller1", "I9")
DRILLERS = ship(1, "driller1", "I10"), ship(1, "driller2", "I6"), asteroid("I9"), asteroid("I5")


def rolls(seed, *moves, **luck):
    game = Game.from_json(game_file(*DUEL, **luck) | {"seed": seed})
    (fight,) = events(play(game, *moves, "attack scout1 I10 I9"), Fought)
    return fight.attack_die, fight.defence_die


@pytest.mark.parametrize("seed", range(5))
def test_once_a_list_runs_out_an_outcome_depends_only_on_the_seed_and_its_index(seed):
    assert rolls(seed, dice=[3]) == (3, rolls(seed)[1])
    assert rolls(seed, "end", "end") == rolls(seed)


def test_the_seed_gives_fair_dice():
    faces = Counter(die for seed in range(300) for die in rolls(seed))
    assert faces == pytest.approx(dict.fromkeys(range(1, 7), 100), abs=30)


def test_luck_may_go_unused_and_a_save_keeps_it():
    luck = {"dice": [6, 5], "drift": ["red"], "cards": [3]}
    assert table(**luck).to_json()["luck"] == luck


@pytest.mark.parametrize(
    ("luck", "message"),
    [
        ({"dice": [1, 0]}, r"luck\.dice\[1\]: Expected `int` >="),
        ({"dice": [7]}, r"luck\.dice\[0\]: Expected `int` <="),
        ({"drift": ["purple"]}, r'luck\.drift: "purple" is unknown'),
        ({"drift": [1]}, r"luck\.drift\[0\]: Expected `str`"),
        ({"cards": [0]}, r"luck\.cards: no ore card is worth 0"),
        ({"cards": [4, 4, 5]}, r"luck\.cards: no ore card is worth 5"),
        ({"die": [1]}, 'luck: unknown field "die"'),
    ],
)
def test_unused_luck_must_be_in_range(luck, message):
    with pytest.raises(GameFileError, match=message):
        Game.from_json(game_file() | {"luck": luck})


def test_a_card_that_the_deck_lacks_is_an_error_only_when_the_files_moves_draw_it():
    file = game_file(*DRILLERS, cards=[4, 4])
    assert loose(Game.from_json(file | {"moves": ["move driller1 I9"]})) == [("I9", 4)]
    with pytest.raises(GameFileError, match=r"luck\.cards\[1\]: the deck has no such card"):
        Game.from_json(file | {"moves": ["move driller1 I9", "move driller2 I5"]})


def test_in_later_play_the_deck_gives_a_card_in_place_of_one_that_it_lacks():
    game = play(table(*DRILLERS, cards=[4], deck=[2, 2]), "move driller1 I9")
    assert loose(game) == loose(Game.from_json(game.to_json())) == [("I9", 2)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"at": "I9"}, "an anchor of its own"),
        ({"kind": "planet"}, "exactly 32 tokens"),
        ({"card": 1}, "no token may have a card"),
    ],
)
def test_a_deal_is_the_supply_on_the_anchors(change, cause):
    first, *rest = deal()
    with pytest.raises(GameFileError, match=rf"^luck\.deal: .*{cause}"):
        dealt(tokens=[first | change, *rest])
