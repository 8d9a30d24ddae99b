"""What the players of Asteroid Mining choose, as the balance lab counts it."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.metrics import Agency, Metric, turns_with
from engine.games.asteroid_mining.events import (
    Converted,
    Dug,
    Flew,
    Fuelled,
    Hired,
    MiningEnded,
    Probed,
    Sold,
)
from engine.games.asteroid_mining.names import ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, NC_, _

_SERVICES = {
    "probe": NC_("Asteroid Mining", "Probing"),
    "buy-fuel": N_("Buying fuel"),
    "convert": N_("Converting Energite"),
}


def ships_in(view: AsteroidMiningView) -> dict[str, str]:
    words = view.components.ids.ships.names
    return {word: ship_name(view.components, card) for card, word in enumerate(words)}


def _services_in(view: AsteroidMiningView) -> dict[str, str]:
    closed = {"buy-fuel"} if view.full_tanks else set()
    return {key: _(label) for key, label in _SERVICES.items() if key not in closed}


def _uses(events: Sequence[Event], view: AsteroidMiningView) -> Iterator[tuple[int, str]]:
    for event in events:
        match event:
            case Hired():
                yield event.seat, f"used_ships.{view.components.ids.ships[event.ship]}"
            case Probed():
                yield event.seat, "used_services.probe"
            case Fuelled() if event.bought:
                yield event.seat, "used_services.buy-fuel"
            case Converted():
                yield event.seat, "used_services.convert"
            case MiningEnded():  # nobody chooses what the last flights convert
                return


AGENCY = Agency(
    kinds=(
        Metric("used_ships", N_("Ships that the winner hired"), parts_in=ships_in),
        Metric("used_services", N_("Services that the winner used"), parts_in=_services_in),
    ),
    uses=_uses,
    turns=partial(turns_with, (Probed, Hired, Flew, Dug, Sold)),
    idle=N_("A turn is idle if the player does not probe, hire, fly, dig or sell."),
)
