# kernel
"""What is legal, what each move does, who wins, and what a seat knows."""

from enum import IntEnum

from engine.core.events import RoundBegan, TurnEnded, note
from engine.games.prospectors.events import Dug, Rested, Surveyed
from engine.games.prospectors.model import Ending, Position, Verb
from engine.kernel.bits import among, share_of, size_of
from engine.kernel.deck import NO_CARD, draw_card, shuffle_in
from engine.kernel.gauges import Gauges
from engine.kernel.luck import reseed, roll_die
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.moves import first_of, pack, verb_of
from engine.kernel.native import Word, mix
from engine.kernel.seats import NOBODY
from engine.kernel.state_adapter import RuleFunctions
from engine.kernel.turn_order import first_still_in


class Obstacle(IntEnum):
    NONE = 0
    WORKED_OUT = 1
    SURVEYED = 2


def obstacle_to(position: Position, move: int) -> Obstacle:
    claim = position.claims[first_of(move)]
    if verb_of(move) != Verb.REST and claim.card == NO_CARD:
        return Obstacle.WORKED_OUT
    if verb_of(move) == Verb.SURVEY and among(claim.seen_by, position.turn):
        return Obstacle.SURVEYED
    return Obstacle.NONE


def generate_moves(position: Position, legal: MoveList) -> None:
    legal.count = 0
    if position.ending == Ending.NONE:
        for place in range(position.components.claim_count):
            _offer(position, legal, pack(Verb.SURVEY, place, 0, 0))
            _offer(position, legal, pack(Verb.DIG, place, 0, 0))
        _offer(position, legal, pack(Verb.REST, 0, 0, 0))


def _offer(position: Position, legal: MoveList, move: int) -> None:
    if obstacle_to(position, move) == Obstacle.NONE:
        add_move(legal, move)


def apply_move(position: Position, move: int) -> None:
    seat, place = position.turn, first_of(move)
    if verb_of(move) == Verb.SURVEY:
        position.claims[place].seen_by |= 1 << seat
        note(position, Surveyed(seat, place, position.claims[place].card))
    elif verb_of(move) == Verb.DIG:
        _dig(position, place)
    else:
        position.miners[seat].rested = True
        note(position, Rested(seat))
    end_turn(position)


def roll_needed(position: Position, place: int) -> int:
    """By the seat in turn."""
    bonus = position.components.rest_bonus if position.miners[position.turn].rested else 0
    return max(1, position.components.hardness[place] - position.claims[place].shafts - bonus)


def _dig(position: Position, place: int) -> None:
    claim, miner = position.claims[place], position.miners[position.turn]
    needed, roll = roll_needed(position, place), roll_die(position.dice)
    note(position, Dug(position.turn, place, roll, claim.card if roll >= needed else None))
    miner.rested = False
    if roll < needed:
        claim.shafts += 1
    else:
        miner.gold += claim.card
        claim.card, claim.shafts, claim.seen_by = draw_card(position.deck), 0, 0


def end_turn(position: Position) -> None:
    note(position, TurnEnded(position.turn))
    following = first_still_in(position.turn + 1, position.rules.players, position.out)
    if size_of(position.out) == position.rules.players - 1:
        position.ending = Ending.RESIGNATION
    elif position.miners[position.turn].gold >= position.components.goal:
        position.ending = Ending.GOAL
    elif _is_worked_out(position):
        position.ending = Ending.WORKED_OUT
    elif following != NOBODY:
        position.turn = following
    elif position.round >= position.rules.round_limit:
        position.ending = Ending.ROUND_LIMIT
    else:
        position.round += 1
        position.turn = first_still_in(0, position.rules.players, position.out)
        note(position, RoundBegan(position.round))


def _is_worked_out(position: Position) -> bool:
    for claim in position.claims[: position.components.claim_count]:
        if claim.card != NO_CARD:
            return False
    return True


def share_of_win(position: Position, seat: int) -> float:
    """The richest of those who still play win."""
    most = 0
    richest = 0
    for other in range(position.rules.players):
        gold = position.miners[other].gold
        if gold >= most and not among(position.out, other):
            richest = (richest if gold == most else 0) | 1 << other
            most = gold
    return share_of(richest, seat)


def read_gauges(position: Position, seat: int, gauges: Gauges) -> None:
    gauges.of[0] = position.miners[seat].gold


def deciding_seat(position: Position) -> int:
    return position.turn if position.ending == Ending.NONE else NOBODY


def turns_played(position: Position) -> int:
    return (position.round - 1) * position.rules.players + position.turn


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    reseed(position.dice, seed, 0)
    reseed(position.deck.luck, seed, 1)
    for claim in position.claims[: position.components.claim_count]:
        if claim.card != NO_CARD and not among(claim.seen_by, seat):
            shuffle_in(position.deck, claim.card)
    for claim in position.claims[: position.components.claim_count]:
        if claim.card != NO_CARD and not among(claim.seen_by, seat):
            claim.card = draw_card(position.deck)


def hash_view(position: Position, seat: int) -> Word:
    word: Word = mix(mix(mix(0, turns_played(position)), position.out), position.deck.size)
    for miner in position.miners[: position.rules.players]:
        word = mix(mix(word, miner.gold), miner.rested)
    for claim in position.claims[: position.components.claim_count]:
        word = mix(mix(mix(word, claim.shafts), claim.seen_by), claim.card == NO_CARD)
        if among(claim.seen_by, seat):
            word = mix(word, claim.card)
    return word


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
