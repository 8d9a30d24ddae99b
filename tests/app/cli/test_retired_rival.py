"""What release 1.0 stored about its rival `handwritten`. Never edit those files."""

import json
import shutil
from pathlib import Path

import pytest

from ai.rivals.decision import suggest
from engine import Game, GameError

JOURNAL = Path(__file__).parent / "stored" / "journal-with-handwritten.jsonl"
RUN = Path(__file__).parents[1] / "lab" / "stored" / "run-with-handwritten"
SAVE = RUN / "A-1.beltminer"
SCORE = {"handwritten": 0.5, "level7": 0.5}


@pytest.fixture
def run(beltminer):
    return shutil.copytree(RUN, Path("run"))


@pytest.mark.parametrize(
    "line",
    [
        "suggest game.json --rival handwritten",
        "match --game belt-miner --games 1 --rivals handwritten,greedy",
        "lab --game belt-miner --games 1 --out run --rivals greedy,handwritten",
    ],
)
def test_the_commands_refuse_the_name(beltminer, game_file, line):
    game_file()
    refused = beltminer(line)
    assert (refused.status, 'no rival "handwritten"' in refused.errors[0]) == (2, True)


def test_suggest_refuses_the_name():
    with pytest.raises(GameError, match='no rival "handwritten"'):
        suggest(Game.new("belt-miner", 2), "handwritten")


def test_a_save_replays_whole_with_level_7_in_its_seat(beltminer):
    (found,) = beltminer("replay --json", str(SAVE)).objects
    assert found["position"] == json.loads(SAVE.read_bytes())["snapshot"]
    assert [seat.player for seat in Game.load(SAVE).seats] == ["level7", "level7"]


def test_a_journal_shows_its_results_under_the_old_name(beltminer):
    (found,) = beltminer("match --json --journal", str(JOURNAL)).objects
    assert (found["games"], found["score"]) == (2, SCORE)


def test_a_run_shows_its_results_under_the_old_name_and_gives_its_games(beltminer, run):
    (found,) = beltminer("lab --out run --json").objects
    assert found["sets"][0]["score"] == SCORE
    assert beltminer("lab --out run --extract A-1 A-2").status == 0
    assert [seat.player for seat in Game.load(run / "A-2.beltminer").seats] == ["level7", "level7"]


def test_an_unfinished_run_shows_what_it_has_and_does_not_go_on(beltminer, run):
    plan = json.loads((run / "run.json").read_bytes())
    (run / "run.json").write_text(json.dumps(plan | {"games": 6}))
    shown = beltminer("lab --out run --json")
    assert (shown.status, 'the rival "handwritten" is gone' in shown.errors[0]) == (2, True)
    assert [(each["games"], each["sets"][0]["score"]) for each in shown.objects] == [(2, SCORE)]
    assert (run / "games.jsonl").read_bytes() == (RUN / "games.jsonl").read_bytes()
