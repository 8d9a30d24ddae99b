import pytest

from engine import Game, IllegalMoveError
from tests.engine.games.mining_game.tables import BOARD, choice, idle, play, player, stops, table


def new(players, dice, **fields):
    file = {"format": 1, "game": "mining-game", "players": players, "luck": {"dice": dice}}
    return Game.from_json(file | fields)


def test_everybody_starts_at_the_museum_with_5000_a_permit_and_a_contractor():
    for each in new(4, []).view(None).players:
        assert (BOARD.space_words[each.space], each.money) == ("museum", 5000)
        assert (each.permit, each.contractor, each.points) == (True, True, 1)


def test_a_head_start_is_counted_in_thousands():
    game = new(2, [], head_start=[0, 3])
    assert [each.money for each in game.view(None).players] == [5000, 8000]


def test_the_highest_roll_starts_and_only_those_who_tie_roll_again():
    game = play(new(3, [5, 2, 5, 1, 3]), "roll")
    assert game.to_move == 2
    assert [event.dice for event in game.history[0].events[:2]] == [(5, 2, 5), (1, 0, 3)]


def test_play_goes_clockwise_and_a_round_begins_with_the_starter():
    game, order = play(new(3, [1, 6, 2]), "roll"), []
    for _turn in range(4):
        order.append((game.view(None).round, game.to_move))
        idle(game)
    assert order == [(1, 1), (1, 2), (1, 0), (2, 1)]


def test_a_player_stops_anywhere_up_to_the_roll_in_any_direction():
    assert stops(table({"at": "helsinki"}, dice=[2], moves=["roll"])) == {
        "helsinki", "aalto", "outotec", "atlas-copco", "atlas-copco-sandvik-1",
        "kotka-helsinki-1", "kotka",
    }  # fmt: skip


def test_players_pass_each_other_and_share_spaces():
    game = table({}, {"at": "kylylahti"}, dice=[2], moves=["roll"])
    assert {"kylylahti", "luikonlahti"} <= stops(game)


def test_a_turn_ends_by_itself_when_there_is_nothing_to_decide():
    assert table({}, dice=[1], moves=["roll", "go kylylahti"]).to_move == 1


def test_names_are_read_with_or_without_their_accents():
    game = table({"at": "Kevitsa"}, dice=[2], moves=["roll", "GO Kittilä"])
    assert game.history[-1].move == "go kittila"


def test_a_choice_has_its_route():
    route = choice(table({}, dice=[2], moves=["roll"]), "go luikonlahti").route
    assert [BOARD.space_words[space] for space in route] == ["museum", "kylylahti", "luikonlahti"]


@pytest.mark.parametrize(
    ("before", "move", "cause"),
    [
        ([], "go pampalo", "first roll the die"),
        ([], "end", "first roll the die"),
        (["roll"], "go pampalo", "it is 2 steps away, and the roll is 1"),
        (["roll"], "roll", "choose where to stop"),
        (["roll"], "reroll", "no reroll card"),
        (["roll"], "go tampere", '"tampere" is unknown'),
    ],
)
def test_a_wrong_move_is_refused_with_its_cause(before, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        table({}, dice=[1], moves=before).play(move)


def test_the_museum_is_an_ordinary_space_until_the_end_is_announced():
    game = table({"at": "kylylahti"}, dice=[3], moves=["roll"])
    assert "pampalo" in stops(game)
    assert (play(game, "go museum").result, player(game)["at"]) == (None, "museum")
