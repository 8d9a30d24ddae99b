# kernel
"""What a move does to the decider's race, as far as that is known beforehand."""

from dataclasses import dataclass

from ai.features.mining_inc.facts import EDGE, SPARE, Fact
from ai.features.mining_inc.means import spare
from ai.features.mining_inc.race import Race, is_seeking, reckon, win_chance
from ai.features.mining_inc.sight import Sight
from ai.net.description import Description, note, note_pair, signed_magnitude
from engine.games.mining_inc.legality import energy_cost, money_cost
from engine.games.mining_inc.model import Ending, Position, in_turn, pay
from engine.games.mining_inc.moves import Verb, is_foreseeable
from engine.games.mining_inc.turn import apply_move, energy_kept
from engine.kernel.moves import verb_of
from engine.kernel.native import assign


@dataclass
class Outlook:
    work: int = 0
    pace: int = 0
    win_now: int = 0
    win_next: int = 0
    spare_now: int = 0
    spare_next: int = 0
    spare_for_dig: int = 0


def take_outlook(
    outlook: Outlook, position: Position, sight: Sight, race: Race, treasure: int
) -> None:
    outlook.work = race.work
    outlook.pace = race.pace
    outlook.win_next = win_chance(race, position, sight, 1)
    outlook.win_now = win_chance(race, position, sight, 0) if outlook.win_next else 0
    outlook.spare_now = spare(race.means, position, race.bills[treasure], 0)
    outlook.spare_next = spare(race.means, position, race.bills[treasure], 1)
    outlook.spare_for_dig = spare(race.means, position, race.dig, 0)


def try_move(trial: Position, position: Position, move: int) -> None:
    """Of a move that turns up or shuffles cards, only the price is paid."""
    assign(trial, position)
    if is_foreseeable(verb_of(move)):
        apply_move(trial, move)
    elif verb_of(move) == Verb.END:
        in_turn(trial).energy = energy_kept(position)
    else:
        pay(trial, money_cost(position, move), energy_cost(position, move))


def note_outcome(
    told: Description, trial: Position, sight: Sight, race: Race, before: Outlook
) -> None:
    """The sight is from before the move, so it tells nothing of what the trial has shuffled."""
    if trial.ending != Ending.NONE:
        note(told, Fact.WINS, 0)
        return
    then = Race()
    after = Outlook()
    reckon(then, trial, sight, trial.turn)
    take_outlook(after, trial, sight, then, race.nearest)
    note(told, Fact.WORK_SAVED, SPARE + signed_magnitude((before.work - after.work) // 2))
    if after.pace != before.pace:
        saved: int = 8 * before.work // before.pace - 8 * after.work // after.pace
        note_pair(told, Fact.TURNS_SAVED, is_seeking(race), SPARE + signed_magnitude(saved))
    if before.win_next or after.win_next:
        note_pair(told, Fact.WIN_NOW_AFTER, before.win_now, after.win_now)
        note_pair(told, Fact.WIN_NEXT_AFTER, before.win_next, after.win_next)
    _note_change(told, Fact.SPARE_NOW_CHANGE, before.spare_now, after.spare_now)
    _note_change(told, Fact.SPARE_NEXT_CHANGE, before.spare_next, after.spare_next)
    if is_seeking(race):
        _note_change(told, Fact.SPARE_FOR_DIG_CHANGE, before.spare_for_dig, after.spare_for_dig)


def _note_change(told: Description, fact: int, before: int, after: int) -> None:
    """With whether the bill could be paid before and can be after, unless it is far off."""
    paid: int = 2 * (before >= 0) + (after >= 0)
    note_pair(told, fact, 4 if max(before, after) < -EDGE else paid, EDGE + after - before)
