"""`beltminer lab`."""

import csv
import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from ai.lab.run_folder import Run
from ai.lab.series import Series
from app.lab.stored_runs import delete
from engine.errors import GameError
from engine.game import Game

ROOT = Path(__file__).parents[3]
STORED = ROOT / "tests" / "app" / "lab" / "stored" / "run-format-1"
TABLE = "lab --game belt-miner --rivals greedy,greedy --option ore_goal=3 --jobs 1"
LAB = f"{TABLE} --set standard --set ore_deck=rich --skill level1,greedy --skill-games 2 --out run"
RIVAL = "def play(game, random):\n    return game.legal_moves()[-1]\n"


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def edit(path, old, new):
    content = Path(path).read_bytes()
    assert old in content
    Path(path).write_bytes(content.replace(old, new, 1))


@pytest.fixture
def stored(beltminer):
    return shutil.copytree(STORED, Path("run"))


def test_the_json_and_the_table_tell_of_the_same_games(beltminer):
    (found,) = beltminer(f"{LAB} --games 5 --json").objects
    rows = rows_of(found["csv"])
    assert [row["game"] for row in rows] == [f"{it}-{n}" for n in range(1, 6) for it in "AB"]
    assert [row["game"] for row in rows_of("run/skill.csv")] == ["A-S1", "B-S1", "A-S2", "B-S2"]
    assert found["sets"][1]["options"] == {"ore_goal": 3, "ore_deck": "rich"}
    for each in found["sets"]:
        own, figures = [row for row in rows if row["set"] == each["name"]], each["figures"]
        assert figures["seat.1"]["value"] == sum(row["winners"] == "1" for row in own) / 5
        for key in ("rounds", "lead_changes", "count.ore.banked"):
            assert figures[key]["value"] == pytest.approx(sum(float(row[key]) for row in own) / 5)
        assert sum(each["endings"].values()) == 5


def test_a_seed_repeats_a_run_whatever_the_jobs_and_another_does_not(beltminer):
    for flags in ("--out one", "--out two --jobs 2", "--out other --seed 1"):
        assert beltminer(f"{LAB} --games 3 {flags}").status == 0
    assert files_in("one") == files_in("two")
    assert rows_of("one/games.csv") != rows_of("other/games.csv")


@pytest.mark.parametrize(
    "sets",
    ["", "--set hauler_cost=2", "--set standard --set ore_goal=4", "--sweep ships.scout.range=3,5"],
)
def test_the_reports_own_command_repeats_it(beltminer, sets):
    beltminer(f"{TABLE} --option opening_drift=false {sets} --games 1 --skill-games 0 --out run")
    line = re.findall("<pre>(.*)</pre>", Path("run/report.html").read_text("utf-8"))[-1]
    beltminer("", *shlex.split(unescape(line))[1:])
    assert files_in("DIR") == files_in("run")


@pytest.mark.parametrize(("journal", "lost"), [("games", 1), ("games", 4000), ("skill", 40)])
def test_a_run_cut_in_the_middle_of_a_line_resumes_to_the_same_files(beltminer, journal, lost):
    beltminer(f"{LAB} --games 3")
    whole = files_in("run")
    Path(f"run/{journal}.jsonl").write_bytes(whole[f"{journal}.jsonl"][:-lost])
    Path("run/report.html").rename("run/.report.html.tmp")
    assert beltminer("lab --out run --jobs 1").status == 0
    assert files_in("run") == whole


def test_a_run_that_is_playing_is_left_to_its_player(beltminer):
    beltminer(f"{LAB} --games 1")
    folder = Path("run")
    with closing(Run.open(folder).play(1)) as first:
        next(first)
        before, second = files_in(folder), beltminer(f"{LAB} --games 2")
        assert (second.status, second.out, len(second.errors)) == (2, "", 1)
        for intrude in partial(next, Run.open(folder).play(1)), partial(delete, folder):
            with pytest.raises(GameError, match="another command or window is adding games"):
                intrude()
        assert files_in(folder) == before
    assert beltminer(f"{LAB} --games 2").status == 0


def test_more_games_extend_a_run_and_kept_games_are_not_played_again(beltminer, monkeypatch):
    beltminer(f"{LAB} --games 3 --out whole")
    shorter = beltminer(f"{LAB} --games 2 --json")
    beltminer(f"{LAB} --games 3")
    assert files_in("run") == files_in("whole")
    monkeypatch.setattr(Series, "play", lambda *_: pytest.fail("played again"))
    assert beltminer(f"{LAB} --games 2 --json") == shorter


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_signal_ends_every_process_and_loses_no_game(beltminer, tmp_path, name, status):
    journal = tmp_path / "run" / "games.jsonl"
    line = [*f"-m app {LAB} --games 99999 --jobs 2 --out".split(), journal.parent]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # background jobs ignore it
    setting = {"cwd": ROOT, "stderr": subprocess.PIPE, "preexec_fn": heed}
    with subprocess.Popen([sys.executable, *line], **setting) as process:
        while not journal.exists() or journal.read_bytes().count(b"\n") < 3:
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(getattr(signal, name))
        errors = process.communicate(timeout=60)[1]  # the workers hold this pipe too
    assert (process.returncode, b"Traceback" in errors) == (status, False)
    games = journal.read_bytes().count(b"\n")
    beltminer(f"{LAB} --games {games}")
    beltminer(f"{LAB} --games {games} --out whole")
    assert files_in("run") == files_in("whole")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lab --game belt-miner --rivals greedy,greedy --games 1", "--out"),
        ("lab --out run", "not a run of the lab"),
        ("lab --out run --game belt-miner", "needs --rivals, --games"),
        (f"{LAB} --games 0", "use 1 to 1000000"),
        (f"{LAB} --games 1 --game chess", 'no game "chess"'),
        (f"{LAB} --games 1 --rivals greedy", "players: 1 is not allowed"),
        (f"{LAB} --games 1 --team-size 0", "team_size: 0 is not allowed"),
        (f"{LAB} --games 1 --set colour=red", 'unknown option "colour"'),
        (f"{LAB} --games 1 --set hauler_cost=3", "hauler_cost: 3 is not allowed"),
        (f"{LAB} --games 1 --set rich", "KEY=VALUE"),
        (f"{LAB} --games 1 --set ore_goal=4,ore_goal=5", "given twice"),
        (f"{LAB} --games 1 --set hauler_cost=1", "sets A and C have the same options"),
        (f"{LAB} --games 1" + "".join(f" --set ore_goal={n}" for n in range(4, 9)), "1 to 6 sets"),
        (f"{LAB} --games 1 --skill level1", "two rivals"),
        (f"{LAB} --games 1 --skill level1,level1", "two different rivals"),
        (f"{LAB} --games 1 --skill-games -1", "use 0 to"),
        (f"{LAB} --games 1 --extract A-1", "takes no settings"),
    ],
)
def test_bad_flags_get_one_line_and_make_no_folder(beltminer, line, cause):
    run = beltminer(line)
    assert (run.status, run.out, len(run.errors), files_in(".")) == (2, "", 1, {})
    assert cause in run.errors[0]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("run.json", b"{", b"[", "not valid JSON"),
        ("run.json", b'"lab": 1', b'"lab": 3', "a newer version"),
        ("run.json", b'"lab": 1', b'"format": 1', "not a run of the lab"),
        ("run.json", b'"games": 4', b'"games": -4', "games: Expected `int` >="),
        ("run.json", b'"seed": 7', b'"seed": 8', "differs in: seed"),
        ("run.json", b'"rich"', b'"poor"', "ore_deck"),
        ("games.jsonl", b'"journal"', b'"diary"', "not the journal"),
        ("games.jsonl", b'"number":2', b'"number":5', "line 4 is damaged"),
        ("games.jsonl", b'"leaders":[', b'"leaders":[9,', "line 2 is damaged"),
        ("games.jsonl", b'"counts":{', b'"counts":{"x":1e300,', "line 2 is damaged"),
        ("skill.jsonl", b'"moves":["', b'"moves":["\xff', "line 2 is damaged"),
    ],
)
def test_a_damaged_folder_is_refused_and_left_alone(beltminer, stored, file, old, new, cause):
    edit(stored / file, old, new)
    before, run = files_in(stored), beltminer("lab --out run")
    assert (run.status, len(run.errors), files_in(stored)) == (2, 1, before)
    assert cause in run.errors[0]


def test_another_runs_folder_and_somebodys_own_files_are_left_alone(beltminer, stored):
    assert "another run, which differs in: rivals" in beltminer(f"{LAB} --games 1").errors[0]
    assert files_in(stored) == files_in(STORED)
    Path("mine").mkdir()
    Path("mine/report.html").write_text("mine")
    assert "report.html is in the way" in beltminer(f"{LAB} --games 1 --out mine").errors[0]
    assert "cannot be kept" in beltminer(f"{LAB} --games 1 --out mine/report.html").errors[0]
    assert files_in("mine") == {"report.html": b"mine"}


def test_rivals_that_have_changed_may_not_go_on_but_their_games_still_count(beltminer, monkeypatch):
    first = beltminer(f"{LAB} --games 1 --json")
    before = files_in("run")
    monkeypatch.setattr("ai.matches.match.signature", lambda states: 0)
    assert "the rivals have changed" in beltminer(f"{LAB} --games 2").errors[0]
    assert (beltminer("lab --out run --json"), files_in("run")) == (first, before)


def test_games_for_skill_are_not_added_to_those_of_rivals_that_have_changed(beltminer, monkeypatch):
    beltminer(f"{LAB} --games 1 --skill-games 0")
    monkeypatch.setattr("ai.matches.match.signature", lambda states: 0)
    assert "the rivals have changed" in beltminer(f"{LAB} --games 1").errors[0]
    assert "skill.jsonl" not in files_in("run")


def test_a_folder_of_format_1_gives_its_figures_and_its_games(beltminer, stored):
    (found,) = beltminer("lab --out run --json").objects
    assert [each["figures"]["decisions"]["value"] for each in found["sets"]] == [36.75, 36.0]
    files = [each["file"] for each in beltminer("lab --out run --json --extract b-3 A-S2").objects]
    rows = rows_of("run/games.csv")[5], rows_of("run/skill.csv")[2]
    for file, row in zip(files, rows, strict=True):
        game = Game.load(file)
        assert (Path(file).stem, len(game.history)) == (row["game"], int(row["decisions"]))
        assert [seat.player for seat in game.seats] == [row[f"rival_{n}"] for n in (1, 2, 3)]
        assert game.result.reason == row["ending"]


def test_a_game_that_is_missing_altered_or_in_the_way_is_not_extracted(beltminer, stored):
    edit(stored / "games.jsonl", b'"end"', b'"resign"')
    (stored / "B-1.beltminer").write_text("mine")
    for name, cause in (("A-9", 'no game "A-9"'), ("A-1", "is damaged"), ("B-1", "left alone")):
        run = beltminer(f"lab --out run --extract {name}")
        assert (run.status, cause in run.errors[0]) == (2, True)
    assert [path.read_text() for path in stored.glob("*.beltminer")] == ["mine"]


def test_save_writes_every_game_once(beltminer):
    for games in (1, 2):
        beltminer(f"{TABLE} --games {games} --skill-games 0 --out run --save saved")
    assert sorted(files_in("saved")) == ["A-1.beltminer", "A-2.beltminer"]


def test_the_report_stands_alone_and_names_the_games_behind_a_figure(beltminer, stored):
    beltminer("lab --out run")
    page = Path("run/report.html").read_text("utf-8")
    assert not re.search(r"<script|<link|<img|href=|src=|url\(|@import|://", page)
    charts = [ElementTree.fromstring(svg) for svg in re.findall("<svg.*?</svg>", page, re.S)]
    tips = [tip.text for tip in charts[0].iter("title")]
    rows = rows_of("run/games.csv")
    won = [row["game"] for row in rows if row["set"] == "B" and row["winners"] == "1"]
    assert [tip.split("\n")[1] for tip in tips if "Set B · Seat 1" in tip] == [", ".join(won)]
    assert len(charts) > 15


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have this name there")
def test_a_rivals_name_stays_text_and_a_folder_never_runs_its_file(beltminer):
    name = "=1+<b onload='x'>&;.py"
    Path(name).write_text(RIVAL)
    line = f"{TABLE} --option quiet_limit=3 --games 2 --skill-games 0 --out run --rivals"
    assert beltminer(line, f"{name}:play,greedy").status == 0
    page = Path("run/report.html").read_text("utf-8")
    assert ("<b onload" in page, name in unescape(page)) == (False, True)
    assert rows_of("run/games.csv")[0]["rival_1"] == f"'{name}:play"
    Path(name).write_text("open('imported', 'w').close()\n" + RIVAL)
    assert [beltminer(f"lab --out run {more}").status for more in ("", "--extract A-1")] == [0, 0]
    Path("run/run.json").write_text(
        json.dumps(json.loads(Path("run/run.json").read_text()) | {"games": 3})
    )
    assert "only the whole command" in beltminer("lab --out run").errors[0]
    assert not Path("imported").exists()


def test_the_lab_loads_no_qt(tmp_path):
    line = [*f"{TABLE} --games 1 --skill-games 0 --out".split(), str(tmp_path)]
    code = "import sys; sys.modules['PySide6'] = None; from app.cli.main import main; "
    code += f"sys.exit(main({line}))"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, capture_output=True)
    assert (tmp_path / "report.html").exists()
