"""What one set's games show, in sentences that claim no more than their intervals support."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ai.lab.checks import Check
from ai.lab.measures import BRISK, LEAST_USED, SEAT_GAP, SKILL_DUEL
from ai.lab.results import Results
from ai.lab.targets import Target, Verdict, targets
from ai.lab.win_plots import by_turn_order, rival_title, seats_of
from app.lab import words
from app.lab.wordings import wording_of
from engine.i18n import NC_, _, decimal, ngettext, pgettext

DIFFERENCE, TREND, NOTE = "difference", "trend", "note"
KINDS = {
    Verdict.MISSED: NC_("lab's findings", "Off target"),
    TREND: NC_("lab's findings", "What changes"),
    DIFFERENCE: NC_("lab's findings", "Against set A"),
    Verdict.UNCERTAIN: NC_("lab's findings", "Still uncertain"),
    Verdict.MET: NC_("lab's findings", "On target"),
    NOTE: NC_("lab's findings", "Also"),
}
"""With their headings, most important first."""


@dataclass(frozen=True)
class Finding:
    kind: str
    key: str  # of the figure that it rests on
    text: str


def on_targets(results: Results, index: int, checks: Iterable[Check]) -> Iterator[Finding]:
    for check in checks:
        if check.key == LEAST_USED:
            yield from _on_choices(results, check)
        else:
            seats = _on_seats(results, index, check) if check.key == SEAT_GAP else ""
            yield Finding(check.verdict, check.key, seats or _sentence(results, check))
    if skill := _on_skill(results, index):
        yield Finding(NOTE, "skill", skill)


def _fields(results: Results, check: Check) -> dict[str, str]:
    is_share = check.key not in results.measures.means
    return {
        "label": _(wording_of(results.plan.game, check.key).label),
        "figure": words.figure(check.estimate, is_share=is_share),
        **_bounds(check.target, is_share=is_share),
    }


def _bounds(target: Target, *, is_share: bool) -> dict[str, str]:
    bounds = {"least": target.least, "most": target.most}
    return {name: words.round_number(it or 0, is_share=is_share) for name, it in bounds.items()}


def target_text(target: Target, *, is_share: bool) -> str:
    if target.least is None:
        message = _("The target is at most {most}.") if target.most else _("The target is {most}.")
    elif target.most is None:
        message = _("The target is at least {least}.")
    else:
        message = _("The target is {least} to {most}.")
    return message.format(**_bounds(target, is_share=is_share))


def _sentence(results: Results, check: Check) -> str:
    wording, fields = wording_of(results.plan.game, check.key), _fields(results, check)
    if not check.estimate:
        # Translators: here and below, {label} names a figure, such as "Seat gap".
        return _("There are too few games to judge “{label}”.").format(**fields)
    if check.verdict is Verdict.UNCERTAIN:
        target = target_text(check.target, is_share=check.key not in results.measures.means)
        message = _("“{label}” needs more games. So far it is {figure}.")
        text = f"{message.format(**fields)} {target}"
    elif check.verdict is Verdict.MET:
        text = _(wording.met).format(**fields)
    else:
        is_low = check.target.least is not None and check.estimate.value < check.target.least
        text = _(wording.too_low if is_low else wording.too_high).format(**fields)
    return f"{text} {_long_wait()}" if check.key == BRISK else text


def _long_wait() -> str:
    turns = targets().idle_turns
    return ngettext(
        "A long wait is over {count} turn in a row with no real choice.",
        "A long wait is over {count} turns in a row with no real choice.",
        turns,
    ).format(count=turns)


def _on_seats(results: Results, index: int, check: Check) -> str:
    """Names the place that is farthest from a fair share, if its own interval leaves that out."""
    gap = check.estimate
    if check.verdict is Verdict.MET or not (gap and gap.interval and gap.interval[0]):
        return ""
    fair = 1 / results.plan.sides
    shares = [share for row in by_turn_order(results).rows if (share := row.estimates[index])]
    share = max(shares, key=lambda each: (round(abs(each.value - fair), 9), each.value))
    if not share.interval or share.interval[0] <= fair <= share.interval[1]:
        return ""
    if check.verdict is Verdict.MISSED:
        # Translators: in these four, {who} is such as "Seat 1" or "The team of seats 1+3", and
        # the other fields are percentages.
        often = _("{who} wins too often: {share}, where {fair} is fair.")
        seldom = _("{who} wins too seldom: {share}, where {fair} is fair.")
        rest = _("The seat gap is {figure}.")
    else:
        often = _("{who} has an edge, and wins {share} where {fair} is fair.")
        seldom = _("{who} is at a disadvantage, and wins {share} where {fair} is fair.")
        rest = _("It takes more games to tell if that matters: the seat gap is {figure}.")
    first = (often if share.value > fair else seldom).format(
        who=_side(results, shares.index(share)),
        share=words.number(share.value, is_share=True),
        fair=words.number(fair, is_share=True),
    )
    target = target_text(check.target, is_share=True)
    return f"{first} {rest.format(**_fields(results, check))} {target}"


def _side(results: Results, place: int) -> str:
    if results.order_varies:
        name = pgettext("subject of a sentence", "Place {number} in the turn order")
    elif results.plan.team_size > 1:
        # Translators: {seats} is such as 1+3.
        name = pgettext("subject of a sentence", "The team of seats {seats}")
    else:
        name = _("Seat {number}")
    return name.format(number=place + 1, seats=seats_of(results.plan, place))


def _on_choices(results: Results, check: Check) -> Iterator[Finding]:
    wording = wording_of(results.plan.game, check.key)
    messages = {
        Verdict.MISSED: _(wording.too_low),
        # Translators: {parts} is a list of things such as "Scouts, 9% (5 to 14)".
        Verdict.UNCERTAIN: _(
            "More games are needed to tell whether winners use these in {least} of games: {parts}."
        ),
    }
    if check.verdict is Verdict.MET:
        messages[Verdict.MET] = _(wording.met)
    for verdict, message in messages.items():
        named = [
            f"{part.label}, {words.figure(part.estimate, is_share=True)}"
            for part in check.parts
            if part.verdict is verdict
        ]
        if named:
            fields = _fields(results, check) | {"parts": "; ".join(named), "rarest": named[0]}
            yield Finding(verdict, check.key, message.format(**fields))


def _on_skill(results: Results, index: int) -> str:
    if not (wins := results.figure(index, "skill")):
        return ""
    # Translators: {rival} is such as "Level 4: Navigator". {share} and {par} are percentages.
    won = ngettext(
        "In {count} game for skill, “{rival}” won {share}, where an equal would win {par}.",
        "In {count} games for skill, “{rival}” won {share}, where an equal would win {par}.",
        round(wins.size),
    ).format(
        rival=rival_title(results.plan.skill_rivals[0]),
        share=words.figure(wins, is_share=True),
        count=decimal(wins.size),
        par=words.number(1 / results.plan.sides, is_share=True),
    )
    if SKILL_DUEL in results.measures.targets:
        return won
    stronger, weaker = map(rival_title, targets().skill_rivals)
    unjudged = _("The target for skill is judged only for “{stronger}” against “{weaker}”.")
    return f"{won} {unjudged.format(stronger=stronger, weaker=weaker)}"
