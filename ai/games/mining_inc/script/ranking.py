# kernel
"""Scoring every legal move."""

from dataclasses import dataclass

from ai.games.mining_inc.script.digging import card_worth, score_mining, score_order, score_scan
from ai.games.mining_inc.script.outlook import Outlook, survey
from ai.games.mining_inc.script.spending import (
    WINNING,
    choose_wanted,
    score_play,
    score_recall,
    score_sale,
    score_upgrade,
    score_use,
)
from ai.games.mining_inc.script.trading import score_energy_sale, score_opening, score_purchase
from ai.search.shortlist import Shortlist, offer
from engine.games.mining_inc.model import Position, held, in_turn
from engine.games.mining_inc.moves import Verb
from engine.games.mining_inc.turn import energy_kept, generate_moves
from engine.kernel.move_list import MoveList
from engine.kernel.moves import first_of, verb_of
from engine.kernel.native import nested

KEPT_SHARE = 0.9  # what energy is worth a turn later


@dataclass
class Script:
    outlook: Outlook = nested(Outlook)
    legal: MoveList = nested(MoveList)


def rank_moves(script: Script, position: Position, shortlist: Shortlist) -> None:
    generate_moves(position, script.legal)
    if script.legal.count == 1:
        offer(shortlist, script.legal.moves[0], 0.0)
        return
    survey(script.outlook, position)
    choose_wanted(script.outlook, position)
    for move in script.legal.moves[: script.legal.count]:
        offer(shortlist, move, _score(script.outlook, position, move))


def _score(outlook: Outlook, position: Position, move: int) -> float:
    verb = verb_of(move)
    part = first_of(move)
    if verb == Verb.MINE:
        return score_mining(outlook, position, part)
    if verb == Verb.SCAN:
        return score_scan(outlook, position, part)
    if verb == Verb.ORDER:
        return score_order(outlook, position, part)
    if verb == Verb.SELL:
        return score_sale(outlook, position, part)
    if verb == Verb.USE:
        return score_use(outlook, position, part)
    if verb == Verb.PLAY:
        return score_play(outlook, part)
    if verb == Verb.DISCARD:
        return -card_worth(outlook, position, part, held(position, in_turn(position), part) - 1)
    if verb == Verb.UPGRADE:
        return score_upgrade(outlook, position, part)
    if verb == Verb.OPEN_EXCHANGE:
        return score_opening(outlook, position, part)
    if verb == Verb.BUY_ENERGY:
        return score_purchase(outlook, position)
    if verb == Verb.SELL_ENERGY:
        return score_energy_sale(outlook, position)
    if verb == Verb.RECALL_IRON:
        return score_recall(outlook, position)
    if verb == Verb.OFFER_IRON:
        return WINNING
    return KEPT_SHARE * energy_kept(position) - in_turn(position).energy
