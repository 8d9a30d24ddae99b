# kernel
"""The script as a whole: the best moves of any decision, each with what it gains in ore."""

from dataclasses import dataclass

from ai.games.belt_miner.script.drillers import rank_driller
from ai.games.belt_miner.script.haulers import rank_hauler
from ai.games.belt_miner.script.outlook import Outlook, survey
from ai.games.belt_miner.script.placing import rank_placements
from ai.games.belt_miner.script.prospects import Prospects, find_prospects
from ai.games.belt_miner.script.scouts import rank_defences, rank_scout
from ai.games.belt_miner.script.shipyard import rank_spending
from ai.search.shortlist import Shortlist, begin, offer
from engine.games.belt_miner.combat import add_defences
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, Ship, Stage
from engine.games.belt_miner.movement import may_move
from engine.games.belt_miner.moves import END_TURN
from engine.games.belt_miner.placement import add_placements
from engine.games.belt_miner.turn import deciding_seat
from engine.kernel.native import nested

SAMENESS = 0.05  # in ore, for each better move of the same ship
AMPLE = 0.8  # in ore: a move that surely is among the best three of its turn
ENDLESS = 1e9


@dataclass
class Script:
    outlook: Outlook = nested(Outlook)
    prospects: Prospects = nested(Prospects)
    group: Shortlist = nested(Shortlist)
    best: Shortlist = nested(Shortlist)


def best_move(script: Script, position: Position) -> int:
    begin(script.best, 1)
    rank_moves(script, position, script.best)
    return script.best.moves[0]


def quick_move(script: Script, position: Position) -> int:
    """Nearly `best_move`, but it weighs no further ship once one has a good enough move.

    Scouts go first, since a fight changes what the others should do.
    """
    if position.stage != Stage.MOVE:
        return best_move(script, position)
    best = script.best
    begin(best, 1)
    survey(script.outlook, position, position.turn)
    spare = position.components.moves_per_turn - position.moves_made
    for ship in position.ships[: position.ship_count]:
        spare -= may_move(position, ship)
    if not _rank_scouts(script, position, best, 0.0 if spare >= 0 else AMPLE):
        _rank_miners(script, position, best, AMPLE)
    if best.count == 0 or best.scores[0] <= 0:
        rank_spending(script.outlook, position, best)
    return best.moves[0]


def rank_moves(script: Script, position: Position, shortlist: Shortlist) -> None:
    """Fill an empty shortlist. Its first move is the same whatever its length."""
    outlook = script.outlook
    outlook.legal.count = 0
    if position.stage == Stage.REPAIRED:
        offer(shortlist, END_TURN, 0.0)
    elif position.stage == Stage.SETUP:
        add_placements(position, outlook.legal)
        rank_placements(outlook, position, shortlist)
    elif position.stage == Stage.DEFEND:
        survey(outlook, position, deciding_seat(position))
        add_defences(position, outlook.legal)
        rank_defences(outlook, position, shortlist)
    else:
        survey(outlook, position, position.turn)
        _rank_turn(script, position, shortlist)


def _rank_turn(script: Script, position: Position, shortlist: Shortlist) -> None:
    """Spending ends the moving, so it waits until no ship has a move worth making."""
    _rank_miners(script, position, shortlist, ENDLESS)
    _rank_scouts(script, position, shortlist, ENDLESS)
    if shortlist.count == 0 or shortlist.scores[0] <= 0:
        rank_spending(script.outlook, position, shortlist)
    elif shortlist.limit > 1:
        begin(script.group, 1)
        rank_spending(script.outlook, position, script.group)
        offer(shortlist, script.group.moves[0], 0.0)


def _rank_miners(script: Script, position: Position, shortlist: Shortlist, enough: float) -> None:
    """Drillers and haulers, until a move gains more than `enough`."""
    prospected = False
    for ship in position.ships[: position.ship_count]:
        if ship.kind != Kind.SCOUT and may_move(position, ship):
            if not prospected:
                find_prospects(script.outlook, position, script.prospects)
                prospected = True
            _rank_ship(script, position, ship, shortlist)
            if shortlist.count > 0 and shortlist.scores[0] > enough:
                return


def _rank_scouts(script: Script, position: Position, shortlist: Shortlist, enough: float) -> bool:
    """True if it has stopped at a move that gains more than `enough`."""
    for ship in position.ships[: position.ship_count]:
        if ship.kind == Kind.SCOUT and may_move(position, ship):
            _rank_ship(script, position, ship, shortlist)
            if shortlist.count > 0 and shortlist.scores[0] > enough:
                return True
    return False


def _rank_ship(script: Script, position: Position, ship: Ship, shortlist: Shortlist) -> None:
    outlook = script.outlook
    group = script.group
    begin(group, (shortlist.limit + 1) // 2)  # no one ship fills the list
    outlook.bar = _bar(shortlist)
    if ship.kind == Kind.DRILLER:
        rank_driller(outlook, position, script.prospects, ship, group)
    elif ship.kind == Kind.HAULER:
        rank_hauler(outlook, position, script.prospects, ship, group)
    else:
        rank_scout(outlook, position, ship, group)
    for index in range(group.count):
        drag = outlook.weights.idleness + index * SAMENESS
        offer(shortlist, group.moves[index], group.scores[index] - drag)


def _bar(shortlist: Shortlist) -> float:
    """What a move must gain to get onto the list. A list of one would rather end the turn."""
    bar = 0.0 if shortlist.limit == 1 else -ENDLESS
    if shortlist.count == shortlist.limit:
        bar = max(bar, shortlist.scores[shortlist.count - 1])
    return bar
