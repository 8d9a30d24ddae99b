"""Rivals named FILE.py:FUNCTION."""

import sys
from pathlib import Path

import pytest

from engine import Game

MATCH = "match --game belt-miner --games 2 --option round_limit=10 --json --rivals"
ANY_MOVE = "def choose(game, random):\n    return random.choice(game.legal_moves())\n"


@pytest.fixture(autouse=True)
def import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def answering(expression):
    return f"def choose(game, random):\n    return {expression}\n"


def test_a_seed_repeats_its_match_whatever_the_jobs(beltminer):
    Path("Mine.py").write_text(ANY_MOVE)
    run = beltminer(f"{MATCH} Mine.py:choose,random --jobs 1 --journal one")
    assert list(run.objects[0]["score"]) == ["Mine.py:choose", "random"]
    assert beltminer(f"{MATCH} Mine.py:choose,random --jobs 2 --journal two") == run
    assert Path("one").read_bytes() == Path("two").read_bytes()


def test_it_may_print_import_a_neighbour_and_play_on_in_its_copy(beltminer, game_file):
    Path("neighbour_of_a_rival.py").write_text("MOVE = 'END'")
    body = "print('hm') or game.play(MOVE) or MOVE"
    Path("mine.py").write_text("from neighbour_of_a_rival import MOVE\n" + answering(body))
    run = beltminer(f"suggest {game_file().name} --rival mine.py:choose --json")
    assert (run.objects, run.errors) == ([{"move": "end"}], ["hm"])


def test_it_is_shown_neither_a_hidden_card_nor_the_seed(beltminer, game_file):
    Path("spy.py").write_text(answering("print(game.to_json(), random.random()) or 'end'"))
    path = game_file()
    first = beltminer("suggest game.json --rival spy.py:choose")
    text = path.read_text().replace('"card": 4', '"card": 1')
    path.write_text(text.replace('"format"', '"seed": 5, "format"'))
    assert beltminer("suggest game.json --rival spy.py:choose") == first
    assert "'at': 'E9'" in first.errors[0]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (answering("'end'"), '"end" is illegal'),
        (answering("'fly'"), '"fly" is illegal'),
        (answering("'resign'"), "may not resign"),
        (answering("None"), "returned NoneType"),
        (answering("1 / 0"), "line 2: ZeroDivisionError"),
        (answering("game.play('end')"), "line 2: IllegalMoveError"),
        ("def choose(game, random):\n    raise SystemExit('a\\nb')", "line 2: SystemExit: a?b"),
        ("def choose(game): pass", "takes 1 positional argument"),
        ("def choose(", "SyntaxError"),
        ("import no_such_module", "line 1: ModuleNotFoundError"),
        ("choose = 3", "no function choose"),
    ],
)
def test_a_fault_in_it_gets_one_line(beltminer, source, cause):
    Path("mine.py").write_text(source)
    run = beltminer(f"{MATCH} mine.py:choose,greedy --jobs 1")
    assert (run.status, run.out, len(run.errors)) == (2, "", 1)
    assert "mine.py:choose: " in run.errors[0]
    assert cause in run.errors[0]


def test_a_fault_in_another_process_gets_the_same_line(beltminer):
    Path("mine.py").write_text(answering("1 / 0"))
    line = f"{MATCH} mine.py:choose,greedy --jobs"
    assert beltminer(line, "2") == beltminer(line, "1")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("missing.py:choose", "cannot be read"),
        ("mine.py", "FILE.py:FUNCTION"),
        ("game.json:choose", "FILE.py:FUNCTION"),
        ("mine.py:choose --simulations 5", "only for the built-in"),
    ],
)
def test_a_bad_name_gets_one_line(beltminer, game_file, flags, cause):
    Path("mine.py").write_text(ANY_MOVE)
    run = beltminer(f"suggest {game_file().name} --rival {flags}")
    assert (run.status, len(run.errors)) == (2, 1)
    assert cause in run.errors[0]


def test_ismcts_without_openspiel_says_what_to_install(beltminer, monkeypatch):
    monkeypatch.setattr("ai.matches.entrants.find_spec", lambda name: None)
    assert "pip install open_spiel" in beltminer(f"{MATCH} ismcts,greedy").errors[0]


def test_an_edited_rival_cannot_resume_its_journal(beltminer):
    Path("mine.py").write_text(ANY_MOVE)
    line = f"{MATCH} mine.py:choose,greedy --jobs 1 --games 1 --journal journal"
    assert beltminer(line).status == 0
    Path("mine.py").write_text(answering("game.legal_moves()[0]"))
    assert "how the rivals play" in beltminer(line).errors[0]


def test_its_saved_games_open_without_it(beltminer):
    Path("mine.py").write_text(ANY_MOVE)
    beltminer(f"{MATCH} mine.py:choose,greedy --jobs 1 --games 1 --save .")
    Path("mine.py").unlink()
    assert beltminer("replay game-0001.json").status == 0
    seats = [(seat.name, seat.player) for seat in Game.load("game-0001.json").seats]
    assert seats == [("mine.py:choose", "human"), ("", "greedy")]


@pytest.mark.parametrize("command", ["replay", "suggest"])
def test_a_game_file_cannot_run_one(beltminer, game_file, command):
    Path("mine.py").write_text("open('ran', 'w').close()\n" + ANY_MOVE)
    game_file(seats=[{"player": "mine.py:choose"}, {}])
    assert "is unknown" in beltminer(f"{command} game.json").errors[0]
    assert not Path("ran").exists()
