# kernel
"""The functions through which the referee and the search play Asteroid Mining."""

from engine.games.asteroid_mining.ending import share_of_win
from engine.games.asteroid_mining.gauges import read_gauges
from engine.games.asteroid_mining.knowledge import hash_view, resample_unseen
from engine.games.asteroid_mining.legal_moves import generate_moves
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.turn import apply_move, deciding_seat, turns_played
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
