# kernel
"""Listing the moves that nothing forbids."""

from engine.games.asteroid_mining.flying import closed_to
from engine.games.asteroid_mining.legality import (
    Obstacle,
    is_legal,
    obstacle_in_stage,
    obstacle_in_time,
    obstacle_to_flight,
    obstacle_to_load,
)
from engine.games.asteroid_mining.model import Position, Stage
from engine.games.asteroid_mining.moves import LOAD_LIMIT, Verb, bare, flight, fuelling, upon
from engine.kernel.move_list import MoveList, add_move


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.stage == Stage.OVER:
        return
    if obstacle_in_stage(position, Verb.PROBE) == Obstacle.NONE:
        for place in range(position.components.asteroid_count):
            _add_if_legal(position, upon(Verb.PROBE, place), legal)
    for card in position.yard.market[: position.yard.showing]:
        _add_if_legal(position, upon(Verb.HIRE, card), legal)
    _add_if_legal(position, bare(Verb.REDEAL), legal)
    _add_if_legal(position, bare(Verb.DEEPER), legal)
    for card in range(position.components.ship_count):
        if position.ships[card].owner == position.turn:
            _add_loads(position, card, legal)
            _add_if_legal(position, upon(Verb.SELL, card), legal)
            _add_if_legal(position, upon(Verb.CONVERT, card), legal)
            _add_if_legal(position, upon(Verb.DIG, card), legal)
            _add_flights(position, card, legal)
    _add_if_legal(position, bare(Verb.STOP), legal)
    _add_if_legal(position, bare(Verb.PASS), legal)
    _add_if_legal(position, bare(Verb.END), legal)


def _add_if_legal(position: Position, move: int, legal: MoveList) -> None:
    if is_legal(position, move):
        add_move(legal, move)


def _add_loads(position: Position, card: int, legal: MoveList) -> None:
    if obstacle_in_time(position, upon(Verb.FUEL, card)) == Obstacle.NONE:
        for amount in range(1, LOAD_LIMIT + 1):
            if obstacle_to_load(position, position.ships[card], amount) != Obstacle.NONE:
                break
            add_move(legal, fuelling(card, amount))


def _add_flights(position: Position, card: int, legal: MoveList) -> None:
    if obstacle_in_time(position, upon(Verb.FLY, card)) == Obstacle.NONE:
        closed = closed_to(position, position.turn)
        for place in range(position.components.base + 1):
            if obstacle_to_flight(position, position.ships[card], place, closed) == Obstacle.NONE:
                add_move(legal, flight(card, place))
