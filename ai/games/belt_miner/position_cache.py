# kernel
"""Moves and verdicts so far. The simulations of one decision often meet the same positions."""

from dataclasses import dataclass

from ai.games.belt_miner.script.ranking import Script, best_move, quick_move
from ai.search.seat_values import SeatValues
from engine.games.belt_miner.knowledge import hash_view
from engine.games.belt_miner.model import Position, Stage
from engine.games.belt_miner.moves import END_TURN
from engine.games.belt_miner.turn import deciding_seat
from engine.kernel.native import Word, array, below, mix, nested
from engine.kernel.seats import MAX_SEATS

ANSWERS = 1 << 12
JUDGEMENTS = 1 << 11


@dataclass
class Judgement:
    position: Word = 0  # a hash
    known: bool = False
    chances: SeatValues = nested(SeatValues)


@dataclass
class Memory:
    """A newer answer takes the slot of an older one."""

    views: list[Word] = array(int, ANSWERS)
    moves: list[int] = array(int, ANSWERS)
    judgements: list[Judgement] = array(Judgement, JUDGEMENTS)


def recall_move(memory: Memory, script: Script, position: Position) -> int:
    """`quick_move`. A seat must always come with the same script."""
    if position.stage == Stage.REPAIRED:
        return END_TURN
    if position.stage == Stage.SETUP:  # whose hash is the same for every deal
        return best_move(script, position)
    view: Word = hash_view(position, deciding_seat(position))
    slot = below(view, ANSWERS)
    if memory.views[slot] != view:
        memory.views[slot] = view
        memory.moves[slot] = quick_move(script, position)
    return memory.moves[slot]


def recall_judgement(memory: Memory, position: Position) -> Judgement:
    """Unless it is `known`, the caller must fill it in."""
    cards: Word = 0
    for value in range(1, position.components.top_card + 1):
        cards = (cards << 4) + position.deck[value]
    word: Word = mix(hash_view(position, MAX_SEATS), cards)
    for token in position.tokens[: position.token_count]:
        if token.card:
            word ^= mix(token.card, token.cell)
    judgement = memory.judgements[below(word, JUDGEMENTS)]
    judgement.known = judgement.position == word
    judgement.position = word
    return judgement
