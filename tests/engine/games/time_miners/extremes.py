"""Random games and extreme legal files on the compiled State, for a build that checks bounds."""

from random import Random

from engine import Game
from engine.games.time_miners.board import ELEMENTS
from engine.games.time_miners.cards import BERTHS
from engine.games.time_miners.model import AMOUNT_LIMIT
from engine.kernel.moves import verb_of

OPTIONS = {"hand_size": 2, "planetoid_shifts": "once", "riders": "own"}


def crowd(seed):
    """Four whole fleets with the largest stocks, all on one point or all on planetoids."""
    random = Random(seed)
    planetoids = Game.new("time-miners", 4, seed=seed).position()["planetoids"]
    points = list(planetoids.values())[: 8 if seed % 2 else 1]
    ships = [
        {"owner": seat + 1, "id": name, "at": random.choice(points)}
        for seat in range(4)
        for name in BERTHS.names
        if seed % 3 or random.random() < 0.7
    ]
    stock = [dict.fromkeys(ELEMENTS.names, AMOUNT_LIMIT)] * 4
    position = {"planetoids": planetoids, "ships": ships, "stock": stock, "round": 55}
    return {"format": 1, "game": "time-miners", "players": 4, "seed": seed, "position": position}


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


if __name__ == "__main__":
    main()
