# kernel
"""The functions through which the referee and the search play The Mining Game."""

from engine.games.mining_game.ending import share_of_win
from engine.games.mining_game.gauges import read_gauges
from engine.games.mining_game.knowledge import hash_view, resample_unseen
from engine.games.mining_game.legality import generate_moves
from engine.games.mining_game.model import Position, turns_played
from engine.games.mining_game.turn import apply_move, deciding_seat
from engine.kernel.state_adapter import RuleFunctions

RULE_FUNCTIONS = RuleFunctions(
    Position,
    deciding_seat,
    generate_moves,
    apply_move,
    resample_unseen,
    hash_view,
    turns_played,
    share_of_win,
    read_gauges,
)
