"""From a view to all that lies on the table."""

from collections.abc import Sequence

from app.games.mining_inc.layout.above_ground import lay_out_above_ground
from app.games.mining_inc.layout.builder import LayoutBuilder
from app.games.mining_inc.layout.hands import lay_out_hands
from app.games.mining_inc.layout.mine import lay_out_mine
from app.games.mining_inc.layout.tracks import lay_out_tracks
from app.games.mining_inc.layout.treasures import lay_out_treasures
from app.play.seating import Player
from app.table.layout import Layout
from engine.games.mining_inc.view import MiningIncView


def lay_out(view: MiningIncView, players: Sequence[Player]) -> Layout:
    builder = LayoutBuilder(view, players)
    for area in (
        lay_out_mine,
        lay_out_above_ground,
        lay_out_tracks,
        lay_out_treasures,
        lay_out_hands,
    ):
        area(builder)
    return builder.layout
