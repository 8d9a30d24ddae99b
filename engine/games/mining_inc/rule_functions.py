# kernel
"""The functions through which the referee and the search play Mining Inc."""

from engine.games.mining_inc.ending import share_of_win
from engine.games.mining_inc.gauges import read_gauges
from engine.games.mining_inc.knowledge import hash_view, resample_unseen
from engine.games.mining_inc.model import Position
from engine.games.mining_inc.turn import apply_move, deciding_seat, generate_moves, turns_played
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
