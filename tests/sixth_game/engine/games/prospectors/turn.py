# kernel
"""Listing the legal moves, and playing one."""

from engine.core.events import RoundBegan, TurnEnded
from engine.games.prospectors.deck import draw_card
from engine.games.prospectors.ending import finish
from engine.games.prospectors.events import Dug, Rested, Surveyed
from engine.games.prospectors.legality import Obstacle, obstacle_to
from engine.games.prospectors.model import NO_CARD, Ending, Position, tell
from engine.games.prospectors.moves import Verb
from engine.kernel.bits import among
from engine.kernel.luck import roll_die
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import first_of, pack, verb_of
from engine.kernel.seats import NOBODY


def deciding_seat(position: Position) -> int:
    return position.turn if position.ending == Ending.NONE else NOBODY


def turns_played(position: Position) -> int:
    return (position.round - 1) * position.rules.players + position.turn


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.ending != Ending.NONE:
        return
    for claim in range(position.components.claim_count):
        _offer(position, legal, pack(Verb.SURVEY, claim, 0, 0))
        _offer(position, legal, pack(Verb.DIG, claim, 0, 0))
    _offer(position, legal, pack(Verb.REST, 0, 0, 0))


def _offer(position: Position, legal: MoveList, move: int) -> None:
    if obstacle_to(position, move) == Obstacle.NONE:
        add_move(legal, move)


def apply_move(position: Position, move: int) -> None:
    seat, place = position.turn, first_of(move)
    if verb_of(move) == Verb.SURVEY:
        position.claims[place].seen_by |= 1 << seat
        tell(position, Surveyed(seat, place, position.claims[place].card))
    elif verb_of(move) == Verb.DIG:
        _dig(position, place)
    else:
        position.miners[seat].rested = True
        tell(position, Rested(seat))
    end_turn(position)


def roll_needed(position: Position, place: int) -> int:
    """By the seat in turn."""
    bonus = position.components.rest_bonus if position.miners[position.turn].rested else 0
    return position.components.hardness[place] - position.claims[place].shafts - bonus


def _dig(position: Position, place: int) -> None:
    claim, miner = position.claims[place], position.miners[position.turn]
    needed, roll = roll_needed(position, place), roll_die(position.dice)
    tell(position, Dug(position.turn, place, roll, claim.card if roll >= needed else None))
    miner.rested = False
    if roll < needed:
        claim.shafts += 1
        return
    miner.gold += claim.card
    claim.card = draw_card(position)
    claim.shafts = 0
    claim.seen_by = 0


def end_turn(position: Position) -> None:
    tell(position, TurnEnded(position.turn))
    if position.miners[position.turn].gold >= position.components.goal:
        finish(position, Ending.GOAL)
    elif _is_worked_out(position):
        finish(position, Ending.WORKED_OUT)
    else:
        _pass_turn(position)


def _is_worked_out(position: Position) -> bool:
    for claim in position.claims[: position.components.claim_count]:
        if claim.card != NO_CARD:
            return False
    return True


def _pass_turn(position: Position) -> None:
    seat = (position.turn + 1) % position.rules.players
    while among(position.out, seat):
        seat = (seat + 1) % position.rules.players
    if seat <= position.turn:
        if position.round >= position.rules.round_limit:
            finish(position, Ending.ROUND_LIMIT)
            return
        position.round += 1
        tell(position, RoundBegan(position.round))
    position.turn = seat
