"""Resigning."""

import pytest

from engine import Game
from tests.engine.games.belt_miner.tables import (
    find,
    loose,
    outcome,
    play,
    refusal,
    ship,
    table,
    token,
)


def test_with_two_players_the_other_wins_however_poor():
    assert outcome(play(table(ore=[9, 0]), "resign")) == ("last-refinery", [2])


def test_with_more_players_the_pieces_go_the_cargo_stays_and_the_others_play_on():
    fleet = ship(1, "hauler1", "I9", cargo=3), ship(1, "scout1", "I8", disabled=True)
    game = play(table(*fleet, token("white-dwarf", "I10"), players=3), "resign")
    assert [find(game, 1, name) for name in ("hauler1", "scout1", "refinery1")] == [None] * 3
    assert (loose(game), game.view(None).out, game.to_move) == ([("I9", 3)], (0,), 1)
    assert game.referee.luck()["dice"] == []
    assert play(game, "end", "end").to_move == 1


def test_the_last_seat_resigning_ends_the_round():
    game = play(table(players=3, turn=3), "resign")
    assert (game.view(None).round, game.to_move) == (2, 0)


def test_a_team_plays_on_until_its_last_member_resigns():
    game = play(table(players=4, team_size=2), "resign", "end")
    assert game.result is None
    assert outcome(play(game, "resign")) == ("last-refinery", [2, 4])


def test_a_team_wins_with_the_member_who_resigned():
    game = play(table(players=4, team_size=2), "resign", "resign", "end", "resign")
    assert outcome(game) == ("last-refinery", [1, 3])


@pytest.mark.parametrize("players", [2, 3])
def test_a_resignation_is_saved_and_replayed(players):
    game = play(table(ship(1, "hauler1", "I9", cargo=3), players=players), " Resign ")
    file = game.to_json()
    from_snapshot = Game.from_json(file | {"position": file["snapshot"], "moves": []})
    assert list(file["moves"]) == ["resign"]
    assert Game.from_json(file).view(0) == from_snapshot.view(0) == game.view(0)


def test_nobody_resigns_during_the_set_up_or_a_defence():
    stack = ship(1, "scout1", "I10"), ship(2, "hauler1", "I9"), ship(2, "scout1", "I9")
    for game in (Game.new("belt-miner", 2), play(table(*stack), "attack scout1 I10 I9")):
        before = game.position()
        assert "only in their own turn" in refusal(game, "resign")
        assert game.position() == before
