# kernel
"""Winning chances. A game is short, so the script plays it out and the money is compared."""

from ai.games.asteroid_mining.script.outlook import EVERY_ORE, Outlook, look, pile_worth
from ai.games.asteroid_mining.script.ranking import best_move
from ai.search.seat_values import SeatValues, to_chances
from engine.games.asteroid_mining.ending import leader
from engine.games.asteroid_mining.model import Position, Stage
from engine.games.asteroid_mining.turn import apply_move
from engine.kernel.bits import among
from engine.kernel.native import assign, sqrt

DOUBT = 0.55  # dollars of lead that make a win e times as likely, for each root dollar unmined
LEAST_DOUBT = 0.5
TIE_BREAK = 0.5  # dollars for the seat that wins
RESIGNED = -1e6
MARGIN_SHARE = 0.05  # so that a rival plays on sensibly when the game is won or lost
MARGIN_SCALE = 20.0  # the lead, in dollars, that earns half of what a margin can


def judge(outlook: Outlook, position: Position, results: SeatValues) -> None:
    """The more ore is still to be mined, the less one play-out's lead is trusted."""
    players = position.rules.players
    future = Position()
    assign(future, position)
    while future.stage != Stage.OVER:
        apply_move(future, best_move(outlook, future))
    winner = leader(future)
    for seat in range(players):
        results.of[seat] = 1.0 if seat == winner else 0.0
    if position.stage != Stage.OVER:
        for seat in range(players):
            results.of[seat] *= TIE_BREAK
            results.of[seat] += RESIGNED if among(future.out, seat) else future.money[seat]
        doubt = LEAST_DOUBT + DOUBT * sqrt(_unmined(outlook, position))
        to_chances(results, players, 1 / doubt)
    for seat in range(players):
        results.of[seat] += MARGIN_SHARE * (_margin(future, seat) - results.of[seat])


def _unmined(outlook: Outlook, position: Position) -> float:
    look(outlook, position)
    worth = 0.0
    for place in range(position.components.asteroid_count):
        worth += pile_worth(outlook, place, EVERY_ORE)
    return max(0.0, worth)


def _margin(position: Position, seat: int) -> float:
    """The lead over the richest rival, squeezed to between 0 and 1."""
    best = 0
    for other in range(position.rules.players):
        if other != seat and not among(position.out, other):
            best = max(best, position.money[other])
    lead = position.money[seat] - best
    return 0.5 + 0.5 * lead / (abs(lead) + MARGIN_SCALE)
