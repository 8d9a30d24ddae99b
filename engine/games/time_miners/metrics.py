"""What the balance lab counts in a game of Time Miners."""

from collections import Counter
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.games.time_miners.agency import AGENCY, elements_in, goals_in, ships_in
from engine.games.time_miners.components import changes_age
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.events import (
    BattleEnded,
    Built,
    Moved,
    Replaced,
    Scored,
    Shifted,
    Swapped,
)
from engine.games.time_miners.view import TimeView
from engine.i18n import N_


def _count(events: Sequence[Event], view: TimeView) -> Counter[str]:
    components, ids = view.components, view.components.vocabulary
    counts: Counter[str] = Counter()
    winners = view.result.winners if view.result else ()
    swapped_in: set[tuple[int, int]] = set()  # by seat and place in the hand
    for event in events:
        match event:
            case Scored(seat, place, goal):
                counts[f"scored.{ids.goals[goal]}"] += 1
                counts["source.swap" if (seat, place) in swapped_in else "source.draw"] += 1
                swapped_in.discard((seat, place))
            case Swapped(seat, place, int(goal)):
                counts[f"swapped.{ids.goals[goal]}"] += 1
                counts.update(("swaps.all", "swaps.winner") if seat in winners else ("swaps.all",))
                swapped_in.add((seat, place))
            case Built(piece, paid=paid):
                counts[f"built.{ids.kinds[components.kind_of[piece.berth]]}"] += 1
                counts.update(f"spent.{ids.elements[element]}" for element in paid)
            case Shifted(planetoid=planetoid, start=start, end=end, mined=mined):
                if mined:
                    counts[f"mined.{ids.elements[components.planetoids[planetoid].element]}"] += 1
                if changes_age(components, start, end):
                    counts["crossings"] += 1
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
        "goals": N_("Enough goals scored"),
        "round-limit": N_("Round limit"),
        "last-player": N_("The others resigned"),
    },
    score=points_of,
    figures=(
        Metric("scored", N_("Goals scored"), parts_in=goals_in),
        Metric("swapped", N_("Goals swapped"), parts_in=goals_in),
        Metric(
            "swaps",
            N_("Swaps of a goal"),
            {"all": N_("All players' swaps"), "winner": N_("The winner's swaps")},
            since=2,
        ),
        Metric(
            "source",
            N_("Where the scored goals came from"),
            {"draw": N_("Goals dealt or drawn"), "swap": N_("Goals from a swap")},
            shares=True,
            since=2,
        ),
        Metric("built", N_("Ships built"), parts_in=ships_in),
        Metric("lost", N_("Ships lost"), parts_in=ships_in),
        Metric("mined", N_("Resources mined"), parts_in=elements_in),
        Metric("spent", N_("Resources spent on ships"), parts_in=elements_in, since=2),
        Metric("battles", N_("Battles")),
        Metric("replacements", N_("Free Solar Ships")),
        Metric("assists", N_("Gravity assists")),
        Metric("crossings", N_("Shifts into another age"), since=2),
    ),
    count=_count,
    goals=("goals",),
    agency=AGENCY,
)
