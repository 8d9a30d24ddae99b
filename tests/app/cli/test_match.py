"""`match` and `bench`."""

import errno
from functools import partial

import pytest

from ai.bench import measure
from ai.rivals.decision import COMPILED
from engine import Game

MATCH = "match --game belt-miner --rivals greedy,random --games 2"


def test_match_reports_scores_intervals_endings_and_rounds(beltminer):
    run = beltminer("match --game belt-miner --rivals greedy,random,greedy --games 3 --json")
    (report,) = run.objects
    assert (run.status, run.errors) == (0, [])
    assert list(report) == ["games", "score", "interval", "endings", "rounds", "elo"]
    assert report["games"] == sum(report["endings"].values()) == 3
    assert list(report["score"]) == ["greedy", "random"]
    assert sum(report["score"].values()) == pytest.approx(1)
    for name, (low, high) in report["interval"].items():
        assert 0 <= low <= report["score"][name] <= high <= 1
    assert report["rounds"] >= 1


def test_a_seed_repeats_the_report_whatever_the_jobs(beltminer):
    line = "match --game belt-miner --rivals level1,greedy --games 4 --seed 9 --jobs"
    report = beltminer(line, "1").out
    assert report == beltminer(line, "2").out
    assert "of the wins (95% interval" in report


@pytest.mark.parametrize(
    ("flags", "games", "verdict"),
    [
        ("--rivals greedy,random --games 99", 14, "passed"),
        ("--rivals random,greedy --games 99", 8, "failed"),
        ("--rivals greedy,random --games 4", 4, "undecided"),
    ],
)
def test_the_sequential_test_stops_after_a_whole_deal(beltminer, flags, games, verdict):
    (report,) = beltminer(f"{MATCH} {flags} --sprt -20 200 --jobs 1 --json").objects
    assert (report["games"], report["sprt"]) == (games, verdict)
    assert report["elo"] == {"greedy": None, "random": None}


def test_searching_rivals_play_by_the_clock(beltminer):
    run = beltminer("match --game belt-miner --rivals level8,flat --games 1 --seconds 0.002 --json")
    assert run.objects[0]["games"] == 1


def test_options_take_the_types_of_a_game_file(beltminer):
    options = "--option ore_goal=5 --option Opening_Drift=False --option ore_deck=rich"
    assert beltminer(f"{MATCH} {options} --save new/games").status == 0
    game = Game.load("new/games/game-0002.json")
    assert game.record().options == {"ore_goal": 5, "opening_drift": False, "ore_deck": "rich"}
    assert [seat.player for seat in game.seats] == ["random", "greedy"]
    assert game.result


def test_saving_overwrites_no_earlier_game(beltminer, tmp_path):
    (tmp_path / "game-0002.json").write_text("earlier")
    beltminer(f"{MATCH} --save .")
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        f"game-000{number}.json" for number in (2, 3, 4)
    ]
    assert (tmp_path / "game-0002.json").read_text() == "earlier"


@pytest.mark.parametrize("folder", ["file", "file/games"])
def test_a_folder_that_cannot_be_used_is_refused_before_play(beltminer, tmp_path, folder):
    (tmp_path / "file").touch()
    run = beltminer(f"{MATCH} --rivals level8,level8 --seconds 3600 --save {folder}")
    assert (run.status, len(run.errors)) == (2, 1)
    assert "games cannot be saved there" in run.errors[0]


def test_a_full_disk_ends_the_match_with_the_cause(beltminer, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    run = beltminer(f"{MATCH} --save games")
    assert run.status == 2
    assert run.errors == ["beltminer: games: games cannot be saved there: No space left on device"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game chess", "chess"),
        ("--rivals greedy", "players: 1 is not allowed"),
        ("--rivals greedy,human", 'no rival "human"'),
        ("--games 0", "--games"),
        ("--games many", "not a whole number"),
        ("--team-size 2", "team_size"),
        ("--seconds nan", "--seconds"),
        ("--seconds -1", "--seconds"),
        ("--jobs 0", "--jobs"),
        ("--seed 1.5", "--seed"),
        ("--option ore_goal", "KEY=VALUE"),
        ("--option colour=red", "unknown option"),
        ("--option hauler_cost=true", "options.hauler_cost"),
        ("--option ore_goal=5 --option ore_goal=6", "twice"),
        ("--sprt 10", "--sprt"),
        ("--sprt 10 -10", "LOW must be less"),
        ("--sprt 0 99999", "-2000 to 2000"),
        ("--sprt 0 10 --rivals flat,flat", "two different rivals"),
        ("extra", "extra"),
    ],
)
def test_a_bad_flag_gets_one_line_and_leaves_nothing_behind(beltminer, tmp_path, flags, cause):
    run = beltminer(f"{MATCH} --save games {flags}")
    assert (run.status, run.out, len(run.errors)) == (2, "", 1)
    assert cause in run.errors[0]
    assert not (tmp_path / "games").exists()


def test_bench_reports_rates_and_the_signature(beltminer, monkeypatch):
    monkeypatch.setattr("app.cli.bench.measure", partial(measure.measure, 0.05))
    (report,) = beltminer("bench --json").objects
    assert report.pop("compiled") is COMPILED
    assert report.pop("signature") == measure.signature(measure.positions())
    rates = (f"{each}_per_second" for each in ("moves", "simulations", "evaluations", "policies"))
    assert list(report) == [*rates, "two_thread_speedup"]
    assert report["moves_per_second"] > report["simulations_per_second"]
