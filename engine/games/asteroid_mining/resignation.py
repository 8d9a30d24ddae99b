"""Resigning, which is ours and not the designer's: the player's ships leave the board."""

from engine.games.asteroid_mining.ending import finish
from engine.games.asteroid_mining.hiring import release
from engine.games.asteroid_mining.model import Dig, Ending, Position, Stage
from engine.games.asteroid_mining.phases import end_turn
from engine.kernel.bits import members


def withdraw(position: Position) -> None:
    if position.stage == Stage.DIG:
        position.stage, position.dig = Stage.MINE, Dig()
    for card, ship in enumerate(position.ships):
        if ship.owner == position.turn:
            release(position, card)
    if len(members(position.out)) == position.rules.players - 1:
        finish(position, Ending.LAST_PLAYER)
    else:
        end_turn(position)
