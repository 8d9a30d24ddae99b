"""Making a puzzle of a costly decision."""

from msgspec.structs import replace

from ai.coach.slips import Slip
from ai.rivals.imagine import imagine
from engine.files.puzzle import Puzzle
from engine.files.record import Record
from engine.game import Game

SEEDS = 2**31


def own_puzzle(game: Game, slip: Slip) -> tuple[str, Record]:
    """Its id, which is the same whenever this decision is reviewed, and its file.

    All that the seat had not seen is dealt anew, since the game itself may still be under way.
    """
    turn, view = game.knowledge().decision()
    better, played = (game.referee.spell(each.move) for each in (slip.better, slip.played))
    table = imagine(game, view % SEEDS).record()
    bare = replace(table, reseatings=None, assisted=False, rated=None, save_id=None)
    return f"own-{turn}-{view:016x}", replace(bare, puzzle=Puzzle((better,), played=played))
