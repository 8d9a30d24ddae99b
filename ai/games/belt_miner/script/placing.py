# kernel
"""Set-up. The tokens are face down, so only their hexes count."""

from ai.games.belt_miner.script.outlook import Outlook
from ai.games.belt_miner.script.weights import SITE_RANGE, Weights
from ai.search.shortlist import Shortlist, offer
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.moves import cell_of, kind_of
from engine.games.belt_miner.pieces import has_ship_at

CENTRAL = 0.02


def rank_placements(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    """Score the placements in `outlook.legal`."""
    for move in outlook.legal.moves[: outlook.legal.count]:
        if kind_of(move) == Kind.REFINERY:
            offer(shortlist, move, _site(outlook.weights, position, cell_of(move)))
        else:
            offer(shortlist, move, _berth(outlook.weights, position, cell_of(move)))


def _site(weights: Weights, position: Position, cell: int) -> float:
    worth = 0.0
    for token in position.tokens[: position.token_count]:
        if distance(token.cell, cell) < SITE_RANGE:
            worth += weights.site[distance(token.cell, cell)]
    room = SITE_RANGE
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0:
            room = min(room, distance(refinery.cell, cell))
    return worth + weights.elbow_room * room - weights.central * distance(cell, CENTRE)


def _berth(weights: Weights, position: Position, cell: int) -> float:
    worth = -CENTRAL * distance(cell, CENTRE)
    if has_ship_at(position, cell):
        worth += weights.stacking
    for token in position.tokens[: position.token_count]:
        if distance(token.cell, cell) == 1 and position.rules.opening_drift:
            worth -= weights.exposure
    return worth
