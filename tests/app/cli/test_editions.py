"""`match --edition` and `match --variant`."""

import json
from pathlib import Path

import pytest

from engine import Game
from tests.editions import CALM, FAST, RICH

PLAY = "--rivals greedy,random --games 1 --jobs 1 --option round_limit=10"
MATCH = f"match --game belt-miner {PLAY}"
VARIANT = {"format": 1, "game": "belt-miner", "players": 4, "name": "Fast"}


def write_variant(**fields):
    rules = {"options": RICH["options"], "components": FAST["components"]}
    Path("fast.json").write_text(json.dumps(VARIANT | rules | fields))


def test_a_match_plays_an_edition_with_the_options_on_top(beltminer, ship):
    ship(RICH, CALM, FAST)
    assert beltminer(f"{MATCH} --edition Tuned --option ore_deck=standard --save .").status == 0
    saved = json.loads(Path("game-0001.json").read_bytes())
    assert (saved["edition"], saved["components"]) == ("tuned", FAST["components"])
    assert saved["options"] == {"ore_deck": "standard", "opening_drift": False, "round_limit": 10}


def test_a_match_plays_a_variant_at_the_table_of_its_rivals(beltminer):
    write_variant()
    assert beltminer(f"match {PLAY} --variant fast.json --save .").status == 0
    record = Game.load("game-0001.json").record()
    assert (record.name, record.players, record.components) == ("Fast", 2, FAST["components"])
    assert record.options == {"ore_deck": "rich", "round_limit": 10}


def test_a_journal_goes_on_only_under_the_same_rules(beltminer, ship):
    ship(FAST)
    write_variant()
    assert beltminer(f"{MATCH} --edition tuned --journal j").status == 0
    assert beltminer(f"{MATCH} --edition tuned --journal j --games 2").status == 0
    kept = Path("j").read_bytes()
    ship(RICH)
    for flags, differences in {
        "": "edition, components, how the rivals play",
        "--edition tuned": "options, components",
        "--variant fast.json": "edition, variant, options, how the rivals play",
    }.items():
        run = beltminer(f"{MATCH} {flags} --journal j")
        assert (run.status, run.errors[0].partition("differs in: ")[2]) == (2, differences)
    assert Path("j").read_bytes() == kept


@pytest.mark.parametrize(
    ("flags", "fields", "cause"),
    [
        ("--edition deluxe", {}, 'there is no edition "deluxe"'),
        ("--edition tuned --variant fast.json", {}, "not allowed with argument --edition"),
        ("--variant none.json", {}, "none.json: cannot be read"),
        ("--variant fast.json", {"game": "mining-inc"}, "fast.json: game: "),
        ("--variant fast.json", {"components": {"ships": 1}}, "fast.json: components.ships: "),
    ],
)
def test_bad_rules_get_one_line(beltminer, flags, fields, cause):
    write_variant(**fields)
    run = beltminer(f"{MATCH} {flags}")
    assert (run.status, run.out, len(run.errors)) == (2, "", 1)
    assert cause in run.errors[0]
