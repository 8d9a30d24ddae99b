"""What the window and the command say before a run."""

from ai.lab.forecast import reach_of
from ai.lab.plan import Plan
from app.lab import words
from engine.i18n import _, ngettext

FEW_SECONDS = 5


def duration_text(seconds: float) -> str:
    """Rounded coarsely, since a brief trial tells no more."""
    if seconds < FEW_SECONDS:
        return _("By a brief trial, the run will take a few seconds.")
    if seconds < 90:
        count = 5 * round(seconds / 5)
        time = ngettext("{count} second", "{count} seconds", count)
    elif seconds < 90 * 60:
        count = round(seconds / 60)
        time = ngettext("{count} minute", "{count} minutes", count)
    elif seconds < 48 * 3600:
        count = round(seconds / 3600)
        time = ngettext("{count} hour", "{count} hours", count)
    else:
        count = round(seconds / (24 * 3600))
        time = ngettext("{count} day", "{count} days", count)
    message = _("By a brief trial, the run will take about {time}.")
    return message.format(time=time.format(count=count))


def reach_text(plan: Plan) -> str:
    reach = reach_of(plan)
    tells = _(
        "With {games} a set, a seat gap must be {gap} points to be told from luck, and a share is "
        "known to within {doubt} points."
    )
    if reach.gap >= 1:
        tells = _("With {games} a set, no seat gap can be told from luck.")
    verdict = _("Those are too few games for the target of {target} points, which takes {needed}.")
    if reach.gap <= reach.target:
        verdict = _("That is enough for the target of {target} points.")
    fields = {
        "games": words.games(plan.games),
        "gap": f"{100 * reach.gap:.{1 if reach.gap < 0.1 else 0}f}",
        "doubt": f"{100 * reach.doubt:.{1 if reach.doubt < 0.1 else 0}f}",
        "target": f"{100 * reach.target:g}",
        "needed": words.games(reach.games_needed),
    }
    return f"{tells.format(**fields)} {verdict.format(**fields)}"
