# kernel
"""The moves that the search looks at: the script's best, and some that the script underrates."""

from ai.belt_miner.script.outlook import risk
from ai.belt_miner.script.ranking import Script, rank_moves
from ai.belt_miner.script.shipyard import rank_spending
from ai.shortlist import Shortlist, begin, offer
from engine.belt_miner.board import NOWHERE, distance
from engine.belt_miner.mining import count_unscanned_beside, is_unscanned
from engine.belt_miner.model import Kind, Position, Stage
from engine.belt_miner.movement import add_ship_moves, may_move
from engine.belt_miner.moves import Verb, cell_of, verb_of

SHARPNESS = 2.0  # the search's points for each ore of the script's
HOPELESS = 3.0  # a move that the script puts this much ore below its best gets no simulation
IDLE = 0.05  # once no ship can gain this much ore, every way of spending is considered
SPENDING_DOUBT = 0.1  # the share that counts of what the script holds against spending
SITE_DOUBT = 0.25  # and against a place in the set-up
SCAN_SCORE = -0.25


def list_candidates(script: Script, position: Position, shortlist: Shortlist) -> None:
    listed = Shortlist()
    begin(listed, shortlist.limit)
    rank_moves(script, position, listed)
    best = listed.scores[0]
    spends = position.stage == Stage.BUILD
    if position.stage == Stage.MOVE:
        spends = best < IDLE or _is_spending(listed.moves[0])
    sharpness = SHARPNESS * SITE_DOUBT if position.stage == Stage.SETUP else SHARPNESS
    for index in range(listed.count):
        gap = best - listed.scores[index]
        if gap < HOPELESS and not (spends and _is_spending(listed.moves[index])):
            offer(shortlist, listed.moves[index], -sharpness * gap)
    if spends:
        begin(listed, shortlist.limit)
        rank_spending(script.outlook, position, listed)
        for index in range(listed.count):
            gap = min(HOPELESS, best - listed.scores[index])
            offer(shortlist, listed.moves[index], -SHARPNESS * SPENDING_DOUBT * gap)


def _is_spending(move: int) -> bool:
    """Ending the turn counts, as spending nothing."""
    return verb_of(move) >= Verb.BUILD


def add_scan(script: Script, position: Position, shortlist: Shortlist) -> None:
    """After `list_candidates`: if one of them drills blind, offer the safest look beforehand."""
    asteroid = _blindly_drilled(position, shortlist)
    if asteroid == NOWHERE:
        return
    outlook = script.outlook
    outlook.legal.count = 0
    for ship in position.ships[: position.ship_count]:
        if ship.kind == Kind.SCOUT and may_move(position, ship):
            add_ship_moves(position, outlook.closed, ship, outlook.legal)
    looks = Shortlist()
    begin(looks, 1)
    for move in outlook.legal.moves[: outlook.legal.count]:
        if distance(cell_of(move), asteroid) == 1:
            seen = count_unscanned_beside(position, position.turn, cell_of(move))
            offer(looks, move, seen - risk(outlook, position, Kind.SCOUT, 0, cell_of(move)))
    for move in shortlist.moves[: shortlist.count]:
        if move == looks.moves[0]:
            return
    if looks.count > 0:
        offer(shortlist, looks.moves[0], SCAN_SCORE)


def _blindly_drilled(position: Position, shortlist: Shortlist) -> int:
    for move in shortlist.moves[: shortlist.count]:
        if verb_of(move) == Verb.MOVE and is_unscanned(position, position.turn, cell_of(move)):
            return cell_of(move)
    return NOWHERE
