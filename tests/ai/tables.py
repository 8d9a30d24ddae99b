"""Games for the rivals' tests."""

from ai.net.edition import Edition
from ai.rivals.decision import choose_move
from ai.rivals.evaluators import evaluator_for
from ai.search.root import Search
from engine import Game

GAME = "belt-miner"
FEW = 32
"""Simulations: enough to grow a tree, and few enough for an uncompiled run."""


def search(knowledge, budget, threads=1, game=GAME):
    return Search(knowledge, lambda: evaluator_for(Edition(game), knowledge), 0, budget, threads)


def summary(verdict):
    """All that a search found. It must have reached the tree, or the test would prove little."""
    assert max(tree.depth for tree in verdict.trees) > 0
    return [(t.move, t.logit, t.visit_count, t.total_value, t.size) for t in verdict.trees]


def states_of(game, every=1):
    """True positions from a game of `greedy`, in which some moves are made at random."""
    state, found = game.referee.state(), []
    while (seat := state.to_move()) is not None:
        found.append(state.copy())
        rival = "greedy" if len(found) % 5 else "random"
        state.play(choose_move(Edition(game.type.id), state.imagined(seat, 0), rival))
    return found[::every]


def two_asteroids(cards, seen_by, seed=0, **position):
    """Seat 1's driller and hauler stand midway between two asteroids."""
    tokens = [
        asteroid(at, "S", card=card, seen_by=seen_by)
        for at, card in zip(["I5", "M3"], cards, strict=True)
    ]
    ships = [ship(1, "driller1", "K4"), ship(1, "hauler1", "K4"), ship(2, "hauler1", "G16")]
    game = table(**{"ships": ships, "tokens": tokens, **position})
    return Game.from_json({**game.to_json(), "seed": seed})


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
        game.play(game.referee.spell(choose_move(Edition(GAME), game.knowledge(), "greedy")))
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
        moves.append(choose_move(Edition(GAME), state.imagined(seat, 0), rival, **settings))
        state.play(moves[-1])
    return moves
