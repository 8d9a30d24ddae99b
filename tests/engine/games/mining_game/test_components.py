from collections import Counter

import pytest

from engine import GameFileError
from engine.games.mining_game.board import KIND, PRICE, SPACES
from engine.games.mining_game.cards import AMOUNT, COPIES, EFFECT
from engine.games.mining_game.components_reader import FILE, load_components
from engine.games.mining_game.model import Effect, Kind
from engine.games.mining_game.notation import SPACE_WORDS
from tests.engine.playing import assert_one_line


def test_the_board_has_70_spaces_of_which_11_are_events():
    assert (SPACES, KIND.count(Kind.EVENT)) == (70, 11)


@pytest.mark.parametrize(("site", "steps"), [("kemi", 1), ("pampalo", 7), ("kevitsa", 18)])
def test_a_product_pays_3000_and_500_for_each_step_to_its_buyer(site, steps):
    assert PRICE[SPACE_WORDS.number(site)] == 3000 + 500 * steps


def test_the_event_deck_has_its_24_cards():
    deck = Counter()
    for effect, amount, copies in zip(EFFECT, AMOUNT, COPIES, strict=True):
        deck[effect, amount] += copies
    assert deck == {
        (Effect.INCOME, 1000): 5, (Effect.INCOME, 2000): 3, (Effect.FINE, 1000): 3,
        (Effect.EXTRA_TURN, 0): 3, (Effect.MISSED_TURN, 0): 2, (Effect.LOST_PERMIT, 0): 2,
        (Effect.REROLL, 0): 2, (Effect.MEMBERSHIP, 0): 4,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("places = [", "places = [[", "mining-game.toml: "),
        ('id = "turku"', 'id = "aalto"', 'places: "aalto" is given twice'),
        ('kind = "office"', 'kind = "port"', "places: there must be 5 of the kind port"),
        ('kind = "office"', 'kind = "castle"', 'places: "castle" is unknown'),
        ('buyer = "kotka"', 'buyer = "kokkola"', "the buyer of luikonlahti must be a port"),
        ('buyer = "tornio"', 'buyer = "oslo"', "kemi must be a refinery or a port"),
        ('kind = "office"', 'kind = "office", buyer = "pori"', "tukes has no Product"),
        ('end = "pampalo"', 'end = "oslo"', 'roads: there is no place "oslo"'),
        ('end = "pampalo"', 'end = "museum"', "two different places"),
        ('end = "pampalo"', 'end = "sandvik"', "given twice"),
        ('start = "pampalo"', 'start = "kemi"', "a way round the Museum"),
        ("steps = 5", "steps = 0", "steps: Expected `int` >="),
        ("amount = 2000, ", "", "events: metal-prices: an income or a fine has an amount"),
        ('effect = "reroll"', 'effect = "extra-turn"', "one kind of reroll card"),
        ("copies = 3", "copies = 3, colour = 1", "unknown field"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, old, new, cause):
    path = tmp_path / FILE.name
    path.write_text(FILE.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(GameFileError, match=cause) as caught:
        load_components(path)
    assert_one_line(caught.value)
