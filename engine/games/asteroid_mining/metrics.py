"""What the balance lab counts in a game of Asteroid Mining."""

from collections import defaultdict
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.core.notation import word
from engine.games.asteroid_mining.agency import AGENCY, ships_in
from engine.games.asteroid_mining.ending import wealth_of
from engine.games.asteroid_mining.events import (
    Converted,
    Dug,
    Fuelled,
    Hired,
    Probed,
    ShipLost,
    Sold,
)
from engine.games.asteroid_mining.model import Fate
from engine.games.asteroid_mining.names import ORE_NAMES
from engine.games.asteroid_mining.sites import INNER_RING, OUTER_RING
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, NC_

_RINGS = {INNER_RING: "inner", OUTER_RING: "outer"}

COUNTED = (
    Metric(
        "value",
        N_("Value of the ore ($)"),
        {
            # Translators: this and the next three are said of ore.
            "inner": N_("Loaded on the inner ring"),
            "outer": N_("Loaded on the outer ring"),
            "left": N_("Left, though it could be loaded"),
            "markers": N_("Used up as markers"),
        },
    ),
    Metric(
        "fate",
        N_("What becomes of the ore"),
        {
            "loaded": N_("Loaded, or paid as a finder's fee"),
            "left": N_("Left, though it could be loaded"),
            "markers": N_("Used up as markers"),
        },
        N_("By its value. Tiles that were left, and would have become markers, count as markers."),
        shares=True,
        since=2,
    ),
    Metric("sales", N_("Sales ($)"), {word(ore): ORE_NAMES[ore] for ore in Ore}),
    Metric("fees", N_("Finder's fees ($)"), since=2),
    Metric("unprobed", N_("Tiles that a player never probed")),
    Metric(
        "lost",
        N_("Ships lost"),
        {
            "dry": NC_("ships that were lost", "Ran dry"),
            "stranded": NC_("ships that were lost", "Stranded at the end"),
        },
    ),
    Metric("hires", N_("Times that each ship was hired"), parts_in=ships_in),
    Metric("earnings", N_("Sales by each ship ($)"), parts_in=ships_in),
    Metric(
        "fuel",
        N_("Extra fuel"),
        {"bought": N_("Fuel bought"), "converted": N_("Energite tiles converted")},
    ),
)


def count(events: Sequence[Event], last: AsteroidMiningView) -> dict[str, float]:
    """Ore counts at its usual price, so that the four values add up to that of the piles.

    Of a marker, only what its finder's fee does not make good counts as used up.
    """
    prices, ships = last.components.prices, last.components.ids.ships
    wasted = [max(0, price - last.fee) for price in prices]
    counts: dict[str, float] = defaultdict(float, unprobed=len(last.asteroids) * last.pile_size)
    for event in events:
        match event:
            case Probed():
                counts["unprobed"] -= (event.stop - event.start) / len(last.sides)
            case Hired():
                counts[f"hires.{ships[event.ship]}"] += 1
            case Fuelled():
                counts["fuel.bought"] += event.bought
            case Converted():
                counts["fuel.converted"] += 1
            case Dug(fate=Fate.LOADED | Fate.MARKER):
                ring = _RINGS[last.components.sites[event.asteroid].ring]
                waste = wasted[event.face] if event.fate == Fate.MARKER else 0
                counts[f"value.{ring}"] += prices[event.face] - waste
                counts["value.markers"] += waste
                if event.fee:
                    counts["fees"] += event.fee
            case Sold():
                counts[f"sales.{word(event.ore)}"] += event.price
                counts[f"earnings.{ships[event.ship]}"] += event.price
            case ShipLost():
                counts["lost.stranded" if event.fuel else "lost.dry"] += 1
    for tile in (tile for asteroid in last.asteroids for tile in asteroid.tiles):
        for price, waste, odds, loads in zip(prices, wasted, tile.odds, tile.loads, strict=True):
            counts["value.left"] += price * odds - waste * (odds - loads)
            counts["value.markers"] += waste * (odds - loads)
    counts["fate.loaded"] = sum(counts.get(f"value.{ring}", 0) for ring in _RINGS.values())
    return dict(counts) | {f"fate.{key}": counts[f"value.{key}"] for key in ("left", "markers")}


METRICS = Metrics(
    endings={
        "goal": N_("Goal reached"),
        "depleted": N_("Every pile empty"),
        "all-passed": N_("Everyone passed"),
        "stalemate": N_("Stalemate"),
        "round-limit": N_("Round limit"),
        "last-player": N_("The others resigned"),
    },
    score=wealth_of,
    figures=COUNTED,
    count=count,
    goals=("goal", "depleted"),
    stalemate="stalemate",
    agency=AGENCY,
)
