"""The coach's comparisons, in words."""

from collections.abc import Sequence

from ai.coach.outlook import Outlook
from ai.coach.reasons import Horizon, Reason, Stake, reasons_for, risks_of
from ai.coach.review import Stroke
from app.play.words import percent
from app.table.closing import signed
from engine.i18n import N_, NC_, _, decimal, trimmed

MOST_REASONS = 2
WHEN = {
    # Translators: it fills {when} in "You lose a hauler {when} in 30% of futures".
    Horizon.TURN: NC_("how soon", "this turn"),
    # Translators: it fills {when} in "You lose a hauler {when} in 30% of futures".
    Horizon.ROUND: NC_("how soon", "within a round"),
    # Translators: it fills {when} in "You lose a hauler {when} in 30% of futures".
    Horizon.TWO_ROUNDS: NC_("how soon", "within two rounds"),
    # Translators: it fills {when} in "You lose a hauler {when} in 30% of futures".
    Horizon.FOUR_ROUNDS: NC_("how soon", "within four rounds"),
}
NO_REASON = N_("No one thing explains it: the position that follows is rated differently.")


def sentence(reason: Reason) -> str:
    return _(reason.stake.sentence).format(when=_(WHEN[reason.horizon]), **_figures(reason))


def why_better(
    better: Outlook, worse: Outlook, stakes: Sequence[Stake], most: int = MOST_REASONS
) -> str:
    reasons = reasons_for(better.changes, worse.changes, stakes)[:most]
    return " ".join(map(sentence, reasons)) or _(NO_REASON)


def why_worse(
    worse: Outlook, better: Outlook, stakes: Sequence[Stake], most: int = MOST_REASONS
) -> str:
    reasons = reasons_for(better.changes, worse.changes, stakes)[:most]
    return " ".join(sentence(reason.reversed()) for reason in reasons) or _(NO_REASON)


def what_went_wrong(worse: Outlook, better: Outlook, stakes: Sequence[Stake]) -> str:
    """As `why_worse`, for a player who may still want to look for the better move."""
    reasons = reasons_for(better.changes, worse.changes, stakes)
    if not reasons:
        return _(NO_REASON)
    told = [reason.reversed() for reason in reasons if not reason.betrays_move][:MOST_REASONS]
    return " ".join(map(sentence, told)) or _("The reason would give the answer away.")


def risk_taken(move: Outlook, other: Outlook, stakes: Sequence[Stake]) -> str:
    """Empty unless the move risks some grave harm more than the other does."""
    return "".join(map(sentence, risks_of(move.changes, other.changes, stakes)[:1]))


def what_was_lucky(stroke: Stroke, stakes: Sequence[Stake]) -> tuple[str, str]:
    """What the roll or draw did at once, and what it did to the futures. Either may be empty.

    Both tell only of what went the same way as the luck.
    """
    if stroke.luck > 0:
        reasons = reasons_for(stroke.actual, stroke.expected, stakes, Horizon.MOVE)
    else:
        missed = reasons_for(stroke.expected, stroke.actual, stakes, Horizon.MOVE)
        reasons = [reason.reversed() for reason in missed]
    at_once = [_at_once(reason) for reason in reasons if reason.horizon is Horizon.MOVE]
    later = [sentence(reason) for reason in reasons if reason.horizon is not Horizon.MOVE]
    return "".join(at_once[:1]), "".join(later[:1])


def loss(cost: float) -> str:
    return "\N{MINUS SIGN}" + percent(cost)


def signed_percent(points: int) -> str:
    return _("{number}%").format(number=signed(points))


def _at_once(reason: Reason) -> str:
    if reason.stake.counted:
        # Translators: {thing} is a heading such as "Ore gained". The others are amounts.
        text = _("{thing}: {ours}, where {theirs} was to be expected.")
    elif reason.ours:
        # Translators: {thing} is a heading such as "Losing a hauler". {theirs} is a percentage.
        text = _("{thing}: this had a chance of {theirs}, and it happened.")
    else:
        # Translators: {thing} is a heading such as "Losing a hauler". {theirs} is a percentage.
        text = _("{thing}: this had a chance of {theirs}, but did not happen.")
    return text.format(thing=_(reason.stake.name), **_figures(reason))


def _figures(reason: Reason) -> dict[str, str]:
    figures = reason.ours, reason.theirs
    if not reason.stake.counted:
        ours, theirs = map(percent, figures)
    else:
        digits = 0 if max(figures) >= 10 and abs(reason.ours - reason.theirs) > 1.5 else 1
        rounded = (round(figure, digits) for figure in figures)
        has_cents = reason.stake.in_dollars
        ours, theirs = (decimal(it, 2) if has_cents and it % 1 else trimmed(it) for it in rounded)
    return {"ours": ours, "theirs": theirs}
