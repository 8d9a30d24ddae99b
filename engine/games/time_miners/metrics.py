"""What the balance lab counts in a game of Time Miners."""

from collections import Counter
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.games.time_miners.events import (
    BattleEnded,
    Built,
    Moved,
    Replaced,
    Scored,
    Shifted,
    Swapped,
)
from engine.games.time_miners.printed_names import ELEMENT_NAMES, GOAL_NAMES, SHIP_NAMES
from engine.games.time_miners.view import TimeView
from engine.i18n import N_


def _points(view: TimeView) -> list[int]:
    return [len(player.scored) for player in view.players]


def _count(events: Sequence[Event], view: TimeView) -> Counter[str]:
    components, ids = view.components, view.components.vocabulary
    counts: Counter[str] = Counter()
    for event in events:
        match event:
            case Scored(goal=goal):
                counts[f"scored.{ids.goals[goal]}"] += 1
            case Swapped(goal=int(goal)):
                counts[f"swapped.{ids.goals[goal]}"] += 1
            case Built(piece):
                counts[f"built.{ids.kinds[components.kind_of[piece.berth]]}"] += 1
            case Shifted(planetoid=planetoid, mined=True):
                counts[f"mined.{ids.elements[components.planetoids[planetoid].element]}"] += 1
            case Moved(assists=assists):
                counts["assists"] += len(assists)
            case BattleEnded(losses=losses):
                counts["battles"] += 1
                counts.update(
                    f"lost.{ids.kinds[components.kind_of[piece.berth]]}" for piece in losses
                )
            case Replaced():
                counts["replacements"] += 1
    return counts


METRICS = Metrics(
    endings={
        "goals": N_("Goals"),
        "round-limit": N_("Round limit"),
        "last-player": N_("Last player in"),
    },
    scores=_points,
    figures=(
        Metric("scored", N_("Goals scored"), GOAL_NAMES),
        Metric("swapped", N_("Goals swapped"), GOAL_NAMES),
        Metric("built", N_("Ships built"), SHIP_NAMES),
        Metric("lost", N_("Ships lost"), SHIP_NAMES),
        Metric("mined", N_("Resources mined"), ELEMENT_NAMES),
        Metric("battles", N_("Battles")),
        Metric("replacements", N_("Free Solar Ships")),
        Metric("assists", N_("Gravity assists")),
    ),
    count=_count,
)
