"""Resigning, which is ours and not the rulebook's: the player's pieces leave the board."""

from engine.games.belt_miner.hexes import NOWHERE
from engine.games.belt_miner.mining import drop_cargo
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.moves import END_TURN
from engine.games.belt_miner.pieces import sweep_ships
from engine.games.belt_miner.turn import apply_move


def withdraw(position: Position) -> None:
    """Cargo stays behind."""
    for ship in position.ships[: position.ship_count]:
        if ship.owner == position.turn:
            drop_cargo(position, ship)
            ship.cell = NOWHERE
    sweep_ships(position)
    for refinery in position.refineries:
        if refinery.owner == position.turn:
            refinery.cell, refinery.health = NOWHERE, 0
    apply_move(position, END_TURN)
