"""The plots on who wins: by seat, by turn order, by rival and by skill."""

from dataclasses import replace

from ai.lab.estimates import Estimate
from ai.lab.measures import (
    SEAT_GAP,
    SKILL_DUEL,
)
from ai.lab.plan import Plan
from ai.lab.plot import Plot, Row, rows_of
from ai.lab.results import Results
from ai.rivals.kinds import BALANCED, RIVALS, STYLES
from engine.i18n import N_, _, pgettext

SEAT_GAP_ABOUT = N_(
    "The share of the wins of the best place in the turn order, less the worst one's."
)


def win_plots(results: Results) -> list[Plot]:
    plan = results.plan
    found = [by_turn_order(results), *([_seats(results)] if results.order_varies else [])]
    found += [_gap(results)]
    found += [_rivals(results)] if len(set(plan.rivals)) > 1 else []
    found += [_skill(results), _duel(results)] if plan.skill_games else []
    return found


def _side_name(plan: Plan, side: int) -> str:
    if plan.team_size == 1:
        return _("Seat {number}").format(number=side + 1)
    # Translators: a team. {seats} is such as 1+3.
    return _("Seats {seats}").format(seats=seats_of(plan, side))


def seats_of(plan: Plan, side: int) -> str:
    return "+".join(map(str, range(side + 1, len(plan.rivals) + 1, plan.sides)))


def rival_title(name: str) -> str:
    if name not in RIVALS:
        return name
    kind = RIVALS[name]
    return _(kind.title) + ("" if kind.style == BALANCED else f" ({_(STYLES[kind.style])})")


def by_turn_order(results: Results) -> Plot:
    """Which is by seat, unless the game draws its first player."""
    if not results.order_varies:
        return _seats(results)
    sides = results.plan.sides
    # Translators: a place in the turn order.
    name = pgettext("turn order", "Place {number}")
    labels = {f"order.{place}": name.format(number=place) for place in range(1, sides + 1)}
    about = _("The first player is drawn by lot, so it is the turn order that gives the seat gap.")
    return Plot(_("Wins by turn order"), about, rows_of(results, labels), par=1 / sides)


def _seats(results: Results) -> Plot:
    plan = results.plan
    labels = {f"seat.{side + 1}": _side_name(plan, side) for side in range(plan.sides)}
    about = _("The share of the games that each seat won. Shared wins are split.")
    return Plot(_("Wins by seat"), about, rows_of(results, labels), par=1 / plan.sides)


def _gap(results: Results) -> Plot:
    about = _(SEAT_GAP_ABOUT)
    return Plot(_("Seat gap"), about, rows_of(results, {SEAT_GAP: _("Seat gap")}))


def _rivals(results: Results) -> Plot:
    labels = {f"rival.{name}": rival_title(name) for name in results.plan.rivals}
    about = _("The rivals play each deal from every seat. Equal rivals are pooled.")
    return Plot(_("Wins by rival"), about, rows_of(results, labels))


def _skill(results: Results) -> Plot:
    skill = tuple(results.skill(index) for index in range(len(results.plan.sets)))
    rows = (
        Row("skill", _("Skill decides"), skill),
        Row("luck", _("Luck decides"), tuple(each and _rest(each) for each in skill)),
    )
    # Translators: both fields are rivals, such as "Level 4: Navigator".
    about = _(
        "From extra games, played last, of one “{stronger}” against “{weaker}”: 0% if the "
        "stronger wins only an equal share, and 100% if it always wins. A wider gap in skill "
        "would decide more."
    )
    stronger, weaker = map(rival_title, results.plan.skill_rivals)
    return Plot(_("How much skill decides"), about.format(stronger=stronger, weaker=weaker), rows)


def _duel(results: Results) -> Plot:
    # Translators: "it" is the stronger rival.
    about = _("Its share of those games for skill that either it or one given weaker side won.")
    rows = rows_of(results, {SKILL_DUEL: rival_title(results.plan.skill_rivals[0])})
    return Plot(_("The stronger rival, head to head"), about, rows, par=0.5)


def _rest(share: Estimate) -> Estimate:
    interval = share.interval and (1 - share.interval[1], 1 - share.interval[0])
    return replace(share, value=1 - share.value, interval=interval)
