"""`beltminer lab` with editions, variants and sweeps."""

import json
import re
import shutil
from html import unescape
from pathlib import Path

import pytest

from engine.game import Game
from tests.app.cli.test_lab import STORED, files_in, rows_of
from tests.editions import FAST, RICH

SHORT = "--rivals greedy,greedy --option ore_goal=3 --games 1 --skill-games 0 --jobs 1 --out run"
LAB = f"lab --game belt-miner {SHORT}"
NAME = "=<b>Slow</b> scouts"


def write_variant(**fields):
    data = {"format": 1, "game": "belt-miner", "players": 2, "name": NAME, "quadrants": [2, 5]}
    data["components"] = {"ships": {"scout": {"range": 2}}}
    Path("Variant.json").write_text(json.dumps(data | fields), "utf-8-sig")


def test_a_run_keeps_its_rules_when_the_edition_is_tuned_again(beltminer, ship):
    ship(FAST, RICH)
    line = f"{LAB} --edition printed --edition tuned --json"
    (found,) = beltminer(line).objects
    assert [it["edition"] for it in found["sets"]] == ["printed", "tuned"]
    assert found["sets"][1]["options"] == {"ore_deck": "rich", "ore_goal": 3}
    whole = files_in("run")
    ship(RICH)
    Path("run/games.jsonl").unlink()
    assert beltminer("lab --out run --jobs 1 --json").objects == [found]
    assert files_in("run") == whole
    assert "differs in: sets" in beltminer(line).errors[0]
    beltminer("lab --out run --extract B-1")
    assert Game.load("run/B-1.beltminer").record().components == FAST["components"]


def test_a_variant_names_the_game_and_takes_components_on_top(beltminer):
    write_variant()
    (found,) = beltminer(
        f"lab {SHORT} --variant Variant.json --set Ships.Hauler.Range=4 --json"
    ).objects
    ships = {"scout": {"range": 2}, "hauler": {"range": 4}}
    assert (found["sets"][0]["variant"], found["sets"][0]["components"]) == (NAME, {"ships": ships})
    Path("Variant.json").unlink()
    beltminer("lab --out run --extract A-1")
    record = Game.load("run/A-1.beltminer").record()
    assert (record.components, record.seat_options) == ({"ships": ships}, {"quadrants": (2, 5)})
    page = Path("run/report.html").read_text("utf-8")
    assert ("<b>Slow" in page, NAME in unescape(page)) == (False, True)
    assert rows_of("run/games.csv")[0]["variant"] == f"'{NAME}"


def test_a_sweep_may_have_more_than_six_sets_and_is_drawn_as_curves(beltminer):
    (found,) = beltminer(f"{LAB} --sweep refinery.price=2,3,4,5,6,7,8 --json").objects
    assert found["sweep"] == {"key": "refinery.price", "values": [2, 3, 4, 5, 6, 7, 8]}
    prices = {it["name"]: it["components"]["refinery"]["price"] for it in found["sets"]}
    assert prices == dict(zip("ABCDEFG", range(2, 9), strict=True))
    page = Path("run/report.html").read_text("utf-8")
    assert all(">Refinery, Price</text>" in svg for svg in re.findall("<svg.*?</svg>", page, re.S))
    assert "Set G · Rounds, at 8" in page


def test_the_text_the_json_and_the_report_give_the_same_findings(beltminer):
    printed = beltminer(f"{LAB} --sweep ore_deck=standard,rich").out
    (found,) = beltminer("lab --out run --json").objects
    page = unescape(Path("run/report.html").read_text("utf-8"))
    assert printed.startswith("By a brief trial, the run will take")
    assert {it["set"] for it in found["findings"]} == {"A", "B"}
    for finding in found["findings"]:
        assert finding["text"] in printed
        assert page.index(finding["text"]) < page.index("At a glance")
    gap = found["sets"][0]["targets"]["seat_gap"]
    assert (gap["verdict"], gap["figure"]) == ("uncertain", found["sets"][0]["figures"]["seat_gap"])


def test_a_forecast_writes_nothing(beltminer):
    (found,) = beltminer(f"{LAB} --games 20 --forecast --json").objects
    assert (found["seconds"] > 0, found["games_needed"] > 20, files_in(".")) == (True, True, {})


def test_what_the_first_release_did_not_count_is_unknown_and_not_zero(beltminer):
    shutil.copytree(STORED, "run")
    (found,) = beltminer("lab --out run --json").objects
    first, row = found["sets"][0], rows_of("run/games.csv")[0]
    assert not {"brisk", "least_used", "count.early_harm.any"} & {
        *first["figures"],
        *first["targets"],
    }
    assert {"own_goal", "count.deeds.mining"} <= {*first["targets"]}
    assert (row["idle_turns"], row["count.early_harm.any"], row["options"]) == (
        "",
        "",
        "ore_goal=5",
    )
    assert list(row).index("count.wrecks") + 1 == list(row).index("edition")
    assert Path("run/run.json").read_bytes() == (STORED / "run.json").read_bytes()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--edition deluxe", 'no edition "deluxe"'),
        ("--variant missing.json", "missing.json"),
        ("--variant Variant.json --game mining-inc", "a variant of"),
        ("--sweep ships.hauler.range", "KEY=A,B"),
        ("--sweep ships.hauler.range=2,,3", "KEY=A,B"),
        ("--sweep ships.hauler.range=2,99", "set B: components.ships.hauler.range"),
        ("--sweep ships.hauler.range=2,fast", "components.ships.hauler.range"),
        ("--sweep ships.hauler.range=2,2", "sets A and B have the same"),
        ("--sweep ships.hauler.speed=2,3", "speed"),
        ("--sweep colour=1,2", 'unknown option "colour"'),
        ("--sweep ore_goal=4,5 --sweep round_limit=20,30", "only one"),
        ("--sweep round_limit=" + ",".join(map(str, range(10, 37))), "up to 26"),
    ],
)
def test_bad_rules_get_one_line_and_make_no_folder(beltminer, flags, cause):
    write_variant()
    run = beltminer(f"{LAB} {flags}")
    assert (run.status, run.out, len(run.errors), Path("run").exists()) == (2, "", 1, False)
    assert cause in run.errors[0]
