# kernel
"""What a rival is willing to pay for playing as it likes, as a share of a win."""

from ai.belt_miner.script.outlook import PATIENCE, hexes_to_dock
from ai.belt_miner.script.ranking import Script, rank_moves
from ai.shortlist import WIDEST, Shortlist, begin
from engine.belt_miner.area import has
from engine.belt_miner.mining import best_ore_at
from engine.belt_miner.model import ABSENT, NO_CARD, Kind, Position, Ship, Stage
from engine.belt_miner.movement import RANGE
from engine.belt_miner.moves import Verb, cell_of, kind_of, target_of, verb_of
from engine.belt_miner.pieces import count_refineries, count_ships, is_docked
from engine.belt_miner.turn import mover

ATTACK = 0.06  # with two sides; a share of a win is harder to come by with more
SCOUT = 0.12
FLEET = 3  # a raider has no wish for more scouts than can move in a turn
RESTRAINT = (
    2.0  # fights pay so well that a miner needs more reason to abstain than a raider to join
)
PROGRESS = 0.015  # so that nobody sits on a card for the sake of a forlorn hope
TRUCE = 0.06  # for each quiet round, since a fight over the last cards ends in a dull stalemate
LONGEST_TRUCE = 0.4  # so that a move which decides the game is still made
SIEGE = 1  # a further round of patience between two fighters, for whom a siege is the way to win
DILIGENCE = 4.0  # what an absurd move loses, in deviations of the noise
FEEBLE = 0.15  # a move is absurd if it gains less than this share of what the best does


def leaning_to(
    script: Script, position: Position, move: int, aggression: float, noise: float
) -> float:
    leaning = _urge(position, move) * aggression * 2 / position.rules.sides
    if aggression < 0:
        leaning *= RESTRAINT
    if _brings_ore_home(position, move):
        leaning += PROGRESS + DILIGENCE * noise
    quiet = position.round - position.last_banked - PATIENCE
    if position.rules.players == 2 and aggression >= 0:
        quiet -= SIEGE
    leaning += min(LONGEST_TRUCE, TRUCE * max(0, quiet)) * _unblocking(position, move)
    if noise > 0 and _is_absurd(script, position, move):
        leaning -= DILIGENCE * noise
    return leaning


def _is_absurd(script: Script, position: Position, move: int) -> bool:
    """A beginner steers badly, but does not idle, wander, squander or offer up its cargo."""
    listed = Shortlist()
    begin(listed, WIDEST)
    rank_moves(script, position, listed)
    if move == listed.moves[0] or position.stage == Stage.SETUP:
        return False
    if verb_of(move) == Verb.MOVE or verb_of(move) == Verb.ATTACK:
        for index in range(listed.count):
            if listed.moves[index] == move:
                return listed.scores[index] <= max(0.0, FEEBLE * listed.scores[0])
    return True


def _urge(position: Position, move: int) -> float:
    if verb_of(move) == Verb.ATTACK:
        return ATTACK
    builds_scout: bool = verb_of(move) == Verb.BUILD and kind_of(move) == Kind.SCOUT
    if builds_scout and count_ships(position, position.turn, Kind.SCOUT) < FLEET:
        return SCOUT
    return 0.0


def _brings_ore_home(position: Position, move: int) -> bool:
    if verb_of(move) != Verb.MOVE or mover(position, move).cargo == NO_CARD:
        return False
    return is_docked(position, position.turn, cell_of(move))


def _unblocking(position: Position, move: int) -> float:
    """1 for a move that lets ore flow to somebody's pile, and -1 for one that holds it up."""
    if verb_of(move) == Verb.ATTACK:
        return _raid(position, target_of(move))
    if verb_of(move) == Verb.MOVE:
        return _errand(position, mover(position, move), cell_of(move))
    if verb_of(move) == Verb.END or kind_of(move) != Kind.HAULER:
        return 0.0
    for ship in position.ships[: position.ship_count]:
        if ship.owner == position.turn and ship.kind == Kind.HAULER and not ship.disabled:
            return 0.0
    return 0.5 if position.loose_count > 0 else 0.0


def _raid(position: Position, cell: int) -> float:
    """Only an attack frees a card whose holder has nowhere to bank it."""
    worth = 0.0
    for ship in position.ships[: position.ship_count]:
        if ship.cell == cell and ship.kind != Kind.SCOUT and not ship.disabled:
            if ship.cargo != NO_CARD and count_refineries(position, ship.owner) == 0:
                return 1.0
            worth = -1.0
    return worth


def _errand(position: Position, ship: Ship, cell: int) -> float:
    if ship.cargo != NO_CARD:
        before = hexes_to_dock(position, ship.owner, ship.cell)
        return (before - hexes_to_dock(position, ship.owner, cell)) / RANGE[Kind.HAULER]
    onto_ore: int = best_ore_at(position, cell) != ABSENT
    if ship.kind == Kind.HAULER:
        return onto_ore if count_refineries(position, ship.owner) > 0 else -onto_ore
    if has(position.chart.asteroids, cell):
        return 1.0
    off_ore: int = best_ore_at(position, ship.cell) != ABSENT
    return off_ore - onto_ore
