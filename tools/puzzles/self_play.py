"""The decisions of a game between mixed levels, among which puzzles are looked for."""

from collections.abc import Iterator
from random import Random

from ai.coach.chances import ChanceEstimator
from ai.net.edition import edition_of
from ai.rivals.decision import choose_move
from ai.rivals.kinds import STYLES, rival_name
from ai.search.shortlist import WIDEST
from engine.files.record import TUNED
from engine.game import Game
from engine.kernel.state import State

TABLE_SIZES = (2, 2, 2, 3)  # a duel has more decisions that swing the game
LEVELS = range(2, 8)
QUIET_ROUNDS = 3  # the openings are much alike
MOST_PUT_FIRST = 2
SIMULATIONS = 12  # the positions need only be natural, and most of the time goes on judging them


def table_of(game_id: str, seed: int) -> Game:
    return Game.new(game_id, TABLE_SIZES[seed % len(TABLE_SIZES)], edition=TUNED, seed=seed)


def decisions(table: Game, seed: int) -> Iterator[tuple[ChanceEstimator, State]]:
    """Each comes as the true state, which the caller must leave as it is."""
    chance, edition = Random(seed), edition_of(table.record())
    rivals = [rival_name(chance.choice(LEVELS), chance.choice([*STYLES])) for _seat in table.seats]
    estimators = [ChanceEstimator.at(table, seat) for seat in range(len(rivals))]
    state = table.referee.state()
    while (seat := state.to_move()) is not None:
        if state.decision()[0] >= QUIET_ROUNDS * len(rivals):
            yield from ((estimators[seat], it) for it in _putting_off(estimators[seat], state))
        knowledge = state.imagined(seat, 0)
        state.play(choose_move(edition, knowledge, rivals[seat], simulations=SIMULATIONS))


def _putting_off(estimator: ChanceEstimator, state: State) -> Iterator[State]:
    """The state, and then the same turn with other moves made before the policy's favourite.

    Rivals tend to make the move that matters first, when any other could still go before it.
    """
    yield state
    key = _favourites(estimator, state)[0]
    for _move in range(MOST_PUT_FIRST):
        others = (state.copy().play(it) for it in _favourites(estimator, state) if it != key)
        later = next((it for it in others if _could_follow(key, state, it)), None)
        if later is None:
            return
        yield (state := later)


def _favourites(estimator: ChanceEstimator, state: State) -> list[int]:
    knowledge = state.imagined(estimator.seat, 0)
    return [move for move, _logit in estimator.evaluator(knowledge).best_moves(knowledge, WIDEST)]


def _could_follow(move: int, before: State, after: State) -> bool:
    goes_on = after.to_move() == before.to_move() and after.decision()[0] == before.decision()[0]
    return goes_on and move in after.legal_moves()
