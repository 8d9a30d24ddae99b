"""What the lab counts."""

from engine.core.metrics import Metric, Metrics
from engine.games.prospectors.events import Dug, Rested, Surveyed
from engine.i18n import N_

METRICS = Metrics.counting(
    endings={
        "goal": N_("Goal reached"),
        "worked-out": N_("Last card dug up"),
        "round-limit": N_("Round limit"),
        "resignation": N_("Resignation"),
    },
    score=lambda position, seat: position.miners[seat].gold,
    figures={
        Surveyed: Metric("surveys", N_("Surveys")),
        Dug: Metric("digs", N_("Digs")),
        Rested: Metric("rests", N_("Rests")),
    },
)
