# kernel
"""The functions through which the referee and the search play Belt Miner."""

from engine.games.belt_miner.ending import share_of_win
from engine.games.belt_miner.gauges import read_gauges
from engine.games.belt_miner.knowledge import hash_view, resample_unseen
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.turn import apply_move, deciding_seat, generate_moves, turns_played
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
