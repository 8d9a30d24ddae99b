"""What the players of The Mining Game choose, as the balance lab counts it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.core.events import Event, RoundBegan, TurnEnded
from engine.core.metrics import Agency, Metric
from engine.core.notation import word
from engine.games.mining_game.components import (
    MUSEUM,
    SIDES,
    Components,
    Effect,
    Kind,
    distance_between,
)
from engine.games.mining_game.ending import is_admitted
from engine.games.mining_game.events import (
    Bought,
    CardDrawn,
    Claimed,
    EndAnnounced,
    Graduated,
    Moved,
    Renewed,
    Sold,
    Tried,
    TurnMissed,
)
from engine.games.mining_game.model import Position
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, NC_, _
from engine.kernel.bits import members

_SITES = {
    Kind.MINE: NC_("Mining Game place", "Mines"),
    Kind.REFINERY: NC_("Mining Game place", "Refineries"),
    Kind.DEPOSIT: NC_("Mining Game place", "Deposits"),
}
_SERVICES = {"equipment": N_("Buying equipment"), "contractor": N_("The contractor")}


@dataclass
class Turn:
    seat: int
    has_permit: bool  # as it began
    in_race: bool  # likewise: the end was announced, and the Museum admitted the seat
    events: list[Event]


def turns_of(events: Sequence[Event], view: MiningGameView) -> Iterator[Turn]:
    components = view.components
    deliveries = Position(rules=view.rules, components=components)
    without_permit: set[int] = set()
    in_race = False
    since: list[Event] = []
    for event in events:
        if not isinstance(event, TurnEnded | TurnMissed):
            since.append(event)
            continue
        seat, own, since = event.seat, since, []
        admitted = is_admitted(deliveries, deliveries.players[seat])
        yield Turn(seat, seat not in without_permit, in_race and admitted, own)
        for each in own:
            _follow(deliveries, each)
            if isinstance(each, CardDrawn) and components.effect[each.card] == Effect.LOST_PERMIT:
                without_permit.add(seat)
            elif isinstance(each, Renewed):
                without_permit.discard(seat)
            in_race |= isinstance(each, EndAnnounced)


def _follow(position: Position, event: Event) -> None:
    """Keep up what `is_admitted` reads."""
    match event:
        case RoundBegan(number):
            position.round = number
        case Claimed(place=site):
            position.claimed |= 1 << site
        case Sold(seat, site):
            position.players[seat].cards |= 1 << site


def _has_choice(turn: Turn, components: Components) -> bool:
    route = next((each.route for each in turn.events if isinstance(each, Moved)), ())
    if len(route) < 2 or not turn.has_permit:
        return False
    if any(isinstance(each, Tried | Graduated | Bought | Claimed | Sold) for each in turn.events):
        return True
    return not (turn.in_race and distance_between(components, route[0], MUSEUM) <= SIDES)


def _turns(events: Sequence[Event], view: MiningGameView) -> Iterator[tuple[int, bool]]:
    for turn in turns_of(events, view):
        yield turn.seat, _has_choice(turn, view.components)


def _sites_in(view: MiningGameView) -> dict[str, str]:
    kinds = {view.components.kind[site] for site in members(view.components.sites)}
    return {word(kind): _(label) for kind, label in _SITES.items() if kind in kinds}


def _uses(events: Sequence[Event], view: MiningGameView) -> Iterator[tuple[int, str]]:
    for event in events:
        if isinstance(event, Bought):
            yield event.seat, "used_services.equipment"
        elif isinstance(event, Claimed):
            yield event.seat, f"used_sites.{word(Kind(view.components.kind[event.place]))}"
            if event.by_contractor:
                yield event.seat, "used_services.contractor"


AGENCY = Agency(
    kinds=(
        Metric("used_sites", N_("Sites that the winner claimed"), parts_in=_sites_in),
        Metric("used_services", N_("Services that the winner used"), _SERVICES),
    ),
    uses=_uses,
    turns=_turns,
    idle=N_(
        "A turn is idle if it is missed, begins without a permit, or is spent on the spot, as by "
        "rolling again for the same thing. For a player who may enter the Museum, a turn is "
        "also idle if it begins within a roll of the Museum and no business is done in it."
    ),
)
