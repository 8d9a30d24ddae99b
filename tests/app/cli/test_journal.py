"""`match --journal`."""

import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from ai.matches.match import Match

ROOT = Path(__file__).parents[3]
MATCH = "match --game belt-miner --rivals level1,greedy --option ore_goal=4 --jobs 1 --json"
KEPT = f"{MATCH} --journal journal"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("lost_bytes", [0, 1, 40])
def test_a_match_resumes_to_the_result_and_files_of_an_unbroken_one(
    beltminer, tmp_path, lost_bytes
):
    whole = beltminer(f"{MATCH} --games 5 --journal whole --save unbroken")
    beltminer(f"{KEPT} --games 3 --save resumed")
    content = (tmp_path / "journal").read_bytes()
    (tmp_path / "journal").write_bytes(content[: len(content) - lost_bytes])
    (tmp_path / "resumed" / "game-0003.json").unlink()
    assert beltminer(f"{KEPT} --games 5 --save resumed") == whole
    assert (tmp_path / "journal").read_bytes() == (tmp_path / "whole").read_bytes()
    assert files_in(tmp_path / "resumed") == files_in(tmp_path / "unbroken")


def test_a_kept_game_is_not_played_again(beltminer, monkeypatch):
    shorter, whole = beltminer(f"{MATCH} --games 2"), beltminer(f"{KEPT} --games 4")
    monkeypatch.setattr(Match, "_play", lambda *_: pytest.fail("played again"))
    assert beltminer(f"{KEPT} --games 4") == whole
    assert beltminer(f"{KEPT} --games 2") == shorter


def test_games_that_two_runs_both_wrote_count_once(beltminer, tmp_path):
    whole = beltminer(f"{KEPT} --games 3")
    lines = (tmp_path / "journal").read_bytes().splitlines(keepends=True)
    (tmp_path / "journal").write_bytes(b"".join(lines[:3] + lines[1:]))
    assert beltminer(f"{KEPT} --games 3") == whole


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_match_keeps_others_out_until_a_signal_ends_it_without_loss(
    beltminer, tmp_path, name, status
):
    journal = tmp_path / "journal"
    line = f"-m app {MATCH} --games 99999 --jobs 2 --journal".split()
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # background jobs ignore it
    setting = {"cwd": ROOT, "stderr": subprocess.PIPE, "preexec_fn": heed}
    with subprocess.Popen([sys.executable, *line, journal], **setting) as process:
        while not journal.exists() or journal.read_bytes().count(b"\n") < 3:
            assert process.poll() is None
            time.sleep(0.02)
        second = beltminer(f"{KEPT} --games 3")
        process.send_signal(getattr(signal, name))
        errors = process.communicate(timeout=60)[1]  # the workers hold this pipe too
    assert (process.returncode, b"Traceback" in errors) == (status, False)
    assert (second.status, second.out, len(second.errors)) == (2, "", 1)
    assert second.errors[0].endswith("journal: another command or window is adding games to it")
    games = journal.read_bytes().count(b"\n") + 1
    assert beltminer(f"{KEPT} --games {games}") == beltminer(f"{MATCH} --games {games}")
    assert list(files_in(tmp_path)) == ["journal"]


@pytest.mark.parametrize(
    ("flags", "key"),
    [
        ("--seed 1", "seed"),
        ("--rivals greedy,level1", "rivals"),
        ("--seconds 1", "seconds"),
        ("--option hauler_cost=2", "options"),
    ],
)
def test_the_journal_of_another_match_is_refused(beltminer, tmp_path, flags, key):
    beltminer(f"{KEPT} --games 1")
    before = files_in(tmp_path)
    run = beltminer(f"{KEPT} --games 2 {flags}")
    assert (run.status, len(run.errors), files_in(tmp_path)) == (2, 1, before)
    assert f"another match, which differs in: {key}" in run.errors[0]


def test_the_journal_of_rivals_that_played_differently_is_refused(beltminer, monkeypatch):
    beltminer(f"{KEPT} --games 1")
    monkeypatch.setattr("ai.matches.match.signature", lambda states: 0)
    assert "how the rivals play" in beltminer(f"{KEPT} --games 2").errors[0]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: b"my notes", "not the journal of a match"),
        (lambda content: b'{"format": 1}\n', "not the journal of a match"),
        (lambda content: content + b"\xff\n", "line 3 is damaged"),
        (lambda content: content.replace(b'"number":0', b'"number":2'), "line 2 is damaged"),
        (lambda content: content.replace(b'"winners":[', b'"winners":[7,'), "line 2 is damaged"),
    ],
)
def test_a_file_that_is_no_sound_journal_is_left_alone(beltminer, tmp_path, damage, cause):
    beltminer(f"{KEPT} --games 1")
    (tmp_path / "journal").write_bytes(damage((tmp_path / "journal").read_bytes()))
    before = files_in(tmp_path)
    run = beltminer(f"{KEPT} --games 2")
    assert (run.status, len(run.errors), files_in(tmp_path)) == (2, 1, before)
    assert cause in run.errors[0]


@pytest.mark.parametrize(("path", "cause"), [(".", "plain file"), ("no/such", "cannot be kept")])
def test_a_place_that_cannot_hold_a_journal_is_refused(beltminer, path, cause):
    run = beltminer(f"{MATCH} --games 1 --journal {path}")
    assert (run.status, len(run.errors)) == (2, 1)
    assert cause in run.errors[0]


def test_a_journal_alone_shows_its_results_however_the_rivals_play_now(beltminer, monkeypatch):
    played = beltminer(f"{KEPT} --games 3")
    monkeypatch.setattr("ai.matches.match.signature", lambda states: 0)
    assert beltminer("match --journal journal --json") == played


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (None, "", "cannot be read"),
        ("", "", "not the journal of a match"),
        ('{"journal":1,"rivals":[]}\n', "", "not the journal of a match"),
        ('{"journal":1,"rivals":["a","b"]}\n', "", "no finished game"),
        ('{"journal":1,"rivals":["a","b"]}\n{}\n', "", "line 2 is damaged"),
        ("", "--games 2", "needs --game, --rivals"),
    ],
)
def test_a_journal_with_nothing_to_show_is_refused(beltminer, tmp_path, content, flags, cause):
    if content is not None:
        (tmp_path / "journal").write_text(content)
    run = beltminer(f"match --journal journal {flags}")
    assert (run.status, len(run.errors), cause in run.errors[0]) == (2, 1, True)


@pytest.mark.parametrize("command", ["match --journal kept", "lab --skill-games 0 --out kept"])
def test_damaged_weights_are_named_and_cost_no_finished_game(
    beltminer, tmp_path, monkeypatch, damage_weights, command
):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    # The signature needs Belt Miner's weights, and so would hide the case of the other games.
    monkeypatch.setattr("ai.matches.match.signature", lambda states: 0)
    line = f"{command} --game belt-miner --rivals greedy,greedy --option ore_goal=3 --jobs 1"
    assert beltminer(f"{line} --games 1").status == 0
    damaged = damage_weights()
    before = files()
    run = beltminer(f"{line} --games 2")
    assert (run.status, f"{damaged}: the rivals' weights" in run.errors[0]) == (2, True)
    assert files() == before
