"""Random games and extreme files on the compiled State, for a bounds-checked build."""

from random import Random

from engine import Game
from engine.games.time_miners.model import AMOUNT_LIMIT
from engine.kernel.moves import verb_of
from tests.engine.games.time_miners import variants

OPTIONS = {"hand_size": 2, "planetoid_shifts": "once", "riders": "own"}
OPTIONS |= {"starting_ships": 3, "swap_price": 2}


def crowd(seed, components=None):
    """Four whole fleets with the largest stocks, all on one point or all on planetoids."""
    random = Random(seed)
    game = Game.new("time-miners", 4, seed=seed, components=components)
    planetoids, vocabulary = game.position()["planetoids"], game.components.vocabulary
    points = list(planetoids.values())[: None if seed % 2 else 1]
    ships = [
        {"owner": seat + 1, "id": name, "at": random.choice(points)}
        for seat in range(4)
        for name in vocabulary.berths.names
        if seed % 3 or random.random() < 0.7
    ]
    stock = [dict.fromkeys(vocabulary.elements.names, AMOUNT_LIMIT)] * 4
    late = game.components.last_round - 5
    position = {"planetoids": planetoids, "ships": ships, "stock": stock, "round": late}
    head = {"format": 1, "game": "time-miners", "players": 4, "seed": seed}
    return head | {"components": components, "position": position}


def play_out(game, random):
    state = game.referee.state()
    while (seat := state.to_move()) is not None:
        state = state.imagined(seat, random.getrandbits(32))
        state.decision()
        by_verb = {}
        for move in state.legal_moves():
            by_verb.setdefault(verb_of(move), []).append(move)
        state.play(random.choice(random.choice(list(by_verb.values()))))


def main():
    for seed in range(24):
        options = OPTIONS if seed % 2 else {}
        play_out(Game.new("time-miners", 2 + seed % 3, seed=seed, options=options), Random(seed))
        play_out(Game.from_json(crowd(seed)), Random(seed))
    for seed in range(6):
        play_out(Game.from_json(crowd(seed, variants.PLACES)), Random(seed))
        play_out(Game.from_json(crowd(seed, variants.LARGEST)), Random(seed))


if __name__ == "__main__":
    main()
