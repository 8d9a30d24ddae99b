"""What one set's games show, in sentences that claim no more than their intervals support."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ai.lab.checks import Check
from ai.lab.measures import LEAST_USED, SEAT_GAP, SKILL_DUEL
from ai.lab.plots import by_turn_order, rival_title
from ai.lab.results import Results
from ai.lab.targets import Target, Verdict, targets
from app.lab import words
from app.lab.wordings import wording_of
from engine.i18n import N_, _

DIFFERENCE, TREND, NOTE = "difference", "trend", "note"
KINDS = {
    Verdict.MISSED: N_("Off target"),
    TREND: N_("What changes"),
    DIFFERENCE: N_("Against set A"),
    Verdict.UNCERTAIN: N_("Still uncertain"),
    Verdict.MET: N_("Fine"),
    NOTE: N_("Also"),
}
"""With their headings, most important first."""

_PLACES = (N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"), N_("sixth"))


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
    is_share, target = check.key not in results.measures.means, check.target
    return {
        "label": _(wording_of(results.plan.game, check.key).label),
        "figure": words.figure(check.estimate, is_share=is_share),
        "least": words.round_number(target.least or 0, is_share=is_share),
        "most": words.round_number(target.most or 0, is_share=is_share),
        "target": target_text(target, is_share=is_share),
        "turns": str(targets().idle_turns),
    }


def target_text(target: Target, *, is_share: bool) -> str:
    least, most = (
        words.round_number(bound or 0, is_share=is_share) for bound in (target.least, target.most)
    )
    if target.least is None:
        return _("at most {most}").format(most=most) if target.most else most
    if target.most is None:
        return _("at least {least}").format(least=least)
    return _("{low} to {high}").format(low=least, high=most)


def _sentence(results: Results, check: Check) -> str:
    wording = wording_of(results.plan.game, check.key)
    if not check.estimate:
        message = _("There are too few games to judge “{label}”.")
    elif check.verdict is Verdict.UNCERTAIN:
        message = _("“{label}” needs more games: it is {figure}, and the target is {target}.")
    elif check.verdict is Verdict.MET:
        message = _(wording.met)
    else:
        is_low = check.target.least is not None and check.estimate.value < check.target.least
        message = _(wording.too_low if is_low else wording.too_high)
    return message.format(**_fields(results, check))


def _on_seats(results: Results, index: int, check: Check) -> str:
    """Names the place that is farthest from a fair share, if its own interval leaves that out."""
    gap, plan = check.estimate, results.plan
    if check.verdict is Verdict.MET or not (gap and gap.interval and gap.interval[0]):
        return ""
    fair = 1 / plan.sides
    shares = [share for row in by_turn_order(results).rows if (share := row.estimates[index])]
    share = max(shares, key=lambda each: (round(abs(each.value - fair), 9), each.value))
    if not share.interval or share.interval[0] <= fair <= share.interval[1]:
        return ""
    who = _("The {place} seat") if plan.team_size == 1 else _("The {place} team")
    who = _("The {place} player to move") if results.order_varies else who
    if check.verdict is Verdict.MISSED:
        often = _("{who} wins too often: {share}, where {fair} is fair.")
        seldom = _("{who} wins too seldom: {share}, where {fair} is fair.")
        rest = _("The seat gap is {figure}, and the target is {target}.")
    else:
        often = _("{who} has an edge: it wins {share}, where {fair} is fair.")
        seldom = _("{who} is at a disadvantage: it wins {share}, where {fair} is fair.")
        rest = _("Whether that is too much needs more games: the seat gap is {figure}, and the "
                 "target is {target}.")  # fmt: skip
    first = (often if share.value > fair else seldom).format(
        who=who.format(place=_(_PLACES[shares.index(share)])),
        share=words.number(share.value, is_share=True),
        fair=words.number(fair, is_share=True),
    )
    return f"{first} {rest.format(**_fields(results, check))}"


def _on_choices(results: Results, check: Check) -> Iterator[Finding]:
    wording = wording_of(results.plan.game, check.key)
    messages = {
        Verdict.MISSED: _(wording.too_low),
        Verdict.UNCERTAIN: _(
            "More games are needed to tell whether winners use these in {least} of games: {parts}."
        ),
    }
    if check.verdict is Verdict.MET:
        messages[Verdict.MET] = _(wording.met)
    for verdict, message in messages.items():
        named = [
            _("{choice}, {figure}").format(
                choice=part.label, figure=words.figure(part.estimate, is_share=True)
            )
            for part in check.parts
            if part.verdict is verdict
        ]
        if named:
            fields = _fields(results, check) | {"parts": "; ".join(named), "rarest": named[0]}
            yield Finding(verdict, check.key, message.format(**fields))


def _on_skill(results: Results, index: int) -> str:
    if not (wins := results.figure(index, "skill")):
        return ""
    won = _("“{rival}” won {share} of {games} for skill, where an equal would win {par}.").format(
        rival=rival_title(results.plan.skill_rivals[0]),
        share=words.figure(wins, is_share=True),
        games=words.games(round(wins.size)),
        par=words.number(1 / results.plan.sides, is_share=True),
    )
    if SKILL_DUEL in results.measures.targets:
        return won
    stronger, weaker = map(rival_title, targets().skill_rivals)
    unjudged = _("The target for skill is judged only for “{stronger}” against “{weaker}”.")
    return f"{won} {unjudged.format(stronger=stronger, weaker=weaker)}"
