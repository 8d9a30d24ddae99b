"""What the balance lab counts in a game of Asteroid Mining."""

from collections import defaultdict
from collections.abc import Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.core.notation import word
from engine.games.asteroid_mining.board import ASTEROIDS
from engine.games.asteroid_mining.cards import PRICES
from engine.games.asteroid_mining.components_reader import COMPONENTS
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
from engine.games.asteroid_mining.notation import SHIP_IDS
from engine.games.asteroid_mining.view import MiningView
from engine.i18n import N_

_SHIPS = {name: name.title() for name in SHIP_IDS.names}
_RINGS = {1: "inner", 2: "outer"}

COUNTED = (
    Metric(
        "value",
        N_("Value of the ore ($)"),
        {
            "inner": N_("Loaded on the inner ring"),
            "outer": N_("Loaded on the outer ring"),
            "left": N_("Collectible, but left"),
            "markers": N_("Used up as markers"),
        },
    ),
    Metric(
        "sales",
        N_("Sales ($)"),
        {
            "water": N_("Water"),
            "diamonds": N_("Diamonds"),
            "iron": N_("Iron"),
            "energite": N_("Energite"),
        },
    ),
    Metric("unprobed", N_("Tiles that a player never probed")),
    Metric(
        "lost",
        N_("Ships lost"),
        {"dry": N_("Ran dry"), "stranded": N_("Stranded at the end")},
    ),
    Metric("hires", N_("Hires of each ship"), _SHIPS),
    Metric("earnings", N_("Sales by each ship ($)"), _SHIPS),
    Metric(
        "fuel",
        N_("Extra fuel"),
        {"bought": N_("Cells bought"), "converted": N_("Energite tiles converted")},
    ),
)


def count(events: Sequence[Event], last: MiningView) -> dict[str, float]:
    """Ore counts at its usual price, so that the four values add up to that of the box."""
    counts: dict[str, float] = defaultdict(float, unprobed=ASTEROIDS * last.pile_size)
    for event in events:
        match event:
            case Probed():
                counts["unprobed"] -= (event.stop - event.start) / len(last.sides)
            case Hired():
                counts[f"hires.{SHIP_IDS[event.ship]}"] += 1
            case Fuelled():
                counts["fuel.bought"] += event.bought
            case Converted():
                counts["fuel.converted"] += 1
            case Dug(fate=Fate.LOADED):
                ring = _RINGS[COMPONENTS.asteroids[event.asteroid].ring]
                counts[f"value.{ring}"] += PRICES[event.face]
            case Dug(fate=Fate.MARKER):
                counts["value.markers"] += PRICES[event.face]
            case Sold():
                counts[f"sales.{word(event.ore)}"] += event.price
                counts[f"earnings.{SHIP_IDS[event.ship]}"] += event.price
            case ShipLost():
                counts["lost.stranded" if event.fuel else "lost.dry"] += 1
    for tile in (tile for asteroid in last.asteroids for tile in asteroid.tiles):
        for price, odds, loads in zip(PRICES, tile.odds, tile.loads, strict=True):
            counts["value.left"] += price * loads
            counts["value.markers"] += price * (odds - loads)
    return dict(counts)


METRICS = Metrics(
    endings={
        "depleted": N_("Every pile empty"),
        "all-passed": N_("Everyone passed"),
        "stalemate": N_("Stalemate"),
        "round-limit": N_("Round limit"),
        "last-player": N_("The others resigned"),
    },
    scores=lambda view: [view.wealth(seat) for seat in view.sides],
    figures=COUNTED,
    count=count,
)
