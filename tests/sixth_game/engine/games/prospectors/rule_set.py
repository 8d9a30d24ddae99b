# kernel
"""The rules, as the search and the referee call them."""

from engine.games.prospectors.ending import share_of_win
from engine.games.prospectors.knowledge import hash_view, resample_unseen
from engine.games.prospectors.model import Position
from engine.games.prospectors.turn import apply_move, deciding_seat, generate_moves, turns_played
from engine.kernel.rules_state import RuleSet

RULE_SET = RuleSet(
    blank_position=Position,
    deciding_seat=deciding_seat,
    generate_moves=generate_moves,
    apply_move=apply_move,
    resample_unseen=resample_unseen,
    hash_view=hash_view,
    turns_played=turns_played,
    share_of_win=share_of_win,
)
