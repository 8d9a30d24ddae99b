"""A rival's decision, made from what its seat knows and nothing else."""

import math
from functools import partial
from threading import Event

from ai.net.edition import Edition, edition_of
from ai.net.styles import Style
from ai.rivals.evaluators import evaluator_for
from ai.rivals.kinds import DEFAULT_RIVAL, Method, RivalKind, rival_kind
from ai.rivals.missions import goal_minded
from ai.search import tree
from ai.search.budget import UNLIMITED, Budget
from ai.search.root import Search
from engine.core.missions import Progress
from engine.errors import GameError
from engine.game import Game
from engine.kernel.native import below, mix, to_word
from engine.kernel.state import State

COMPILED: bool = not tree.__file__.endswith((".py", ".pyc"))
UNCOMPILED_SLOWDOWN = 200
MOST_THREADS = 64


def suggest(
    game: Game,
    rival: str = DEFAULT_RIVAL,
    *,
    seed: int = 0,
    simulations: int | None = None,
    threads: int = 1,
) -> str:
    """The move that a rival would make for the seat to move, from what that seat may know."""
    if simulations is not None and simulations < 1:
        raise GameError("simulations: there must be at least 1")
    if not 1 <= threads <= MOST_THREADS:
        raise GameError(f"threads: use 1 to {MOST_THREADS}")
    edition = edition_of(game.record())
    move = choose_move(
        edition,
        game.knowledge(),
        rival,
        seed=seed,
        simulations=simulations,
        threads=threads,
        mission=game.progress,
    )
    return game.referee.spell(move)


def choose_move(
    edition: Edition,
    knowledge: State,
    rival: str,
    *,
    seed: int = 0,
    simulations: int | None = None,
    threads: int = 1,
    seconds: float | None = None,
    stop: Event | None = None,
    mission: Progress | None = None,
) -> int:
    """The rival's move, given `Game.knowledge()`.

    `seconds` caps the wall-clock time, and setting `stop` ends the search at once with some legal
    move. Unless either cuts it short, the same view, seed and simulations repeat the move.
    """
    kind = rival_kind(rival)
    usual = usual_simulations(edition, kind)
    budget = Budget(
        usual if simulations is None or not usual else min(simulations, UNLIMITED),
        math.inf if seconds is None else seconds,
        stop=stop or Event(),
    )
    return decide(edition, knowledge, kind, seed, budget, threads, mission)


def usual_simulations(edition: Edition, kind: RivalKind) -> int:
    return afforded(kind.rung(edition).simulations)


def afforded(simulations: int) -> int:
    """Uncompiled, a rival thinks less rather than longer."""
    return simulations if COMPILED else min(simulations, max(2, simulations // UNCOMPILED_SLOWDOWN))


def decide(
    edition: Edition,
    knowledge: State,
    kind: RivalKind,
    seed: int,
    budget: Budget,
    threads: int = 1,
    mission: Progress | None = None,
) -> int:
    legal = knowledge.legal_moves()
    if len(legal) == 1:
        return legal[0]
    _turn, view = knowledge.decision()
    seed = mix(mix(0, to_word(seed)), view)
    if kind.method is Method.RANDOM:
        return legal[below(seed, len(legal))]
    rung = kind.rung(edition)
    style = Style[kind.style.upper()]
    net = partial(evaluator_for, edition, knowledge)
    if rung.tolerance:  # a blunder is one in any style
        search = Search(knowledge, goal_minded(net, mission, knowledge), seed, budget, threads)
        return search.hastily(net(style, rung.weights), rung.spread, rung.tolerance).move
    evaluator = goal_minded(partial(net, style), mission, knowledge)
    search = Search(knowledge, evaluator, seed, budget, threads)
    if kind.method is Method.FLAT:
        return search.flat().move
    return (search.with_tree() if rung.simulations else search.by_policy()).move
