# kernel
"""What a rival is willing to pay for playing as it likes, as a share of a win."""

from ai.games.belt_miner.evaluation import best_health
from ai.games.belt_miner.script.ranking import Script, rank_moves
from ai.search.shortlist import WIDEST, Shortlist, begin
from engine.games.belt_miner.building import cost_of, emergency_ore
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import NO_CARD, Position, Stage
from engine.games.belt_miner.moves import Verb, cell_of, kind_of
from engine.games.belt_miner.pieces import count_ships, count_working, is_docked
from engine.games.belt_miner.turn import mover
from engine.kernel.moves import verb_of

ATTACK = 0.06  # with two sides; a share of a win is harder to come by with more
SCOUT = 0.12
FLEET = 3  # nobody wishes for more ships of a kind than can move in a turn
RESTRAINT = 2.0  # fights pay, so a miner needs more reason to abstain than a raider to join in
PROGRESS = 0.015  # so that nobody sits on a card for the sake of a forlorn hope
DILIGENCE = 4.0  # what an absurd move loses, in deviations of the noise,
FOLLY = 0.05  # and what squandering loses besides
FEEBLE = 0.15  # a move is absurd if it gains less than this share of what the best does


def leaning_to(
    script: Script, position: Position, move: int, aggression: float, noise: float
) -> float:
    if position.stage == Stage.SETUP:
        return 0.0
    leaning = _urge(position, move) * aggression * 2 / position.rules.sides
    if aggression < 0:
        leaning *= RESTRAINT
    elif verb_of(move) == Verb.BUILD and _weakens(position, move):
        leaning = 0.0
    if _brings_ore_home(position, move):
        leaning += PROGRESS + DILIGENCE * noise
    if (noise > 0 or aggression < 0) and _squanders(position, move):
        leaning -= FOLLY + 2 * DILIGENCE * noise
    if noise == 0:
        return leaning
    listed = Shortlist()
    begin(listed, WIDEST)
    rank_moves(script, position, listed)
    if _is_absurd(listed, move):
        leaning -= DILIGENCE * noise
    return leaning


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


def _is_absurd(listed: Shortlist, move: int) -> bool:
    """A beginner steers badly, but does not idle, wander or offer up its cargo."""
    if move == listed.moves[0]:
        return False
    if verb_of(move) == Verb.MOVE or verb_of(move) == Verb.ATTACK:
        for index in range(listed.count):
            if listed.moves[index] == move:
                return listed.scores[index] <= max(0.0, FEEBLE * listed.scores[0])
    return True


def _weakens(position: Position, build: int) -> bool:
    """Whether paying for it leaves a refinery that one asteroid would destroy."""
    owed = emergency_ore(position, position.turn, cost_of(position, kind_of(build)))
    return (
        owed > 0
        and best_health(position, position.turn) - owed <= position.components.asteroid_damage
    )


def _squanders(position: Position, move: int) -> bool:
    """A spare ship is not worth a frail refinery, nor a spare hauler any of its health."""
    if verb_of(move) != Verb.BUILD or kind_of(move) == Kind.REFINERY:
        return False
    working = count_working(position, position.turn, kind_of(move))
    if working == 0:
        return False
    if kind_of(move) != Kind.HAULER:
        return _weakens(position, move)
    owed = emergency_ore(position, position.turn, cost_of(position, Kind.HAULER))
    return owed > 0 or working >= FLEET
