"""Random games and extreme files on the compiled State, for a build that checks its bounds."""

from random import Random

from engine import Game
from engine.games.asteroid_mining.model import AMOUNT_LIMIT
from engine.games.asteroid_mining.options import OPTIONS
from engine.kernel.moves import verb_of
from tests.engine.games.asteroid_mining.tables import (
    GAME,
    PRINTED,
    REVISED,
    game_file,
    new,
    pile,
    ship,
)
from tests.engine.games.asteroid_mining.variants import LARGEST

LARGE = {"pile_size": 10, "board": "long", "exclusive": True, "water_price": "cycling"}


def files():
    """The most of everything: tiles, knowledge, ships, fuel, money and cards in one place."""
    tall = pile("O0", "iron " * 10, probed=[10] * 5)
    stuck = pile("I0", "diamonds " * 8 + "water water", markers=["diamonds", "water"], dug=10)
    places = ["O0", "I0", "I4", "O1", "base"]
    fleet = [
        ship(n // 2 + 1, name, places[n // 2], AMOUNT_LIMIT)
        for n, name in enumerate(PRINTED.ids.ships.names)
    ]
    rich = {"players": 5, "money": [AMOUNT_LIMIT] * 5, "reserve": [AMOUNT_LIMIT] * 5}
    for rules in "original", "revised":
        yield game_file(tall, stuck, *fleet, options=LARGE | {"rules": rules}, **rich)
    yield game_file(
        tall, under=PRINTED.ids.ships.names, options=LARGE | {"rules": "revised"}, **rich
    )
    house = {option.key: True for option in OPTIONS if option.house_rule}
    yield game_file(tall, stuck, *fleet[:9], first=5, options=LARGE | REVISED | house, **rich)
    yield game_file(tall, stage="last-call", options=LARGE, **rich)
    yield game_file(ship(1, "mule", "O4", 1, iron=39, energite=30), round=9999, options=LARGE)
    for rules in "original", "revised":
        yield Game.new(GAME, 5, options=LARGE | {"rules": rules}, components=LARGEST).to_json()


def play_out(state, random):
    """It tells how many moves were made."""
    moves = 0
    while (seat := state.to_move()) is not None:
        legal = state.imagined(seat, moves).legal_moves()
        verb = random.choice(sorted(set(map(verb_of, legal))))
        state.play(random.choice([each for each in legal if verb_of(each) == verb]))
        moves += 1
    return moves


def main():
    random = Random(0)
    for seed in range(60):
        options = {option.key: random.choice(list(option.choices)) for option in OPTIONS}
        play_out(new(2 + seed % 4, seed, **options).referee.state(), random)
    for file in files():
        for _ in range(4):
            play_out(Game.from_json(file).referee.state(), random)


if __name__ == "__main__":
    main()
