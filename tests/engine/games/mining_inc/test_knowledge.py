"""What each seat knows of scanned, reordered and mined cards."""

import json
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from engine import Game
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.view import Clue
from tests.engine.games.mining_inc.extremes import EAGER, eager_move
from tests.engine.games.mining_inc.tables import READY, file_of, play, table

SCANNER = {"levels": {"scanner": 3}, "energy": 9}
TOP = {"I": ["silver", "fuel", "scrap", "copper"]}


def worlds(game, seat, count=200):
    state = game.referee.state()
    return [game.type.position_of(state.imagined(seat, seed)) for seed in range(count)]


def tops(game, seat, count, name="I"):
    return {tuple(world["decks"][name][:count]) for world in worlds(game, seat)}


def scanned(rival_scanner=3, seats=2):
    """The first player has seen three cards, and it is the second one's turn."""
    rival = {"levels": {"scanner": rival_scanner, "energy": 4}}
    return play(table(SCANNER, rival, decks=TOP, seats=seats), "scan I", "order 123", "end")


def test_a_scan_is_known_to_the_scanner_alone_but_all_know_that_it_happened():
    game = scanned()
    assert game.view(0).decks[0].cards[:4] == (Kind.SILVER, Kind.FUEL, Kind.SCRAP, None)
    for seat in 1, None:
        assert set(game.view(seat).decks[0].cards) == {None}
        assert game.view(seat).decks[0].seen == ((0, 1, 2), ())
        for step in game.history[:2]:
            assert [event.as_seen_by(seat).kinds for event in step.events] == [None]
    assert tops(game, 0, 3) == {("silver", "fuel", "scrap")}
    assert len(tops(game, 1, 1)) == 9


@pytest.mark.parametrize("order", ["123", "312"])
def test_a_rivals_scan_hides_the_order_but_not_which_cards_they_are(order):
    game = play(scanned(), "scan I", f"order {order}")
    deck = game.view(0).decks[0]
    assert set(deck.cards) == {None}
    assert dict(deck.odds) == dict.fromkeys([Kind.SILVER, Kind.FUEL, Kind.SCRAP], Fraction(1, 3))
    assert {frozenset(top) for top in tops(game, 0, 3)} == {frozenset(TOP["I"][:3])}
    assert len(tops(game, 0, 3)) == 6


def test_a_shallower_scan_leaves_the_deeper_cards_known():
    game = play(scanned(2), "scan I", "order 21")
    assert game.view(0).decks[0].cards[:3] == (None, None, Kind.SCRAP)


def test_a_scan_of_one_card_can_move_nothing():
    assert play(scanned(1), "scan I").view(0).decks[0].cards[0] == Kind.SILVER


def test_a_deeper_scan_mixes_in_a_card_that_was_never_seen():
    odds = dict(play(scanned(4), "scan I", "order 1234").view(0).decks[0].odds)
    assert (odds[Kind.FUEL], odds[Kind.IRON]) == (Fraction(1, 4), Fraction(1, 4) * Fraction(4, 13))


def test_a_scanned_card_is_followed_into_a_rivals_hand():
    game = play(scanned(seats=3), "mine I")
    assert game.view(0).players[1].hand == ((0, Kind.SILVER),)
    assert game.view(2).players[1].hand == ((0, None),)
    assert {tuple(world["players"][1]["hand"]) for world in worlds(game, 0)} == {("silver I",)}
    assert play(game, "sell silver").position()["players"][0].get("clues") is None


def test_a_card_taken_from_a_reordered_three_may_be_any_of_them():
    game = play(scanned(), "scan I", "order 213", "mine I")
    assert Clue(Kind.FUEL, (0, 1), (1,)) in game.view(0).decks[0].clues
    hands = Counter(world["players"][1]["hand"][0] for world in worlds(game, 0))
    assert set(hands) == {"silver I", "fuel I", "scrap I"}
    assert min(hands.values()) > 45


def test_seeing_all_but_one_of_them_gives_away_the_last():
    game = play(scanned(), "scan I", "order 213", "mine I", "use fuel", "end", "mine I")
    assert game.view(0).decks[0].cards[0] == Kind.SCRAP


def test_discarding_one_of_two_like_cards_does_not_betray_the_other():
    def seen(other):
        rival = {"hand": ["gold", "gold", other]}
        game = table(SCANNER, rival, decks={"I": ["iron", "fuel", "scrap"]})
        play(game, "scan I", "order 123", "end", "mine I", "discard iron I")
        return game.view(0), worlds(game, 0, 5)

    assert seen("iron") == seen("copper")


def test_imagined_hands_keep_their_backs_and_hold_no_hazard():
    game = table({}, {"hand": ["iron I", "iron II", "gold III"]})
    assert game.view(0).players[1].hand == ((0, None), (1, None), (2, None))
    hands = [world["players"][1]["hand"] for world in worlds(game, 0)]
    assert {tuple(card.split()[1] for card in hand) for hand in hands} == {("I", "II", "III")}
    assert {hand[2] for hand in hands} == {"gold III", "platinum III", "oil III"}


def test_the_odds_count_hazards_as_surely_in_the_deck():
    odds = dict(table({}, {"hand": ["gold III"] * 3}).view(0).decks[2].odds)
    assert (odds[Kind.LAVA], odds[Kind.GOLD]) == (Fraction(2, 5), Fraction(3, 5) * Fraction(4, 6))


def test_hands_shown_to_the_statue_are_remembered_and_its_shuffle_undoes_a_scan():
    digger = {"energy": 9, "levels": READY}
    game = table(digger, {"hand": ["iron", "gold III"]}, decks={"IV": ["statue"]})
    view = play(game, "scan I", "scan III", "mine IV").view(0)
    assert view.players[1].hand == ((2, Kind.GOLD),)
    assert (view.decks[0].seen[0], view.decks[2].seen[0]) == ((), (0,))


def test_reshuffled_discards_are_known_not_to_be_in_a_hand():
    game = table({"treasure": "statue"}, {"hand": ["gold III"]}, discards=["platinum"])
    play(game, "recall-iron")
    assert all("platinum" in world["decks"]["III"] for world in worlds(game, 0, 50))


def twin(game, seat, seed):
    """A game that differs only in what the seat has not seen."""
    position = game.type.position_of(game.referee.state().imagined(seat, seed))
    return Game.from_json(game.to_json() | {"position": position, "moves": [], "luck": {}})


@pytest.mark.parametrize("seed", range(4))
def test_in_play_memories_stay_true_and_hidden_cards_show_nowhere(seed):
    game, random = Game.from_json(file_of(*[EAGER] * (2 + seed % 3), seed=seed)), Random(seed)
    clues = 0
    while game.result is None and len(game.history) < 150:
        seat = random.randrange(len(game.seats))
        other = twin(game, seat, len(game.history))
        assert other.view(seat) == game.view(seat)
        assert other.view(None) == game.view(None)
        if seat == game.to_move:
            assert other.referee.choices() == game.referee.choices()
        move = eager_move(game.legal_moves(), random)
        game.play(move)
        if move in other.legal_moves() and move.split()[0] in {"scan", "order", "end"}:
            other.play(move)
            if game.history[-1].seat != seat:
                assert seen_events(other, seat) == seen_events(game, seat)
        # Loading refuses a clue that is false.
        position = json.loads(json.dumps(game.position()))
        Game.from_json(game.to_json() | {"position": position, "moves": [], "luck": {}})
        clues += sum(len(each.get("clues", ())) for each in position["players"])
    assert clues > 50


def seen_events(game, seat):
    return [event.as_seen_by(seat) for event in game.history[-1].events]
