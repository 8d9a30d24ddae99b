"""What the lab counts."""

from collections import Counter
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.games.prospectors.events import Dug, Rested, Surveyed
from engine.games.prospectors.view import ProspectorsView
from engine.i18n import N_

KEYS = {Surveyed: "surveys", Dug: "digs", Rested: "rests"}


def _count(events: Sequence[Event], view: ProspectorsView) -> Counter[str]:
    return Counter(KEYS[type(event)] for event in events if type(event) in KEYS)


METRICS = Metrics(
    endings={
        "goal": N_("Goal reached"),
        "worked-out": N_("Last card dug up"),
        "round-limit": N_("Round limit"),
        "resignation": N_("Resignation"),
    },
    scores=lambda view: view.gold,
    figures=(
        Metric("surveys", N_("Surveys")),
        Metric("digs", N_("Digs")),
        Metric("rests", N_("Rests")),
    ),
    count=_count,
)
