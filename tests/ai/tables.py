"""Games for the rivals' tests."""

from ai.rivals.registry import SKILLS
from ai.search.style import Manner

from ai.rivals.decision import choose_move
from ai.search.root import Search
from engine import Game

GAME = "belt-miner"
FEW = 24
"""Simulations: enough to grow a tree, and few enough for an uncompiled run."""


def strategy(state):
    return SKILLS[GAME].strategy(state, Manner())


def search(knowledge, budget, threads=1):
    return Search(knowledge, lambda: strategy(knowledge), 0, budget, threads)


def table(moves=(), *, players=2, team_size=1, luck=None, **position):
    """A position with a healthy refinery for each seat, and a far asteroid to keep it going."""
    homes = ["K1", "G17", "A13", "Q5"][:players]
    refineries = [
        {"owner": seat, "id": "refinery1", "at": at} for seat, at in enumerate(homes, start=1)
    ]
    position = {"round": 3, "refineries": refineries, "tokens": [asteroid("A9", "S")], **position}
    settings = {"players": players, "team_size": team_size, "luck": luck}
    return Game.from_json(
        {"format": 1, "game": GAME, **settings, "position": position, "moves": list(moves)}
    )


def ship(owner, name, at, **more):
    return {"owner": owner, "id": name, "at": at, **more}


def asteroid(at, facing="N", **more):
    return {"kind": "big-asteroid", "at": at, "facing": facing, **more}


def played_on(game, moves):
    """The game after so many moves of `greedy`."""
    for _ in range(moves):
        game.play(game.referee.spell(choose_move(GAME, game.knowledge(), "greedy")))
    return game


def midgame(players=2, seed=1):
    """A game at the start of a turn in the second round."""
    game = Game.new(GAME, players, seed=seed)
    while game.position()["round"] < 2:
        played_on(game, 1)
    return game


def play_out(state, rivals, **settings):
    """Play a state to its end and return the moves. `State.play` refuses an illegal one."""
    moves = []
    while (seat := state.to_move()) is not None:
        rival = rivals[seat % len(rivals)]
        moves.append(choose_move(GAME, state.imagined(seat, 0), rival, **settings))
        state.play(moves[-1])
    return moves
