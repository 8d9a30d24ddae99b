"""A position made from a view, so that the rules can be asked about it without telling a secret."""

from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import NOWHERE
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Position, Rules, Ship, Token
from engine.games.belt_miner.pieces import refinery_of
from engine.games.belt_miner.tokens import chart_tokens, sort_tokens
from engine.games.belt_miner.view import BeltView


def public_board(view: BeltView, without: Piece | None = None) -> Position:
    """It has the pieces, tokens and piles, but no cards. `without` leaves one ship out."""
    board = Position(
        rules=_rules(view),
        round=view.round,
        turn=view.turn,
        out=sum(1 << seat for seat in view.out),
        components=view.components,
    )
    board.ore[: len(view.ore)] = view.ore
    ships = [
        Ship(*ship.piece, ship.cell, ship.cargo, ship.disabled)
        for ship in view.ships
        if ship.piece != without
    ]
    board.ship_count = len(ships)
    board.ships[: len(ships)] = ships
    for each in view.refineries:
        refinery = refinery_of(board, each.piece.owner, each.piece.number)
        refinery.owner, refinery.number = each.piece.owner, each.piece.number
        refinery.cell, refinery.health = each.cell, each.health
    for index, token in enumerate(view.tokens):
        # Any card will do: an asteroid that shatters in a trial then draws none.
        cell = NOWHERE if token.terrain is None else token.cell
        board.tokens[index] = Token(token.terrain or 0, cell, token.facing or 0, card=1)
    board.token_count = len(view.tokens)
    chart_tokens(board)
    sort_tokens(board)
    return board


def _rules(view: BeltView) -> Rules:
    return Rules(
        players=len(view.sides),
        sides=len(set(view.sides)),
        hauler_cost=view.prices[Kind.HAULER].cost,
        refinery_health=view.full_health,
        refinery_defence=view.refinery_defence,
        ore_goal=view.ore_goal,
        safe_start=bool(view.sheltered),
    )
