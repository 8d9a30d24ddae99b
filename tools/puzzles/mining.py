"""The puzzles of one game of self-play. They are kept, so a run can be stopped and resumed."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ai.coach.chances import ChanceEstimator
from ai.puzzles.move_values import MoveValues
from ai.puzzles.sharpness import GLANCED_GAP, GLANCES, SECOND_GLANCES, looks_sharp
from ai.rivals.decision import choose_move
from ai.rivals.kinds import rival_name
from engine.files.json_files import write_atomically
from engine.files.puzzle import Puzzle
from engine.files.record import Record, starting_at
from engine.game import Game
from engine.kernel.state import State
from tools.puzzles.grading import grade_of
from tools.puzzles.lines import END, LineFinder, UnfitError
from tools.puzzles.self_play import decisions, table_of

FINDS = Path("build", "puzzles")
MOST_PER_GAME = 3
LEAST_MOVES = 6
OBVIOUS_TRIES = 4
WINS_FROM_EVERY = 25  # games. Most end with a move that simply wins, and a few of those will do.


class Find(msgspec.Struct, frozen=True):
    id: str
    record: Record
    gap: float  # by which the best wrong move trails


def mine(game_id: str, seed: int, *, beyond: int = 0) -> list[Find]:
    """With `beyond`, it passes over the decisions that this level seems to get right."""
    path = FINDS / game_id / f"{seed}.json"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, msgspec.json.encode(list(_finds(game_id, seed, beyond))))
    return _read(path)


def mined(game_id: str) -> list[Find]:
    paths = sorted((FINDS / game_id).glob("*.json"), key=lambda path: int(path.stem))
    return [find for path in paths for find in _read(path)]


def _read(path: Path) -> list[Find]:
    return msgspec.json.decode(path.read_bytes(), type=list[Find])


def _finds(game_id: str, seed: int, beyond: int) -> Iterator[Find]:
    """They lie over a round apart, since a chance that is missed often comes again."""
    table, turns = table_of(game_id, seed), list[int]()
    for estimator, state in decisions(table, seed):
        turn, knowledge = state.decision()[0], state.imagined(estimator.seat, 0)
        if turns and turn <= turns[-1] + len(table.seats):
            continue
        if _is_dull(table, estimator, knowledge, seed) or not looks_sharp(estimator, knowledge):
            continue
        if beyond and _is_obvious(estimator, knowledge, rival_name(beyond)):
            continue
        start = starting_at(table.record(), table.type.position_of(state))
        with suppress(UnfitError):
            yield _find_at(Game(start), estimator, f"{seed:05}-{turn:03}")
            turns.append(turn)
        if len(turns) == MOST_PER_GAME:
            return


def _is_dull(table: Game, estimator: ChanceEstimator, knowledge: State, seed: int) -> bool:
    """Whether there is little to choose from, or doing nothing seems as good as anything."""
    if len(knowledge.legal_moves()) < LEAST_MOVES:
        return True
    liked = [move for move, _logit in estimator.evaluator(knowledge).best_moves(knowledge, 2)]
    end, wins = table.referee.parse(END), knowledge.copy().play(liked[0]).to_move() is None
    if end in liked or (wins and seed % WINS_FROM_EVERY > 0):
        return True
    if end not in knowledge.legal_moves():
        return False
    values = MoveValues(estimator, knowledge, seed=0)
    values.search([end, *liked], GLANCES)
    return end in values.within(GLANCED_GAP)


def _is_obvious(estimator: ChanceEstimator, knowledge: State, rival: str) -> bool:
    """Whether the rival keeps to moves that seem equally good."""
    made = {choose_move(estimator.edition, knowledge, rival, seed=n) for n in range(OBVIOUS_TRIES)}
    values = MoveValues(estimator, knowledge, seed=0)
    values.search(made, SECOND_GLANCES)
    return len(values.within(GLANCED_GAP)) == len(made)


def _find_at(game: Game, estimator: ChanceEstimator, name: str) -> Find:
    """It is judged as it will be read from its file. Raises UnfitError."""
    finder = LineFinder(estimator)
    if (found := finder.decision(game)) is None:
        raise UnfitError
    answers = tuple(map(game.referee.spell, found.answers))
    puzzle = Puzzle(answers, tuple(line for line in finder.lines(game, found) if len(line) > 1))
    if (grade := grade_of(game, puzzle)) is None:
        raise UnfitError
    record = replace(game.record(), puzzle=replace(puzzle, grade=grade))
    return Find(name, record, found.gap)
