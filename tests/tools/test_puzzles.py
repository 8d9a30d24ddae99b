from collections import Counter

import pytest
from msgspec.structs import replace

from ai.coach.chances import ChanceEstimator
from ai.puzzles.shipped import path_of, puzzles_of, shipped_puzzle
from ai.puzzles.solutions import puzzle_in
from app.puzzles.themes import THEMES
from engine.catalogue import FLAGSHIP, GAME_IDS
from engine.files.json_files import read_json
from engine.files.puzzle import Puzzle
from tests.ai.puzzles.positions import FIRST, SECOND, WRONG, game_of
from tools.puzzles import mining
from tools.puzzles.checking import check
from tools.puzzles.grading import solves
from tools.puzzles.lines import LineFinder
from tools.puzzles.mining import Find
from tools.puzzles.shipping import MOST_PLAIN_WINS, THEME_SHARE, chosen
from tools.puzzles.themes import theme_of


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_shipped_puzzle_is_a_graded_game_file_with_few_legal_answers(game_id):
    puzzles = puzzles_of(game_id)
    assert len(puzzles) >= (150 if game_id == FLAGSHIP else 30)
    for key, puzzle in puzzles.items():
        assert {"options", "components"} <= set(read_json(path_of(game_id, key))), key
        legal = shipped_puzzle(game_id, key).legal_moves()
        assert set(puzzle.answers) <= set(legal), key
        assert 3 * len(puzzle.answers) <= len(legal), key
        assert {line[0] for line in puzzle.lines} <= set(puzzle.answers), key
        assert puzzle.theme in THEMES, key
        assert puzzle.grade, key
        assert puzzle.rating, key
    themes = Counter(puzzle.theme for puzzle in puzzles.values())
    assert max(themes.values()) <= 0.4 * len(puzzles)
    assert len({puzzle.grade for puzzle in puzzles.values()}) >= 3
    assert max(Counter(key.split("-")[0] for key in puzzles).values()) <= mining.MOST_PER_GAME


@pytest.mark.parametrize("game_id", ["belt-miner", "asteroid-mining", "mining-inc"])
def test_a_new_search_bears_out_a_shipped_win(game_id):
    key = next(key for key, puzzle in puzzles_of(game_id).items() if puzzle.theme == "win")
    assert check(shipped_puzzle(game_id, key)).holds


@pytest.mark.long
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_new_search_bears_out_every_shipped_puzzle(game_id):
    assert [it for it in puzzles_of(game_id) if not check(shipped_puzzle(game_id, it)).holds] == []


def test_the_checks_see_through_a_false_answer():
    found = check(game_of(answers=[WRONG]), playouts=8)
    assert not found.holds
    assert found.played_out < 0


def test_a_win_in_two_moves_is_found_in_both_orders():
    game = game_of(needed=2)
    finder = LineFinder(ChanceEstimator.at(game, 0))
    lines = finder.lines(game, finder.decision(game))
    assert sorted(lines) == [(FIRST, SECOND), (SECOND, FIRST)]
    assert theme_of(game, Puzzle((FIRST, SECOND), tuple(lines))) == "win"


def test_a_level_must_play_the_whole_line(monkeypatch):
    game = game_of(needed=2, answers=[FIRST], lines=[[FIRST, SECOND]])
    for moves, expected in ([FIRST, SECOND], True), ([FIRST, "end"], False):
        monkeypatch.setattr(
            "tools.puzzles.grading.suggest", lambda it, *_, m=moves, **__: m[len(it.history)]
        )
        assert solves(game, puzzle_in(game), 1, 0) is expected


def test_no_theme_and_no_plain_wins_crowd_out_the_rest():
    record = game_of().record()
    finds = [
        Find(f"{theme}{n}", replace(record, puzzle=Puzzle((FIRST,), theme=theme, grade=1)), 0.2)
        for theme, count in {"win": 30, "raid": 30, "dig": 2}.items()
        for n in range(count)
    ]
    themes = Counter(each.record.puzzle.theme for each in chosen(finds, 20))
    assert themes == {"win": MOST_PLAIN_WINS, "raid": int(THEME_SHARE * 20), "dig": 2}


def test_a_game_that_has_been_mined_is_not_played_again(monkeypatch, tmp_path):
    find, played = Find("a", game_of(answers=["end"]).record(), 0.2), []
    monkeypatch.setattr(mining, "FINDS", tmp_path)
    monkeypatch.setattr(mining, "_finds", lambda *given: played.append(given) or [find])
    assert mining.mine(FLAGSHIP, 7) == mining.mine(FLAGSHIP, 7) == mining.mined(FLAGSHIP) == [find]
    assert len(played) == 1
