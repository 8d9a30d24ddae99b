"""The log's lines for what the belt itself does."""

from collections.abc import Sequence

from app.table.interface import Line, Tone
from engine.core.events import Event
from engine.games.belt_miner import events as happened
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import ASTEROIDS
from engine.games.belt_miner.model import Cause
from engine.i18n import N_, _, ngettext

DRIFTS = (
    N_("The belt drifted on a red roll: each token turned left and moved."),
    N_("The belt drifted on a green roll: each token moved straight on."),
    N_("The belt drifted on a blue roll: each token turned right and moved."),
)
TOKEN_LOST_TO = {
    # Translators: here and below, {hex} is a hex's name, such as K5.
    Cause.BLACK_HOLE: N_("The black hole on {hex} swallowed an asteroid, ore and all."),
    Cause.REFINERY: N_("The asteroid broke up on {hex}, and its ore was lost."),
    Cause.WHITE_DWARF: N_("The blast destroyed the asteroid on {hex}, ore and all."),
}


def belt_line(event: Event, events: Sequence[Event]) -> Line | None:
    """For one of a move's events."""
    match event:
        case happened.TokensTurnedUp():
            return Line(_("The tokens were turned face up."))
        case happened.DriftRolled(None):
            return Line(_("The belt drifted, with a roll for each token."), Tone.QUIET)
        case happened.DriftRolled(int(colour)):
            return Line(_(DRIFTS[colour]), Tone.QUIET)
        case happened.Drifted():
            return _bounce(event, events)
        case happened.Shattered(_terrain, cell, value):
            text = ngettext(
                "An asteroid shattered on a larger one and left {count} ore on {hex}.",
                "An asteroid shattered on a larger one and left {count} ore on {hex}.",
                value,
            )
            return _on(cell, text, count=value)
        case happened.Clumped(cell):
            return _on(cell, _("Debris clumped into a new asteroid on {hex}."))
        case happened.TokenLost(terrain, cell, cause) if terrain in ASTEROIDS:
            return _on(cell, _(TOKEN_LOST_TO[cause]))
        case happened.DwarfExploded(cell):
            return _on(cell, _("The white dwarf on {hex} exploded!"), Tone.DANGER)
        case happened.OreLost(cell, value):
            text = ngettext(
                "{count} ore was lost on {hex}.", "{count} ore was lost on {hex}.", value
            )
            return _on(cell, text, count=value)
    return None


def _on(cell: int, text: str, tone: Tone = Tone.PLAIN, count: int = 0) -> Line:
    return Line(text.format(hex=hex_name(cell), count=count), tone, places=(cell,))


def _bounce(drift: happened.Drifted, events: Sequence[Event]) -> Line | None:
    """Asteroids that meet in a hex share one line."""
    met = [
        each
        for each in events
        if isinstance(each, happened.Drifted) and each.cell != each.farthest == drift.farthest
    ]
    if not met or met[0] is not drift:
        return None
    text = _("Asteroids of the same size bounced off each other on {hex}.")
    places = drift.farthest, *(each.cell for each in met)
    return Line(text.format(hex=hex_name(drift.farthest)), Tone.QUIET, places=places)
