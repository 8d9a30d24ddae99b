"""The command that repeats a run."""

import shlex

from ai.lab.plan import Plan
from ai.lab.rule_sets import RuleSet
from app.lab.words import option_flags
from engine.editions import PRINTED
from engine.errors import GameError


def command(plan: Plan) -> str | None:
    """None if it would depend on an edition or a file."""
    if not all(_is_printed_with_changes(plan, each) for each in plan.sets):
        return None
    swept = plan.sweep.key if plan.sweep else ""
    sets = [
        {key: value for key, value in each.changes.items() if key != swept}
        for each in plan.sets[:: plan.points]
    ]
    shared = {key: it for key, it in sets[0].items() if all(key in each for each in sets)}
    line = ["beltminer", "lab", "--game", plan.game, "--rivals", ",".join(plan.rivals)]
    line += ["--games", str(plan.games), "--seed", str(plan.seed)]
    line += ["--team-size", str(plan.team_size)] if plan.team_size > 1 else []
    line += ["--seconds", str(plan.seconds)] if plan.seconds else []
    line += [word for flag in option_flags(shared) for word in ("--option", flag)]
    for changes in sets if sets != [shared] else ():
        own = {key: value for key, value in changes.items() if shared.get(key) != value}
        line += ["--set", ",".join(option_flags(own)) or "standard"]
    line += ["--sweep", f"{swept}={','.join(map(str, plan.sweep.values))}"] if plan.sweep else []
    line += ["--skill", ",".join(plan.skill_rivals)] if plan.skill_games else []
    return shlex.join([*line, "--skill-games", str(plan.skill_games), "--out", "DIR"])


def _is_printed_with_changes(plan: Plan, rules: RuleSet) -> bool:
    try:
        again = RuleSet().changed(plan.table, rules.changes)
    except GameError:  # run.json was edited by hand
        return False
    return rules.edition == PRINTED and not rules.name and again.rules == rules.rules
