"""A run's sets in words: what each is, and how two differ."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from msgspec.structs import replace

from ai.lab.component_paths import differences, steps_of, whole_components
from ai.lab.plan import Plan
from ai.lab.rule_sets import CHANGED, RuleSet, seating_of
from app.lab.words import labelled
from engine.core.ids import title_of
from engine.core.options import Option, Value
from engine.editions import EDITIONS, changed_title, shown_name
from engine.i18n import N_, _, ngettext
from engine.registry import GAME_TYPES

MOST_DIFFERENCES = 8  # that are named

Namer: TypeAlias = Callable[[str, tuple[str | int, ...]], str]
"""From a game and the keys that lead to a component, what the last is called, or else nothing."""


def no_names(_game: str, _keys: tuple[str | int, ...]) -> str:
    """For the command, since the games' own words come with their forms, which need Qt."""
    return ""


def rules_text(game: str, rules: RuleSet, namer: Namer) -> str:
    """Such as "Tuned (Ore cards: Rich · Ships, Hauler, Range: 3)"."""
    changes = " · ".join(
        labelled(key_name(game, key, namer), _value(game, key, value))
        for key, value in rules.changes.items()
    )
    return f"{_title(game, rules)} ({changes})" if changes else _title(game, rules)


def _title(game: str, rules: RuleSet) -> str:
    if rules.name:
        return shown_name(game, rules.name)
    if rules.label == CHANGED:
        return changed_title(rules.edition)
    return _(rules.label or EDITIONS[rules.edition])


def subject_of(plan: Plan, namer: Namer) -> str:
    """What tells a run from others of its game."""
    if plan.sweep:
        # Translators: {number} names what is swept, such as "Ships, Hauler, Range".
        return _("Sweep of “{number}”").format(number=key_name(plan.game, plan.sweep.key, namer))
    first, *others = (each.changes.items() for each in plan.sets)
    shared = {it for it in first if others and all(it in other for other in others)}
    owns = (
        replace(each, changes=dict(it for it in each.changes.items() if it not in shared))
        for each in plan.sets
    )
    return " · ".join(rules_text(plan.game, each, namer) for each in owns)


def key_name(game: str, key: str, namer: Namer) -> str:
    """An option's label, or else the component's path in words, such as "Ships, Hauler, Range"."""
    if option := _option(game, key):
        return _(option.label)
    keys = tuple(int(it) if re.fullmatch("[0-9]{1,4}", it) else it for it in steps_of(key))
    return ", ".join(_step_name(game, keys[: n + 1], namer) for n in range(len(keys)))


def _step_name(game: str, keys: tuple[str | int, ...], namer: Namer) -> str:
    seating = {each.key: each.label for each in GAME_TYPES[game].seat_options}
    label = "" if keys[1:] else (seating | {"head_start": N_("Head start")}).get(str(keys[0]), "")
    if name := _(label) or namer(game, keys):
        return name
    if isinstance(keys[-1], int):
        # Translators: of a list, as in "Decks, entry 2, Energy".
        return _("entry {number}").format(number=keys[-1] + 1)
    return title_of(keys[-1]).capitalize()


def rule_differences(plan: Plan, index: int, namer: Namer) -> str:
    """From the first set, with a sentence for each."""
    first, this = plan.record(0), plan.record(index)
    in_force = GAME_TYPES[plan.game].options_in_force
    # An option that neither sets only follows a component, which is named in its place.
    chosen = first.options | this.options
    found = [
        *(it for it in differences(in_force(first), in_force(this)) if it[0] in chosen),
        *differences(whole_components(first), whole_components(this)),
        *differences(seating_of(first), seating_of(this)),
    ]
    told = [_difference(plan.game, namer, *each) for each in found[:MOST_DIFFERENCES]]
    if more := len(found) - len(told):
        rest = ngettext("{count} more rule differs.", "{count} more rules differ.", more)
        told.append(rest.format(count=more))
    return " ".join([_("The rules differ."), *told])


def _difference(game: str, namer: Namer, key: str, before: Any, after: Any) -> str:
    name = key_name(game, key, namer)
    if before is None:
        # Translators: in these four, {name} is an option or a part of a game, such as "Ships,
        # Hauler, Range". {before} and {after} are numbers, or choices such as "Rich".
        return _("This set adds “{name}”.").format(name=name)
    if after is None:
        return _("This set removes “{name}”.").format(name=name)
    if isinstance(before, list | dict) or isinstance(after, list | dict):
        return _("“{name}” is another list.").format(name=name)
    values = {"before": _value(game, key, before), "after": _value(game, key, after)}
    return _("“{name}” is {after}, where in set A it is {before}.").format(name=name, **values)


def _option(game: str, key: str) -> Option | None:
    return next((each for each in GAME_TYPES[game].options if each.key == key), None)


def _value(game: str, key: str, value: Value) -> str:
    option = _option(game, key)
    if option and isinstance(option.choices, Mapping) and value in option.choices:
        return _(option.choices[value])
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return str(value)
