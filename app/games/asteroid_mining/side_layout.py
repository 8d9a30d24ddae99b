"""The column beside the map: the ship cards of the seat in turn, the market and the odds."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.asteroid_mining.card_slots import CardSlots
from app.games.asteroid_mining.column_parts import (
    FOOT,
    X,
)
from app.games.asteroid_mining.fleet_cards import lay_out_fleet
from app.games.asteroid_mining.market_cards import lay_out_market
from app.games.asteroid_mining.odds_card import lay_out_odds
from app.games.asteroid_mining.shrink_to_fit import paste
from app.play.seating import Player
from app.table.layout import Layout
from engine.games.asteroid_mining.view import AsteroidMiningView


def seat_shown(view: AsteroidMiningView) -> int:
    """Whose purse and cards lie in the column."""
    return view.result.winners[0] if view.result else view.turn


def lay_out_side(
    layout: Layout, view: AsteroidMiningView, players: Sequence[Player], slots: CardSlots
) -> None:
    """The odds are at the foot. A column that would reach below it is drawn smaller."""
    if view.result and view.revised:  # every ship has ended its trip
        return
    column = Layout()
    bottom = lay_out_fleet(column, view, players[seat_shown(view)], slots)
    if view.market or view.revised:
        bottom = lay_out_market(column, view, slots.arrange("market", view.market), bottom)
    if not view.result:
        bottom = lay_out_odds(column, view, bottom)
    scale = min(1, FOOT / bottom)
    paste(layout, column, QPointF(X * (1 - scale), 0), scale)
