"""The lab's numbers and settings, as designers read them."""

import shlex
from collections import Counter
from collections.abc import Mapping

from ai.lab.estimates import Estimate
from ai.lab.findings import rival_title
from ai.lab.plan import SET_NAMES, Plan
from engine.core.options import Value
from engine.i18n import N_, _, ngettext
from engine.registry import GAME_TYPES

NO_FIGURE = "\N{EN DASH}"
TRACE = 1e-9  # anything less is an error of rounding
METHOD = (
    N_("Every whisker and range is a 95% interval. The games of one deal share their luck, so "
       "only deals count as independent."),
    N_("The sets meet the same deals. A small triangle marks a figure that is clearly above or "
       "below that of set A. Up to one in twenty equal figures gets one by chance."),
    N_("The seat gap is the best seat's share of the wins less the worst one's. Luck alone leaves "
       "some gap, so trust it only if its interval starts above 0."),
    N_("These are games between computer rivals. People, or other rivals, may play differently."),
)  # fmt: skip


def number(value: float, *, is_share: bool, unit: bool = True) -> str:
    """With as many digits as a few thousand games can bear out."""
    if is_share:
        percent, sign = 100 * value, "%" if unit else ""
        if TRACE < percent < 0.05 or 99.95 <= percent < 100 - TRACE:
            return f"<0.1{sign}" if percent < 1 else f">99.9{sign}"
        digits = 1 if TRACE < percent < 9.95 or 99 < percent < 100 - TRACE else 0
        return f"{percent:.{digits}f}{sign}"
    if TRACE < value < 0.0005:
        return "<0.001"
    size = abs(value)
    digits = 0 if size >= 99.95 or not size else 1 if size >= 9.995 else 2 if size >= 0.0995 else 3
    return f"{value:.{digits}f}"


def bounds(estimate: Estimate, *, is_share: bool) -> str:
    """Nothing if there is none, or if it has no width because no game differed from another."""
    if estimate.interval is None or estimate.interval[0] == estimate.interval[1]:
        return ""
    low, high = (number(each, is_share=is_share, unit=False) for each in estimate.interval)
    return _("{low} to {high}").format(low=low, high=high)


def figure(estimate: Estimate | None, *, is_share: bool) -> str:
    if estimate is None:
        return NO_FIGURE
    value, interval = number(estimate.value, is_share=is_share), bounds(estimate, is_share=is_share)
    return f"{value} ({interval})" if interval else value


def games(count: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", count).format(count=count)


def set_title(index: int) -> str:
    return _("Set {letter}").format(letter=SET_NAMES[index])


def options_text(plan: Plan, index: int) -> str:
    chosen, name = plan.sets[index], "".join(plan.names[index : index + 1])
    named = (
        (option.label, option.choices, chosen[option.key])
        for option in GAME_TYPES[plan.game].options
        if option.key in chosen
    )
    parts = [
        _("{option}: {value}").format(
            option=_(label), value=value if isinstance(choices, range) else _(choices[value])
        )
        for label, choices, value in named
    ]
    text = " · ".join(parts) or _("Standard game")
    return f"{name} ({text})" if name else text


def table_text(plan: Plan) -> str:
    """Such as "4 seats · 4 × Greedy"."""  # noqa: RUF002
    parts = [_("{count} seats").format(count=len(plan.rivals))]
    if plan.team_size > 1:
        parts.append(_("teams of {size}").format(size=plan.team_size))
    rivals = (
        (f"{count} \N{MULTIPLICATION SIGN} " if count > 1 else "") + rival_title(name)
        for name, count in Counter(plan.rivals).items()
    )
    return " · ".join([*parts, ", ".join(rivals)])


def option_flags(options: Mapping[str, Value]) -> list[str]:
    return [f"{key}={str(value).lower()}" for key, value in options.items()]


def command(plan: Plan) -> str:
    """The command that repeats a run."""
    first = plan.sets[0]
    shared = {key: value for key, value in first.items() if all(key in it for it in plan.sets)}
    line = ["beltminer", "lab", "--game", plan.game, "--rivals", ",".join(plan.rivals)]
    line += ["--games", str(plan.games), "--seed", str(plan.seed)]
    line += ["--team-size", str(plan.team_size)] if plan.team_size > 1 else []
    line += ["--seconds", str(plan.seconds)] if plan.seconds else []
    line += [word for flag in option_flags(shared) for word in ("--option", flag)]
    for options in plan.sets if plan.sets != (shared,) else ():
        own = {key: value for key, value in options.items() if shared.get(key) != value}
        line += ["--set", ",".join(option_flags(own)) or "standard"]
    line += ["--skill", ",".join(plan.skill_rivals)] if plan.skill_games else []
    return shlex.join([*line, "--skill-games", str(plan.skill_games), "--out", "DIR"])
