"""A run's sets in words: what each is, how two differ, and the command that plays them."""

import shlex
from collections.abc import Mapping
from typing import Any

from ai.lab.plan import Plan
from ai.lab.rule_sets import RuleSet, settings_of
from app.lab.words import option_flags
from engine.core.options import Option, Value
from engine.editions import EDITIONS, PRINTED
from engine.errors import GameError
from engine.i18n import _, ngettext
from engine.registry import GAME_TYPES

MOST_DIFFERENCES = 8  # that a sentence names


def rules_text(game: str, rules: RuleSet) -> str:
    """Such as "Tuned (Ore cards: Rich · ships.hauler.range: 3)"."""
    title = rules.name or rules.label or _(EDITIONS[rules.edition])
    changes = " · ".join(
        _("{option}: {value}").format(option=key_name(game, key), value=_value(game, key, value))
        for key, value in rules.changes.items()
    )
    return f"{title} ({changes})" if changes else title


def key_name(game: str, key: str) -> str:
    """An option's label, or else the component's path."""
    option = _option(game, key)
    return _(option.label) if option else key


def rule_differences(plan: Plan, index: int) -> str:
    """From the first set, as a sentence."""
    records = plan.record(0), plan.record(index)
    first, this = map(settings_of, records)
    # An option that neither sets only follows a component, which is named in its place.
    unset = {it.key for it in GAME_TYPES[plan.game].options} - {*records[0].options}
    unset -= {*records[1].options}
    keys = [key for key in first | this if first.get(key) != this.get(key) and key not in unset]
    # An entry that is added or removed is named once, by its id.
    entries = tuple(key.removesuffix("id") for key in keys if key.endswith(".id"))
    keys = [key for key in keys if key.endswith(".id") or not key.startswith(entries)]
    named = [_difference(plan.game, key, first, this) for key in keys[:MOST_DIFFERENCES]]
    if more := len(keys) - len(named):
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


def _difference(game: str, key: str, first: Mapping[str, Any], this: Mapping[str, Any]) -> str:
    if key not in first or key not in this:
        message = _("{option} is added") if key in this else _("{option} is removed")
        return message.format(option=key.removesuffix(".id"))
    before, after = first[key], this[key]
    if isinstance(before, list) or isinstance(after, list):
        return _("{option} is another list").format(option=key)
    values = {"before": _value(game, key, before), "after": _value(game, key, after)}
    return _("{option} is “{after}”, not “{before}”").format(option=key_name(game, key), **values)


def _option(game: str, key: str) -> Option | None:
    return next((each for each in GAME_TYPES[game].options if each.key == key), None)


def _value(game: str, key: str, value: Value) -> str:
    option = _option(game, key)
    if option and isinstance(option.choices, Mapping) and value in option.choices:
        return _(option.choices[value])
    return str(value).lower() if isinstance(value, bool) else str(value)
