"""A file's luck in a position's streams, and the deck that draws from one."""

import pytest

from engine import GameFileError
from engine.core.luck import DIE, Luck
from engine.core.notation import Words
from engine.files.record import Record
from engine.kernel.deck import NO_CARD, Deck, cards_in, draw_card, shuffle_in
from engine.kernel.luck import Stream, draw, roll_die

COLOURS = Words(["red", "green"])


def luck_of(seed=0, **lists):
    return Luck(Record(format=1, game="any", players=2, seed=seed, luck=lists))


def deck_of(luck, *cards):
    deck = Deck()
    luck.attach("cards", deck.luck, range(10))
    for card in cards:
        shuffle_in(deck, card)
    return deck


def test_outcomes_come_from_the_file_and_then_from_the_seed_and_all_are_listed():
    luck, dice, drift = luck_of(dice=[6], drift=["green", "red"]), Stream(), Stream()
    luck.attach("dice", dice, DIE)
    luck.attach("drift", drift, COLOURS)
    assert (roll_die(dice), draw(drift, 2)) == (6, 1)
    second = roll_die(dice)
    assert luck.listed() == {"dice": [6, second], "drift": ["green", "red"]}
    assert dice.key != drift.key


def test_an_unknown_word_is_refused_with_its_list():
    with pytest.raises(GameFileError, match=r'^luck\.drift: "blue" is unknown'):
        luck_of(drift=["blue"]).attach("drift", Stream(), COLOURS)


def test_a_file_may_have_only_the_lists_that_the_game_attaches_or_keeps():
    luck = luck_of(deal=[1], first=2)
    luck.keep("deal", [1])
    with pytest.raises(GameFileError, match='unknown field "first"'):
        luck.check()
    luck.keep("first", None)
    luck.check()
    assert luck.listed() == {"deal": [1]}


def test_what_a_file_gives_is_checked_and_saved_again_unless_the_game_keeps_another():
    luck = luck_of(first=2, deal=[1])
    given = luck.given("first", int), luck.given("deal", list[int]), luck.given("goals", list[str])
    assert given == (2, [1], None)
    luck.keep("deal", [1, 4])
    assert luck.listed() == {"first": 2, "deal": [1, 4]}
    with pytest.raises(GameFileError, match=r"^luck\.first: Expected `str`"):
        luck.given("first", str)


def test_a_deck_gives_each_of_its_cards_once_in_an_order_that_follows_the_seed():
    orders = set()
    for seed in range(40):
        deck = deck_of(luck_of(seed), 0, 9, 9)
        orders.add(tuple(draw_card(deck) for _draw in range(4)))
    assert orders == {(0, 9, 9, NO_CARD), (9, 0, 9, NO_CARD), (9, 9, 0, NO_CARD)}


def test_a_recorded_card_that_the_deck_lacks_gives_way_to_one_that_it_holds():
    luck = luck_of(cards=[3, 3])
    deck = deck_of(luck, 3, 5, 5)
    assert (draw_card(deck), draw_card(deck), cards_in(deck)) == (3, 5, [5])
    assert luck.listed() == {"cards": [3, 5]}
    with pytest.raises(GameFileError, match=r"^luck\.cards\[1\]: "):
        luck.check()
