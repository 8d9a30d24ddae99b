# kernel
"""The moves that the search looks at: the script's best, and some that the script underrates."""

from ai.games.belt_miner.script.outlook import risk
from ai.games.belt_miner.script.ranking import Script, rank_moves
from ai.games.belt_miner.script.shipyard import rank_spending
from ai.games.belt_miner.truce import truce
from ai.search.shortlist import Shortlist, begin, offer
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import count_unscanned_beside, is_unscanned
from engine.games.belt_miner.model import NO_CARD, Position, Ship, Stage
from engine.games.belt_miner.movement import add_ship_moves, may_move
from engine.games.belt_miner.moves import END_TURN, Verb, cell_of, kind_of
from engine.games.belt_miner.turn import mover
from engine.kernel.moves import verb_of

SHARPNESS = 2.0  # the search's points for each ore of the script's
HOPELESS = 3.0  # a move that the script puts this much ore below its best gets no simulation
POOR_SITE = 0.6  # a place beside a further face-down token is worse by more than this
DANGER = 0.05  # in ore: a risk that is worth a move to escape
SPENDING_DOUBT = 0.1  # the share that counts of what the script holds against spending
SITE_DOUBT = 0.25  # and against a place in the set-up
SCAN_SCORE = -0.25
STAYING_GAP = 0.15  # the most that counts of what the script holds against moving no further


def list_candidates(
    script: Script, position: Position, tidy: bool, may_stay: bool, shortlist: Shortlist
) -> None:
    """While a ship has a move worth making, the turn does not end and nothing is bought.

    The search would take that way out merely to escape what the script buys after the move.
    `tidy` leaves out aimless moves and poor places, which a noisy rival might pick.
    `may_stay` adds the script's own purchase as a way to move no further.
    """
    listed = Shortlist()
    begin(listed, shortlist.limit)
    rank_moves(script, position, listed)
    if position.stage == Stage.REPAIRED:
        offer(shortlist, END_TURN, 0.0)
        return
    placing: bool = position.stage == Stage.SETUP
    sharpness = SHARPNESS * SITE_DOUBT if placing else SHARPNESS
    best = listed.scores[0]
    spends: bool = position.stage == Stage.MOVE or position.stage == Stage.BUILD
    for index in range(listed.count):
        move = listed.moves[index]
        if _is_spending(move) or (tidy and _is_aimless(script, position, move)):
            continue
        spends = spends and (listed.scores[index] <= 0 or truce(position, move) < 0)
        gap = best - listed.scores[index]
        if gap < (POOR_SITE if placing and tidy else HOPELESS) or shortlist.count == 0:
            offer(shortlist, move, -sharpness * gap)
    if spends:
        begin(listed, shortlist.limit)
        rank_spending(script.outlook, position, listed)
        for index in range(listed.count):
            gap = min(HOPELESS, best - listed.scores[index])
            offer(shortlist, listed.moves[index], -SHARPNESS * SPENDING_DOUBT * gap)
    elif may_stay and position.stage == Stage.MOVE and best < HOPELESS:
        begin(listed, 1)
        rank_spending(script.outlook, position, listed)
        offer(shortlist, listed.moves[0], -SHARPNESS * min(best, STAYING_GAP))


def _is_aimless(script: Script, position: Position, move: int) -> bool:
    """An empty hauler that only trails the drifting asteroids seems to shuffle about."""
    if verb_of(move) != Verb.MOVE or kind_of(move) != Kind.HAULER:
        return False
    hauler = mover(position, move)
    if hauler.cargo != NO_CARD or _nears_work(position, hauler, cell_of(move)):
        return False
    before = risk(script.outlook, position, Kind.HAULER, NO_CARD, hauler.cell)
    return before - risk(script.outlook, position, Kind.HAULER, NO_CARD, cell_of(move)) < DANGER


def _nears_work(position: Position, hauler: Ship, cell: int) -> bool:
    """Whether the hex is nearer to a loose card, or to one of the owner's drillers."""
    for loose in position.loose[: position.loose_count]:
        if distance(cell, loose.cell) < max(1, distance(hauler.cell, loose.cell)):
            return True
    for ship in position.ships[: position.ship_count]:
        ours: bool = ship.owner == hauler.owner and ship.kind == Kind.DRILLER and not ship.disabled
        if ours and distance(cell, ship.cell) < distance(hauler.cell, ship.cell):
            return True
    return False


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
