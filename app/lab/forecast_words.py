"""What the window and the command say before a run."""

from ai.lab.forecast import reach_of
from ai.lab.plan import Plan
from app.lab import words
from engine.i18n import _, decimal, ngettext

FEW_SECONDS = 5


def duration_text(seconds: float) -> str:
    """Rounded coarsely, since a brief trial tells no more."""
    if seconds < FEW_SECONDS:
        return _("By a brief trial, the run will take a few seconds.")
    if seconds < 90:
        message = ngettext(
            "By a brief trial, the run will take about {count} second.",
            "By a brief trial, the run will take about {count} seconds.",
            count := 5 * round(seconds / 5),
        )
    elif seconds < 90 * 60:
        message = ngettext(
            "By a brief trial, the run will take about {count} minute.",
            "By a brief trial, the run will take about {count} minutes.",
            count := round(seconds / 60),
        )
    elif seconds < 48 * 3600:
        message = ngettext(
            "By a brief trial, the run will take about {count} hour.",
            "By a brief trial, the run will take about {count} hours.",
            count := round(seconds / 3600),
        )
    else:
        message = ngettext(
            "By a brief trial, the run will take about {count} day.",
            "By a brief trial, the run will take about {count} days.",
            count := round(seconds / (24 * 3600)),
        )
    return message.format(count=decimal(count))


def reach_text(plan: Plan) -> str:
    reach = reach_of(plan)
    if reach.gap >= 1:
        tells = _("With so few games, no seat gap can be told from luck.")
    else:
        # Translators: {gap} and {doubt} are percentages.
        tells = _(
            "With this many games, a seat gap must be at least {gap} to be told from luck, and a "
            "share may be out by {doubt} either way."
        )
    if reach.gap <= reach.target:
        # Translators: {target} is a percentage.
        verdict = _("That is enough for the target of {target}.")
    else:
        verdict = ngettext(
            "Those are too few for the target of {target}, which takes {count} game a set.",
            "Those are too few for the target of {target}, which takes {count} games a set.",
            reach.games_needed,
        )
    fields = {
        "gap": words.number(reach.gap, is_share=True),
        "doubt": words.number(reach.doubt, is_share=True),
        "target": words.round_number(reach.target, is_share=True),
        "count": decimal(reach.games_needed),
    }
    return f"{tells.format(**fields)} {verdict.format(**fields)}"
