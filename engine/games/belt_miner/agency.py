"""What the players of Belt Miner choose, as the balance lab counts it."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.events import Event, TurnEnded
from engine.core.metrics import Agency, Metric, turns_with
from engine.core.notation import word
from engine.games.belt_miner.events import (
    Built,
    Damaged,
    Destroyed,
    Disabled,
    Moved,
    Placed,
    Repaired,
)
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause
from engine.i18n import N_, NC_

SHIPS = {
    "scout": NC_("Belt Miner piece", "Scouts"),
    "driller": NC_("Belt Miner piece", "Drillers"),
    "hauler": NC_("Belt Miner piece", "Haulers"),
}
_SERVICES = {
    "build": N_("Building a ship"),
    "refinery": N_("Building a refinery"),
    "repair": N_("Repairs"),
}


def _uses(events: Sequence[Event], view: object) -> Iterator[tuple[int, str]]:
    for event in events:
        if isinstance(event, Moved):
            yield event.piece.owner, f"used_ships.{word(event.piece.kind)}"
        elif isinstance(event, Built):
            service = "refinery" if event.piece.kind == Kind.REFINERY else "build"
            yield event.piece.owner, f"used_services.{service}"
        elif isinstance(event, Repaired):
            yield event.piece.owner, "used_services.repair"


def early_harm(events: Sequence[Event]) -> Iterator[str]:
    """What harmed a piece between its placing and its owner's first turn, as the lab's parts."""
    waiting: set[int] = set()
    for event in events:
        if isinstance(event, Placed):
            waiting.add(event.piece.owner)
        elif not waiting:
            return
        elif isinstance(event, TurnEnded):
            waiting.discard(event.seat)
        elif isinstance(event, Moved | Built):
            waiting.discard(event.piece.owner)
        elif isinstance(event, Damaged) and event.cause == Cause.EMERGENCY_ORE:
            continue  # the owner pays for a ship, which is built next
        elif isinstance(event, Disabled | Damaged | Destroyed) and event.piece.owner in waiting:
            is_attack = isinstance(event, Disabled) or event.cause == Cause.ATTACK
            yield from ("any", "attack" if is_attack else "belt")


AGENCY = Agency(
    kinds=(
        Metric("used_ships", N_("Ships that the winner moved"), SHIPS),
        Metric("used_services", N_("Services that the winner used"), _SERVICES),
    ),
    uses=_uses,
    # A ship may stand still only to work, and an attack begins with a move.
    turns=partial(turns_with, (Moved, Built, Repaired)),
    idle=N_("A turn is idle if the player moves, builds and repairs nothing."),
)
