"""What the balance lab counts in a game of Time Miners."""

from collections import Counter
from collections.abc import Sequence

from engine.census import Census, Figure
from engine.events import Event
from engine.i18n import N_
from engine.time_miners.board import ELEMENT_OF, ELEMENTS
from engine.time_miners.cards import GOALS, KIND_OF, KINDS
from engine.time_miners.events import BattleEnded, Built, Moved, Replaced, Scored, Shifted, Swapped
from engine.time_miners.names import ELEMENT_NAMES, GOAL_NAMES, SHIP_NAMES
from engine.time_miners.view import TimeView


def _points(view: TimeView) -> list[int]:
    return [len(player.scored) for player in view.players]


def _count(events: Sequence[Event], view: TimeView) -> Counter[str]:
    counts: Counter[str] = Counter()
    for event in events:
        match event:
            case Scored(goal=goal):
                counts[f"scored.{GOALS[goal]}"] += 1
            case Swapped(goal=int(goal)):
                counts[f"swapped.{GOALS[goal]}"] += 1
            case Built(piece):
                counts[f"built.{KINDS[KIND_OF[piece.berth]]}"] += 1
            case Shifted(planetoid=planetoid, mined=True):
                counts[f"mined.{ELEMENTS[ELEMENT_OF[planetoid]]}"] += 1
            case Moved(assists=assists):
                counts["assists"] += len(assists)
            case BattleEnded(losses=losses):
                counts["battles"] += 1
                counts.update(f"lost.{KINDS[KIND_OF[piece.berth]]}" for piece in losses)
            case Replaced():
                counts["replacements"] += 1
    return counts


CENSUS = Census(
    endings={
        "goals": N_("Six goals"),
        "round-limit": N_("Round limit"),
        "last-player": N_("Last player in"),
    },
    scores=_points,
    figures=(
        Figure("scored", N_("Goals scored"), GOAL_NAMES),
        Figure("swapped", N_("Goals swapped"), GOAL_NAMES),
        Figure("built", N_("Ships built"), SHIP_NAMES),
        Figure("lost", N_("Ships lost"), SHIP_NAMES),
        Figure("mined", N_("Resources mined"), ELEMENT_NAMES),
        Figure("battles", N_("Battles")),
        Figure("replacements", N_("Free Solar Ships")),
        Figure("assists", N_("Gravity assists")),
    ),
    count=_count,
)
