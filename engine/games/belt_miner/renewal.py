# kernel
"""The house rule by which debris clumps into new asteroids, so that the belt never runs out."""

from engine.core.events import note
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.events import Clumped
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.model import NO_CARD, Position, Token
from engine.games.belt_miner.tokens import chart_tokens, is_asteroid, sort_tokens
from engine.kernel.luck import draw


def renew_belt(position: Position) -> None:
    """Before each turn, so that no seat always has the first pick of the new ore."""
    if position.rules.renewal and _is_wanted(position):
        sort_tokens(position)
        fields = 0
        for token in position.tokens[: position.token_count]:
            fields += _may_clump(position, token)
        if fields > 0:
            _clump(position, draw(position.renewal, fields) % fields)  # a file may give more


def _is_wanted(position: Position) -> bool:
    """The deck must keep a card for each asteroid that has none."""
    asteroids = 0
    spare = 0
    for value in range(1, position.components.top_card + 1):
        spare += position.deck[value]
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            asteroids += 1
            spare -= token.card == NO_CARD
    return asteroids < position.rules.renewal and spare > 0


def _may_clump(position: Position, token: Token) -> bool:
    """Never beside a piece, whose owner might have no turn before the drift brings it in."""
    if token.terrain != Terrain.DEBRIS:
        return False
    for other in position.tokens[: position.token_count]:
        if other.cell == token.cell and other.terrain != Terrain.DEBRIS:
            return False
    for ship in position.ships[: position.ship_count]:
        if distance(ship.cell, token.cell) <= 1:
            return False
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.health > 0 and distance(refinery.cell, token.cell) <= 1:
            return False
    return True


def _clump(position: Position, place: int) -> None:
    """The field in this place among those that may."""
    for token in position.tokens[: position.token_count]:
        place -= _may_clump(position, token)
        if place < 0:
            token.terrain = Terrain.SMALL_ASTEROID
            note(position, Clumped(token.cell))
            break
    chart_tokens(position)
