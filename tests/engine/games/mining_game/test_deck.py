from collections import Counter

import pytest

from engine import Game, GameFileError
from tests.engine.games.mining_game.tables import (
    BOARD,
    MINER,
    data,
    idle,
    play,
    player,
    points,
    table,
)

EVENT = "museum-sandvik-1"
DRAW = ["roll", f"go {EVENT}"]


def drawn(card, me=None, *others):
    return table(me or {}, *others, dice=[1] * 9, events=[card], moves=DRAW)


def deck(game):
    return dict(zip(BOARD.card_words.names, game.view(None).deck, strict=True))


@pytest.mark.parametrize(
    ("card", "before", "after"),
    [
        ("open-day", 5000, 6000),
        ("metal-prices", 5000, 7000),
        ("broken-pump", 5000, 4000),
        ("dust-fine", 750, 0),
    ],
)
def test_money_cards_pay_or_fine_but_make_no_debt_and_go_back(card, before, after):
    game = drawn(card, {"money": before})
    assert (player(game)["money"], sum(deck(game).values())) == (after, 24)


def test_an_extra_turn_follows_at_once_and_only_once():
    game = drawn("night-shift")
    assert (game.to_move, game.legal_moves()) == (0, ["roll"])
    assert idle(game).to_move == 1


def test_a_missed_turn_is_skipped_once():
    game = drawn("snowstorm")
    assert [idle(game).to_move, idle(game).to_move] == [1, 0]


def test_a_lost_permit_leaves_all_holdings():
    me = {**MINER, "sites": ["kemi"], "product": "kemi"}
    assert player(drawn("inspection", me)) == {**me, "at": EVENT, "money": 5000, "permit": False}


def test_a_membership_is_a_point_and_leaves_the_deck_but_a_duplicate_goes_back():
    first = drawn("engineers-guild")
    again = drawn("engineers-guild", {"memberships": ["engineers-guild"]})
    for game in first, again:
        assert (points(game), deck(game)["engineers-guild"]) == (2, 1)
    assert points(drawn("geologists-club", {"memberships": ["engineers-guild"]})) == 3


@pytest.mark.parametrize(
    ("me", "stop"), [({"at": EVENT}, EVENT), ({"permit": False}, EVENT), ({}, "museum-sandvik-2")]
)
def test_no_card_is_drawn_for_staying_passing_or_without_a_permit(me, stop):
    game = table(me, dice=[2], moves=["roll", f"go {stop}"])
    assert game.to_json()["luck"]["events"] == []


def test_a_reroll_card_is_kept_and_goes_back_when_it_replaces_a_roll():
    assert deck(drawn("expert-advice"))["expert-advice"] == 1
    game = table({"rerolls": 1}, dice=[5, 2], moves=["roll", "reroll"])
    assert (game.view(0).die, deck(game)["expert-advice"]) == (2, 2)
    assert "reroll" not in game.legal_moves()


def test_a_failed_try_may_be_rerolled_and_still_counts_as_one_try():
    game = table({"at": "aalto", "rerolls": 2, "tries": 1}, dice=[1, 2, 3], moves=["study"])
    assert game.legal_moves() == ["reroll", "end"]
    play(game, "reroll", "reroll")
    assert (player(game)["tries"], "degrees" in player(game), game.to_move) == (2, False, 1)


def test_a_reroll_keeps_the_contractor_on_the_job():
    game = table({**MINER, "at": "kemi", "rerolls": 1}, dice=[1, 6], moves=["contract", "reroll"])
    assert (player(game)["halved"], player(game)["contractor"]) == (True, False)


def test_draws_follow_the_deck_less_the_cards_that_are_kept():
    file, seen = data({}, {"rerolls": 2}, moves=DRAW), Counter()
    for seed in range(660):
        seen.update(Game.from_json(file | {"seed": seed}).to_json()["luck"]["events"])
    for card, copies in deck(table({}, {"rerolls": 2})).items():
        assert seen[card] == pytest.approx(30 * copies, abs=15 * copies**0.5)


def test_a_file_cannot_draw_a_card_that_players_keep():
    with pytest.raises(GameFileError, match=r"luck.events\[0\]: the deck has no such card"):
        drawn("expert-advice", {}, {"rerolls": 2})


def test_such_a_card_gives_way_to_the_seed_in_live_play():
    game = play(table({}, {"rerolls": 2}, events=["expert-advice"]), *DRAW)
    assert "rerolls" not in player(game)
    assert Game.from_json(game.to_json()).position() == game.position()
