# kernel
"""The facts of the set-up, in which the tokens are face down."""

from ai.features.belt_miner.facts import Fact, Role
from ai.features.belt_miner.places import NO_PLACE, Surroundings
from ai.features.belt_miner.viewpoint import RIVAL, find_nearest
from ai.net.description import Description, note_pair
from engine.games.belt_miner.components import is_on_board
from engine.games.belt_miner.hexes import CENTRE, STEP, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position

RINGS = 4


def note_site(
    told: Description, around: Surroundings, position: Position, kind: int, cell: int
) -> None:
    is_refinery = kind == Kind.REFINERY
    for ring in range(RINGS):
        count = 0
        for token in position.tokens[: position.token_count]:
            count += distance(token.cell, cell) == ring + 1
        note_pair(told, Fact.TOKENS_NEAR, is_refinery * RINGS + ring, count)
    beyond = 0
    for step in STEP[:6]:
        beyond += not is_on_board(position.components, cell + step)
    note_pair(told, Fact.RIM, is_refinery, beyond)
    note_pair(told, Fact.SITE_CENTRE, kind, distance(CENTRE, cell))
    near = around.nearest
    find_nearest(around.view, cell, NO_PLACE, near)
    note_pair(told, Fact.SITE_RIVAL, kind, near.of[RIVAL + Role.REFINERY])
    note_pair(told, Fact.SITE_COMPANY, kind, min(near.of[Role.DRILLER], 2))
