"""A view as things on the table."""

from collections.abc import Sequence

from app.games.mining_game.board_layout import lay_out_board
from app.games.mining_game.side_layout import lay_out_side
from app.play.seating import Player
from app.table.layout import Layout
from engine.games.mining_game.view import MiningGameView


def host_of(view: MiningGameView) -> int:
    """Whose cards lie beside the map: the viewer's, so that they stay put while rivals move."""
    return view.turn if view.seat is None else view.seat


def lay_out(view: MiningGameView, players: Sequence[Player]) -> Layout:
    layout = Layout()
    lay_out_board(layout, view, players, host_of(view))
    lay_out_side(layout, view, players, host_of(view))
    return layout
