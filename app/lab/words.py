"""The lab's numbers and tables, as designers read them."""

import re
from collections import Counter
from collections.abc import Mapping

from ai.lab.estimates import Estimate
from ai.lab.plan import SET_NAMES, Plan
from ai.lab.plots import rival_title
from engine.core.options import Value
from engine.i18n import N_, _, ngettext

NO_FIGURE = "\N{EN DASH}"
TRACE = 1e-9  # anything less is an error of rounding
_LONG_WORD = re.compile(r"\S{20}(?=\S)")
METHOD = (
    N_("A figure is called off target or fine only if its whole interval says so. The targets "
       "are the lab's own idea of a good game, and are meant for strong rivals."),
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


def round_number(value: float, *, is_share: bool) -> str:
    """One that was chosen and not measured, such as a target."""
    return f"{100 * value:g}%" if is_share else f"{value:,g}"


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


def breakable(text: str) -> str:
    """A label wraps only between words, so a very long one gets places to break at."""
    return _LONG_WORD.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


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
