"""What the balance lab counts in a game of Belt Miner."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine.core.events import Event
from engine.core.metrics import Metric, Metrics
from engine.core.notation import word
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
    Shattered,
)
from engine.games.belt_miner.hexes import CENTRE, GRID, axial, cell_at, distance, hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_

_SHIPS = {"scout": N_("Scouts"), "driller": N_("Drillers"), "hauler": N_("Haulers")}
_PIECES = _SHIPS | {"refinery": N_("Refineries")}
_BOARD = {hex_name(cell): axial(cell) for cell in GRID}
_FIRST_QUADRANT = {hex_name(cell): axial(cell) for cell in GRID if PRINTED.quadrant_of[cell] == 1}
_RINGS = ("core",) * 3 + ("inner",) + ("middle",) * 2 + ("outer",) * 3  # by distance

COUNTED = (
    Metric(
        "collisions",
        N_("Asteroid collisions"),
        {
            "all": N_("All collisions"),
            "shattered": N_("Shattered by a larger"),
            "bounced": N_("Bounced off an equal"),
        },
        N_("Two equal asteroids that bounce off each other make one collision."),
    ),
    Metric(
        "ore",
        N_("Ore for each player"),
        {"banked": N_("Banked"), "held": N_("In the pile at the end")},
        N_("The pile includes the starting ore, and builds and repairs are paid from it."),
    ),
    Metric(
        "deeds",
        N_("Mining against fighting"),
        {"mining": N_("Mining"), "fighting": N_("Fighting")},
        N_("Mining is drilling, loading or banking. Fighting is an attack, won or lost."),
        shares=True,
    ),
    Metric(
        "moves",
        N_("Which ships move"),
        _SHIPS,
        N_("Drillers and haulers mine, and scouts scan and fight."),
        shares=True,
    ),
    Metric("built", N_("Ships built"), _PIECES),
    Metric(
        "lost",
        N_("Ships lost"),
        _PIECES | {"disabled": N_("Disabled only")},
        N_("An attack destroys a scout, but only disables a driller or a hauler."),
    ),
    Metric(
        "causes",
        N_("What destroys them"),
        {
            "attack": N_("An attack"),
            "asteroid": N_("An asteroid"),
            "debris": N_("Debris"),
            "black-hole": N_("The black hole"),
            "white-dwarf": N_("The white dwarf"),
        },
        shares=True,
    ),
    Metric("targets", N_("Targets attacked"), _PIECES, shares=True),
    Metric("hits", N_("Attacks that succeed"), _PIECES, tries="targets"),
    Metric(
        "ring_wins",
        N_("Wins by refinery site"),
        {
            "core": N_("1 or 2 from the centre"),
            "inner": N_("3 from the centre"),
            "middle": N_("4 or 5 from the centre"),
            "outer": N_("6 to 8 from the centre"),
        },
        N_("How often a player who began there won. The rivals choose their own sites, so this "
           "does not show what a site would do for anyone else."),
        tries="rings",
    ),
    Metric(
        "site_wins",
        N_("Map of wins by refinery site"),
        {name: name for name in _FIRST_QUADRANT},
        N_("Every quadrant is turned to lie on the north-east one, with the centre of the board "
           "at the bottom left."),
        tries="sites",
        hexes=_FIRST_QUADRANT,
    ),
    Metric(
        "wrecks",
        N_("Map of losses"),
        {name: name for name in _BOARD},
        N_("Ships and refineries destroyed in each hex."),
        hexes=_BOARD,
    ),
)  # fmt: skip


def count(events: Sequence[Event], last: BeltView) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for event in events:
        for key, amount in _counted(event, last):
            counts[key] += amount
    counts["ore.banked"] /= len(last.ore)
    counts["ore.held"] = sum(last.ore) / len(last.ore)
    counts["collisions.bounced"] = len(set(_bounces(events)))
    counts["collisions.all"] = counts["collisions.shattered"] + counts["collisions.bounced"]
    return dict(counts)


def _counted(event: Event, last: BeltView) -> Iterator[tuple[str, float]]:
    match event:
        case Shattered():
            yield "collisions.shattered", 1
        case Drilled() | Loaded():
            yield "deeds.mining", 1
        case Banked():
            yield "deeds.mining", 1
            yield "ore.banked", event.value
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


METRICS = Metrics(
    endings={
        "ore-goal": N_("Ore goal"),
        "last-refinery": N_("Last refinery"),
        "belt-exhausted": N_("Belt exhausted"),
        "stalemate": N_("Stalemate"),
        "round-limit": N_("Round limit"),
    },
    scores=lambda view: [0 if seat in view.out else ore for seat, ore in enumerate(view.ore)],
    figures=COUNTED,
    count=count,
)
