"""The lab's numbers and tables, as designers read them."""

import re
from collections import Counter
from collections.abc import Mapping

from ai.lab.estimates import Estimate
from ai.lab.plan import SET_NAMES, Plan
from ai.lab.win_plots import rival_title
from engine.core.options import Value
from engine.i18n import N_, _, decimal, ngettext, pgettext, trimmed

NO_FIGURE = "\N{EN DASH}"
TRACE = 1e-9  # anything less is an error of rounding
FINEST = 6  # decimal places of a tick or a target
_LONG_WORD = re.compile(r"\S{20}(?=\S)")
METHOD = (
    N_("A figure is called off target or on target only if its whole interval says so. The "
       "targets are the lab's own idea of a good game, and are meant for strong rivals."),
    N_("Every range, and every thin line across a bar, is a 95% interval. The games of one "
       "deal share their luck, so only deals count as independent."),
    N_("The sets meet the same deals. A small triangle marks a figure that is clearly above or "
       "below that of set A. Up to one in twenty equal figures gets one by chance."),
    N_("The seat gap is the best seat's share of the wins less the worst one's. Luck alone leaves "
       "some gap, so trust it only if its interval starts above 0."),
    N_("These are games between computer rivals. People, or other rivals, may play differently."),
)  # fmt: skip


def percent(number: str) -> str:
    return _("{number}%").format(number=number)


def number(value: float, *, is_share: bool) -> str:
    """With as many digits as a few thousand games can bear out."""
    return percent(_hundredths(value)) if is_share else _amount(value)


def _hundredths(share: float) -> str:
    value = 100 * share
    if TRACE < value < 0.05 or 99.95 <= value < 100 - TRACE:
        return f"<{decimal(0.1, 1)}" if value < 1 else f">{decimal(99.9, 1)}"
    return decimal(value, 1 if TRACE < value < 9.95 or 99 < value < 100 - TRACE else 0)


def _amount(value: float) -> str:
    if TRACE < value < 0.0005:
        return f"<{decimal(0.001, 3)}"
    size = abs(value)
    digits = 0 if size >= 99.95 or not size else 1 if size >= 9.995 else 2 if size >= 0.0995 else 3
    return decimal(value, digits)


def round_number(value: float, *, is_share: bool) -> str:
    """One that was chosen and not measured, such as a target."""
    return percent(trimmed(100 * value, FINEST)) if is_share else trimmed(value, FINEST)


def bounds(estimate: Estimate, *, is_share: bool) -> str:
    """Nothing if there is none, or if it has no width because no game differed from another."""
    if estimate.interval is None or estimate.interval[0] == estimate.interval[1]:
        return ""
    low, high = map(_hundredths if is_share else _amount, estimate.interval)
    # Translators: two numbers. Room is tight, so a dash between them is fine.
    return pgettext("interval", "{low} to {high}").format(low=low, high=high)


def figure(estimate: Estimate | None, *, is_share: bool) -> str:
    if estimate is None:
        return NO_FIGURE
    value, interval = number(estimate.value, is_share=is_share), bounds(estimate, is_share=is_share)
    return f"{value} ({interval})" if interval else value


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=decimal(count))


def stopped(played: int, total: int) -> str:
    message = ngettext(
        "Stopped after {played} of {count} game", "Stopped after {played} of {count} games", total
    )
    return message.format(played=decimal(played), count=decimal(total))


def seats(count: int) -> str:
    return ngettext("{count} seat", "{count} seats", count).format(count=count)


def set_title(index: int) -> str:
    # Translators: a noun: one set of rules, among those that the lab compares.
    return _("Set {letter}").format(letter=SET_NAMES[index])


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}").format(label=label, value=value)


def breakable(text: str) -> str:
    """A label wraps only between words, so a very long one gets places to break at."""
    return _LONG_WORD.sub("\\g<0>\N{ZERO WIDTH SPACE}", text)


def table_text(plan: Plan) -> str:
    """Such as "4 seats · 4 × Greedy · seed 0"."""  # noqa: RUF002
    parts = [seats(len(plan.rivals))]
    if plan.team_size > 1:
        # Translators: {size} is how many players each team has.
        parts.append(_("teams of {size}").format(size=plan.team_size))
    rivals = (
        (f"{count} \N{MULTIPLICATION SIGN} " if count > 1 else "") + rival_title(name)
        for name, count in Counter(plan.rivals).items()
    )
    return " · ".join([*parts, ", ".join(rivals), _("seed {seed}").format(seed=plan.seed)])


def option_flags(options: Mapping[str, Value]) -> list[str]:
    return [f"{key}={str(value).lower()}" for key, value in options.items()]
