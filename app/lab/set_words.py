"""A run's sets in words: what each is, how two differ, and the command that plays them."""

import re
import shlex
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from ai.lab.component_paths import differences, steps_of, whole_components
from ai.lab.plan import Plan
from ai.lab.rule_sets import RuleSet, seating_of
from app.lab.words import option_flags
from engine.core.ids import title_of
from engine.core.options import Option, Value
from engine.editions import EDITIONS, PRINTED
from engine.errors import GameError
from engine.i18n import _, ngettext
from engine.registry import GAME_TYPES

MOST_DIFFERENCES = 8  # that a sentence names


def rules_text(game: str, rules: RuleSet) -> str:
    """Such as "Tuned (Ore cards: Rich · Ships, Hauler, Range: 3)"."""
    title = rules.name or rules.label or _(EDITIONS[rules.edition])
    changes = " · ".join(
        _("{option}: {value}").format(option=key_name(game, key), value=_value(game, key, value))
        for key, value in rules.changes.items()
    )
    return f"{title} ({changes})" if changes else title


def subject_of(plan: Plan) -> str:
    """What tells a run from others of its game."""
    if plan.sweep:
        return _("Sweep of “{number}”").format(number=key_name(plan.game, plan.sweep.key))
    first, *others = (each.changes.items() for each in plan.sets)
    shared = {it for it in first if others and all(it in other for other in others)}
    owns = (
        replace(each, changes=dict(it for it in each.changes.items() if it not in shared))
        for each in plan.sets
    )
    return " · ".join(rules_text(plan.game, each) for each in owns)


def key_name(game: str, key: str) -> str:
    """An option's label, or else the component's path in words, such as "Ships, Hauler, Range"."""
    option = _option(game, key)
    return _(option.label) if option else ", ".join(map(_step_name, steps_of(key)))


def _step_name(step: str) -> str:
    if re.fullmatch("[0-9]{1,4}", step):
        return _("entry {number}").format(number=int(step) + 1)
    return title_of(step).capitalize()


def rule_differences(plan: Plan, index: int) -> str:
    """From the first set, as a sentence."""
    first, this = plan.record(0), plan.record(index)
    in_force = GAME_TYPES[plan.game].options_in_force
    # An option that neither sets only follows a component, which is named in its place.
    chosen = first.options | this.options
    found = [
        *(it for it in differences(in_force(first), in_force(this)) if it[0] in chosen),
        *differences(whole_components(first), whole_components(this)),
        *differences(seating_of(first), seating_of(this)),
    ]
    named = [_difference(plan.game, *each) for each in found[:MOST_DIFFERENCES]]
    if more := len(found) - len(named):
        named.append(ngettext("{count} more", "{count} more", more).format(count=more))
    return _("Its rules differ: {changes}.").format(changes="; ".join(named))


def command(plan: Plan) -> str | None:
    """The command that repeats a run. None if it would depend on an edition or a file."""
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


def _difference(game: str, key: str, before: Any, after: Any) -> str:
    name = key_name(game, key)
    if before is None or after is None:
        message = _("“{name}” is added") if before is None else _("“{name}” is removed")
        return message.format(name=name)
    if isinstance(before, list | dict) or isinstance(after, list | dict):
        return _("“{name}” is another list").format(name=name)
    values = {"before": _value(game, key, before), "after": _value(game, key, after)}
    return _("“{name}” goes from {before} to {after}").format(name=name, **values)


def _option(game: str, key: str) -> Option | None:
    return next((each for each in GAME_TYPES[game].options if each.key == key), None)


def _value(game: str, key: str, value: Value) -> str:
    option = _option(game, key)
    if option and isinstance(option.choices, Mapping) and value in option.choices:
        return _(option.choices[value])
    return str(value).lower() if isinstance(value, bool) else str(value)
