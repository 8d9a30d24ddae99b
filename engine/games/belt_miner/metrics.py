"""What the balance lab counts in a game of Belt Miner."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.core.events import Event, RoundBegan
from engine.core.metrics import Metrics
from engine.core.notation import word
from engine.games.belt_miner.agency import AGENCY, early_harm
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.events import (
    Banked,
    Built,
    Destroyed,
    Disabled,
    Drifted,
    DriftRolled,
    Drilled,
    Fought,
    Loaded,
    Moved,
    Placed,
    Salvaged,
    Shattered,
)
from engine.games.belt_miner.hexes import CENTRE, axial, cell_at, distance, hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.metric_names import COUNTED, WORDINGS
from engine.games.belt_miner.model import Cause, Position
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_
from engine.kernel.bits import among

_RINGS = ("core",) * 3 + ("inner",) + ("middle",) * 2 + ("outer",) * 3  # by distance


def count(events: Sequence[Event], last: BeltView) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for event in events:
        for key, amount in _counted(event, last):
            counts[key] += amount
    counts["ore.banked"] /= len(last.ore)
    counts["ore.salvaged"] /= len(last.ore)
    counts["ore.held"] = sum(last.ore) / len(last.ore)
    counts["collisions.bounced"] = len(set(_bounces(events)))
    counts["collisions.all"] = counts["collisions.shattered"] + counts["collisions.bounced"]
    counts["last_wait"] = _last_wait(events)
    return dict(counts) | {f"early_harm.{part}": 1 for part in early_harm(events)}


def _last_wait(events: Sequence[Event]) -> int:
    rounds = wait = 0
    for event in events:
        if isinstance(event, RoundBegan):
            rounds += 1
        elif isinstance(event, Banked):
            rounds, wait = 0, rounds or wait
    return rounds or wait


def _counted(event: Event, last: BeltView) -> Iterator[tuple[str, float]]:
    match event:
        case Shattered():
            yield "collisions.shattered", 1
        case Drilled() | Loaded():
            yield "deeds.mining", 1
        case Banked():
            yield "deeds.mining", 1
            yield "ore.banked", event.value
        case Salvaged():
            yield "ore.salvaged", event.value
        case Moved():
            yield f"moves.{word(event.piece.kind)}", 1
        case Fought():
            yield "deeds.fighting", 1
            yield f"targets.{word(event.defender.kind)}", 1
            yield f"hits.{word(event.defender.kind)}", event.won
        case Built():
            yield f"built.{word(event.piece.kind)}", 1
        case Disabled():
            yield "lost.disabled", 1
        case Destroyed():
            yield f"lost.{word(event.piece.kind)}", 1
            yield f"causes.{word(Cause(event.cause))}", 1
            yield f"wrecks.{hex_name(event.cell)}", 1
        case Placed() if event.piece.kind == Kind.REFINERY:
            ring, site = _RINGS[distance(event.cell, CENTRE)], hex_name(_folded(event.cell))
            won = _share(event.piece.owner, last)
            yield from ((f"rings.{ring}", 1), (f"ring_wins.{ring}", won))
            yield from ((f"sites.{site}", 1), (f"site_wins.{site}", won))


def _bounces(events: Sequence[Event]) -> Iterator[tuple[int, int]]:
    """The drift and the hex of each asteroid that met its equal."""
    drifts = 0
    for event in events:
        drifts += isinstance(event, DriftRolled)
        if isinstance(event, Drifted) and event.farthest != event.cell:
            yield drifts, event.farthest


def _share(seat: int, last: BeltView) -> float:
    """Sides that share a win split it."""
    winners = {last.sides[winner] for winner in last.result.winners} if last.result else set()
    return 1 / len(winners) if last.sides[seat] in winners else 0


def _folded(cell: int) -> int:
    """The same place in the first quadrant."""
    q, r = axial(cell)
    for _quadrant in range(PRINTED.quadrant_of[cell] - 1):
        q, r = q + r, -q
    return cell_at(q, r)


def _score(position: Position, seat: int) -> float:
    return 0 if among(position.out, seat) else position.ore[seat]


METRICS = Metrics(
    endings={
        "ore-goal": N_("Ore goal"),
        "last-refinery": N_("Last refinery"),
        "belt-exhausted": N_("Belt exhausted"),
        "stalemate": N_("Stalemate"),
        "round-limit": N_("Round limit"),
    },
    score=_score,
    figures=COUNTED,
    count=count,
    goals=("ore-goal",),
    stalemate="stalemate",
    agency=AGENCY,
    wordings=WORDINGS,
)
