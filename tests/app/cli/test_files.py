"""`replay` and `suggest`."""

import pytest


def test_replay_gives_the_position_with_nothing_hidden_and_the_legal_moves(beltminer, game_file):
    game_file(moves=["END"])
    run = beltminer("replay game.json --json")
    (answer,) = run.objects
    assert (run.status, run.errors) == (0, [])
    assert list(answer) == ["position", "to_move", "legal", "result"]
    assert (answer["to_move"], answer["result"]) == (2, None)
    assert {"move hauler1 G16", "end"} < set(answer["legal"])
    assert answer["position"]["tokens"][0]["card"] == 4
    assert len(answer["position"]["deck"]) == 11


def test_replay_gives_the_result_with_seats_counted_from_1(beltminer, game_file):
    game_file(moves=["move hauler1 K2"])
    (answer,) = beltminer("replay game.json --json").objects
    assert answer["result"] == {"reason": "ore-goal", "winners": [1]}
    assert (answer["to_move"], answer["legal"]) == (None, [])
    assert "after 1 move, seat 1 has won (ore-goal)" in beltminer("replay game.json").out


def test_replay_prints_for_people_by_default(beltminer, game_file):
    game_file()
    lines = beltminer("replay game.json").out.splitlines()
    assert lines[0] == "game.json: after 0 moves, seat 1 is to move"
    assert "    owner 1, id hauler1, at K4, cargo 2" in lines
    assert lines[-1].endswith(" end")


def test_suggest_gives_a_move_for_each_file(beltminer, game_file):
    game_file()
    game_file("second.json", moves=["end"])
    run = beltminer("suggest game.json --rival Greedy second.json --json")
    assert run.objects[0] == {"move": "move hauler1 K2"}
    assert run.objects[1]["move"].startswith("move hauler1")
    run = beltminer("suggest game.json --simulations 40 --threads 2 --seed -3")
    assert (run.status, run.out) == (0, "game.json: move hauler1 K2\n")


@pytest.mark.parametrize("command", ["replay", "suggest"])
@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"moves": ["end", "move hauler1 A9"]}, "move 2"),
        ({"format": 2}, "newer"),
        ({"seats": [{"player": "human"}, {"player": "level9"}]}, "seats[1].player"),
    ],
)
def test_a_bad_file_gets_one_line_and_the_rest_run(beltminer, game_file, command, fields, cause):
    game_file("bad.json", **fields)
    game_file()
    run = beltminer(f"{command} bad.json game.json --json")
    bad, good = run.objects
    assert run.status == 2
    assert bad["error"].startswith("bad.json: ")
    assert cause in bad["error"]
    assert run.errors == [f"beltminer: {bad['error']}"]
    assert "error" not in good


@pytest.mark.parametrize("name", ["missing.json", ".", "two\nlines.json"])
def test_what_cannot_be_read_gets_one_line_and_no_output(beltminer, name):
    run = beltminer("replay", name)
    assert (run.status, run.out, len(run.errors)) == (2, "", 1)
    assert "cannot be read" in run.errors[0]


def test_there_is_nothing_to_suggest_after_the_end(beltminer, game_file):
    game_file(moves=["move hauler1 K2"])
    run = beltminer("suggest game.json --json")
    assert run.status == 2
    assert "the game is over" in run.objects[0]["error"]
