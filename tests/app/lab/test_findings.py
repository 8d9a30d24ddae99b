"""A run's sentences claim what their intervals support, and no more."""

from itertools import chain

import pytest

from ai.lab.estimates import Estimate
from ai.lab.plan import Plan
from ai.lab.results import Results
from ai.lab.rule_sets import RuleSet
from ai.lab.series import Series, Trial
from ai.lab.targets import Target, targets
from app.lab.set_words import no_names, rule_differences
from app.lab.summary import summarise
from app.lab.wordings import wording_of
from engine.catalogue import GAME_IDS
from engine.core.referee import Result
from engine.files.components import read_printed

DUEL = Plan(game="belt-miner", rivals=("greedy",) * 2, games=1)
USED = "ships.scout ships.driller ships.hauler services.build services.refinery services.repair"
SOUND = {"deeds.mining": 6, "deeds.fighting": 4} | {f"used_{key}": 1 for key in USED.split()}


def games(count, winner=None, reason="ore-goal", rounds=15, idle=0, **counts):
    """By default the seats take turns at winning, and the half-way leader wins 7 in 10."""
    for number in range(count):
        won = number % 2 if winner is None else winner
        leaders = (won if number % 10 < 7 else 1 - won,) * 3
        yield Result(reason, (won,)), rounds, leaders, SOUND | counts, 0, idle, 2


def summary_of(*sets, plan=DUEL):
    results = Results(plan)
    for number, fields in enumerate(chain(*zip(*sets, strict=True))):
        results.add(Series(plan, False), Trial(number, plan.rivals, (), *fields))
    return summarise(results)


def said(brief):
    return {finding.key: (finding.kind, finding.text) for finding in brief.findings}


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (1, 9, "missed"),
        (9, 11, "uncertain"),
        (10, 20, "met"),
        (19, 21, "uncertain"),
        (21, 30, "missed"),
    ],
)
def test_only_a_whole_interval_decides(low, high, verdict):
    assert Target(10, 20).judge(Estimate((low + high) / 2, (low, high), 9)) == verdict


@pytest.mark.parametrize(
    ("first", "second", "kind", "start"),
    [
        (610, 390, "missed", "Seat 1 wins too often: 61%, where 50% is fair."),
        (450, 550, "uncertain", "Seat 2 has an edge, and wins 55%"),
        (6, 4, "uncertain", "“Seat gap” needs more games"),
        (500, 500, "met", "The turn order is fair"),
    ],
)
def test_the_seats_are_judged_by_their_interval(first, second, kind, start):
    found = said(summary_of(chain(games(first, 0), games(second, 1))).sets[0])["seat_gap"]
    assert (found[0], found[1][: len(start)]) == (kind, start)


def test_a_sound_game_meets_every_target_and_few_games_of_it_prove_little():
    (many,), (few,) = (summary_of(games(count)).sets for count in (1000, 4))
    assert set(said(many)) == set(targets().at("belt-miner", 2)) - {"skill_duel"}
    assert set(many.groups) == {"met"}
    assert {said(few)[key][0] for key in ("stalemate", "count.early_harm.any")} == {"uncertain"}


@pytest.mark.parametrize(
    ("fault", "keys", "words"),
    [
        ({"reason": "belt-exhausted"}, ["own_goal"], "Too few games end by"),
        ({"reason": "stalemate"}, ["own_goal", "stalemate"], "Too many games stall"),
        ({"reason": "last-refinery"}, ["own_goal", "ending.last-refinery"], "by siege"),
        ({"rounds": 9}, ["rounds"], "too short"),
        ({"rounds": 21}, ["rounds"], "too long"),
        ({"idle": 3}, ["brisk"], "wait too long"),
        ({"used_ships.scout": 0}, ["least_used"], "Scouts, 0%"),
        ({"deeds.fighting": 30}, ["count.deeds.mining"], "too much fighting"),
        ({"early_harm.any": 1}, ["count.early_harm.any"], "harmed before"),
    ],
)
def test_a_fault_comes_first_and_nothing_else_is_blamed(fault, keys, words):
    findings = summary_of(games(100, **fault)).sets[0].findings
    assert [it.key for it in findings if it.kind == "missed"] == keys
    assert words in findings[len(keys) - 1].text


def test_a_museum_that_the_round_limit_opened_is_no_goal():
    plan = Plan(game="mining-game", rivals=DUEL.rivals, games=1)
    late = games(30, reason="museum", **{"announced_by.late-round": 1})
    (checks,) = summary_of(chain(late, games(10, reason="museum")), plan=plan).checks
    assert next(it.estimate.value for it in checks if it.key == "own_goal") == 0.25


@pytest.mark.parametrize(("pair", "kind"), [(("level7", "level3"), "met"), (("a", "b"), None)])
def test_skill_is_judged_head_to_head_and_only_between_the_targets_rivals(pair, kind):
    plan = Plan(game="belt-miner", rivals=("a",) * 4, games=1, skill_rivals=pair, skill_games=200)
    results, series = Results(plan), Series(plan, True)
    for number in range(200):
        result = Result("ore-goal", (0 if number % 4 else 1,))
        results.add(series, Trial(number, series.rivals, (), result, 5, (), {}))
    assert results.figure(0, "skill_duel").value == pytest.approx(0.9)
    assert said(summarise(results).sets[0]).get("skill_duel", [None])[0] == kind


def test_a_set_is_told_from_the_first_by_its_rules_and_its_clear_differences():
    plan = DUEL.swept("ore_deck", ["standard", "rich"])
    second = summary_of(games(40), games(40, rounds=11), plan=plan).sets[1]
    assert second.groups["difference"] == [
        "The rules differ. “Ore cards” is Rich, where in set A it is Standard.",
        "“Rounds” falls from 15.0 to 11.0.",
    ]


def test_an_entry_that_a_set_lacks_is_named_once():
    fewer = RuleSet(components={"goals": read_printed("time-miners")["goals"][1:]})
    plan = Plan(game="time-miners", rivals=DUEL.rivals, games=1, sets=(RuleSet(), fewer))
    assert rule_differences(plan, 1, no_names) == (
        "The rules differ. This set removes “Goals, Time”."
    )


def test_components_are_named_in_words_and_a_longer_list_once():
    board = {"fixed": [{"kind": "planet", "at": at} for at in ("i9", "i8")]}
    changed = RuleSet(components={"goal": {"teams": [9, 6]}, "board": board})
    plan = Plan(game="belt-miner", rivals=DUEL.rivals, games=1, sets=(RuleSet(), changed))
    assert rule_differences(plan, 1, no_names) == (
        "The rules differ. “Goal, Teams, entry 1” is 9, where in set A it is 8. "
        "“Board, Fixed” is another list."
    )


def test_a_short_run_neither_claims_nor_denies_a_difference():
    plan = DUEL.swept("ships.hauler.range", [1, 2])
    summary = summary_of(
        games(8, rounds=30), games(8, rounds=5, **{"deeds.fighting": 900}), plan=plan
    )
    for text in summary.curves[0].groups["trend"][0], summary.sets[1].groups["difference"][1]:
        assert text.startswith("There are too few games to compare")


def test_a_sweep_opens_with_its_trends_and_the_values_that_are_on_target():
    plan = DUEL.swept("ships.hauler.range", [3, 1, 2])
    (curve,) = summary_of(*(games(40, rounds=it) for it in (8, 30, 15)), plan=plan).opening
    (missed,) = curve.groups["missed"]
    assert missed.startswith(
        "“Rounds” is off target at 1 and 3. “Rounds” is on target at 2. At 1: Games are too long"
    )
    assert curve.groups["trend"] == [
        "“Rounds” falls from 30.0 to 8.00 as “Ships, Hauler, Range” goes from 1 to 3."
    ]


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_bound_has_its_sentence(game):
    for key, target in targets().at(game, 2).items():
        wording = wording_of(game, key)
        assert wording.too_low or target.least is None
        assert wording.too_high or target.most is None
