# kernel
"""The script's candidates for any decision."""

from ai.games.asteroid_mining.script.digs import is_sure_step, offer_dig_steps
from ai.games.asteroid_mining.script.hires import offer_phase_hires, offer_trip_hires
from ai.games.asteroid_mining.script.outlook import Outlook, look
from ai.games.asteroid_mining.script.probes import offer_exploring, offer_probe_action
from ai.games.asteroid_mining.script.trips import offer_trips
from ai.search.shortlist import Shortlist, begin, offer
from engine.games.asteroid_mining.legality import is_legal
from engine.games.asteroid_mining.model import Position, Stage, has_action
from engine.games.asteroid_mining.moves import Verb, bare, upon
from engine.games.asteroid_mining.selling import price_of
from engine.games.asteroid_mining.tiles import Ore

WINDOW, NARROW_WINDOW = 4.0, 2.5  # how far short of the best score a candidate may fall,
SHARE, NARROW_SHARE = 0.12, 0.45  # and for an action, the share of that score that it needs
SLIGHT = 0.3  # while mining, ending the turn early is a candidate only if nothing scores more


def list_candidates(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    if position.stage == Stage.MINE:
        _offer_mining(outlook, position, shortlist)
    elif position.stage == Stage.DIG and is_sure_step(position):
        offer(shortlist, bare(Verb.DEEPER), 0.0)
    else:
        look(outlook, position)
        if position.stage == Stage.DIG:
            offer_dig_steps(outlook, position, shortlist)
        elif position.stage == Stage.EXPLORE:
            offer_exploring(outlook, position, shortlist)
        else:
            offer_phase_hires(outlook, position, shortlist)
    least = _least_score(outlook, position, shortlist.scores[0])
    while shortlist.scores[shortlist.count - 1] < least:
        shortlist.count -= 1


def _least_score(outlook: Outlook, position: Position, best: float) -> float:
    """A level that misjudges moves must still choose among sensible ones."""
    if position.stage != Stage.MINE:
        return best - (NARROW_WINDOW if outlook.careless else WINDOW)
    return NARROW_SHARE * best if outlook.careless else SHARE * best - SLIGHT


def best_move(outlook: Outlook, position: Position) -> int:
    shortlist = Shortlist()
    begin(shortlist, 1)
    list_candidates(outlook, position, shortlist)
    return shortlist.moves[0]


def _offer_mining(outlook: Outlook, position: Position, shortlist: Shortlist) -> None:
    for card in range(position.components.ship_count):
        if position.ships[card].owner == position.turn and _should_sell(position, card):
            offer(shortlist, upon(Verb.SELL, card), 0.0)
            return
    if has_action(position):
        look(outlook, position)
        for card in range(position.components.ship_count):
            if position.ships[card].owner == position.turn:
                offer_trips(outlook, position, card, shortlist)
        if position.rules.revised:
            offer_trip_hires(outlook, position, shortlist)
            if shortlist.count > 0 and shortlist.scores[0] > SLIGHT:
                offer_probe_action(outlook, position, shortlist)
    if shortlist.count == 0 or shortlist.scores[0] < SLIGHT:
        offer(shortlist, bare(Verb.END), 0.0)


def _should_sell(position: Position, card: int) -> bool:
    """A low price is taken only to reach a better one with the next tile."""
    fair: bool = price_of(position, Ore.WATER, 0) >= position.components.prices[Ore.WATER]
    return is_legal(position, upon(Verb.SELL, card)) and (
        fair or position.ships[card].cargo[Ore.WATER] > 1
    )
