from collections import Counter
from random import Random

import pytest

from engine import Game
from engine.games.belt_miner.events import Scanned
from engine.games.belt_miner.view import view_of
from tests.engine.games.belt_miner.deals import FIRST, SECOND, deal, dealt
from tests.engine.games.belt_miner.extremes import crowd, eager_move, position_in
from tests.engine.games.belt_miner.tables import asteroid, events, play, ship, table, token

TEAMS = {"players": 4, "team_size": 2}
OUTSIDERS = pytest.mark.parametrize("seat", [1, 3, None], ids=["rival", "other rival", "onlooker"])


def scanned(value, *things):
    luck = {"cards": [value], "drift": ["green"]}
    game = table(ship(1, "scout1", "I12"), asteroid("I10"), *things, **luck, **TEAMS)
    return play(game, "move scout1 I11")


def told(game, seat):
    """All that a seat is ever given."""
    return game.view(seat), [e.as_seen_by(seat) for step in game.history for e in step.events]


def imagined(game, seat, seed):
    return position_in(game.referee.state().imagined(seat, seed))


@OUTSIDERS
def test_a_scanned_value_is_hidden_from(seat):
    assert told(scanned(2), seat) == told(scanned(4), seat)
    assert events(scanned(4), Scanned)[0].as_seen_by(seat).value is None


@pytest.mark.parametrize("seat", [0, 2], ids=["scanner", "teammate"])
def test_a_scanned_value_is_shown_to(seat):
    assert scanned(2).view(seat) != scanned(4).view(seat)
    assert events(scanned(4), Scanned)[0].as_seen_by(seat).value == 4


@OUTSIDERS
def test_a_card_that_is_lost_face_down_stays_hidden_from(seat):
    two, four = (play(scanned(value, token("black-hole", "I9")), *["end"] * 4) for value in (2, 4))
    assert four.position()["lost_cards"] == [{"value": 4, "seen_by": [1, 3]}]
    assert told(two, seat) == told(four, seat)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_everyone_knows_who_has_seen_a_card(seat):
    views = [table(asteroid("I9", card=2, seen_by=by), players=3).view(seat) for by in ([], [3])]
    assert views[0] != views[1]


@pytest.mark.parametrize("seat", [1, None])
def test_cargo_is_public(seat):
    two, four = (table(ship(1, "hauler1", "I9", cargo=value), deck=[]) for value in (2, 4))
    assert two.view(seat) != four.view(seat)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_the_tokens_are_hidden_from_everyone_until_all_have_placed(seat):
    turned = [entry | {"facing": "SW"} for entry in deal(J3="black-hole", L3="planet")]
    one, other = dealt(), dealt(tokens=turned)
    for move in (*FIRST, *SECOND):
        assert told(one, seat) == told(other, seat)
        assert one.legal_moves() == other.legal_moves()
        assert one.knowledge().memory() == other.knowledge().memory()
        one.play(move)
        other.play(move)
    assert one.view(seat) != other.view(seat)


def test_a_rival_is_given_neither_an_unseen_card_nor_the_seed():
    two, four = (play(scanned(value), "end").to_json() for value in (2, 4))
    given = [Game.from_json(file).knowledge().memory() for file in (two, four | {"seed": 9})]
    assert given[0] == given[1]


def test_resampling_keeps_seen_cards_and_draws_the_others_from_all_unseen_ore():
    cards = asteroid("I5", card=3, seen_by=[1]), asteroid("I9", card=4, seen_by=[2])
    game = table(*cards, deck=[1, 1], lost_cards=[{"value": 2, "seen_by": [2]}])
    worlds = [imagined(game, 0, seed) for seed in range(200)]
    assert {world.tokens[0].card for world in worlds} == {3}
    guesses = Counter(world.tokens[1].card for world in worlds)
    assert guesses == pytest.approx({1: 100, 2: 50, 4: 50}, abs=20)


def test_resampling_in_the_set_up_deals_the_same_hexes_anew():
    one, other = (imagined(dealt(), 0, seed).tokens for seed in (1, 2))
    assert [item.cell for item in one] == [item.cell for item in other]
    assert [item.terrain for item in one] != [item.terrain for item in other]
    assert sorted(item.terrain for item in one) == sorted(item.terrain for item in other)


@pytest.mark.parametrize("seed", range(6))
def test_resampling_leaves_every_seats_view_unchanged(seed):
    game, random = Game.from_json(crowd(seed)), Random(seed)
    while game.result is None and len(game.history) < 40:
        game.play(eager_move(game, random))
        seat = random.randrange(len(game.seats))
        assert view_of(imagined(game, seat, seed), seat, [1, 2, 3, 4]) == game.view(seat)
