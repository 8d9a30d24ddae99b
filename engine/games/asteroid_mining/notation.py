"""Moves, places, ships and tiles as files spell them."""

from collections.abc import Sequence

from engine.core.notation import Notation, Words, word
from engine.games.asteroid_mining.moves import LOAD_LIMIT, Verb
from engine.games.asteroid_mining.tiles import Ore

BASE_ID = "base"


class Ids:
    """The words for one set of components."""

    def __init__(
        self, asteroids: Sequence[str], ships: Sequence[str], backs: Sequence[str]
    ) -> None:
        self.asteroids = Words(asteroids)
        self.stops = Words([*asteroids, BASE_ID])
        self.ships = Words(ships)
        self.backs = Words(backs)
        self.tiles = Words(f"{back}-{word(ore)}" for back in backs for ore in Ore)
        self.moves = Notation(
            {
                Verb.PROBE: [self.asteroids],
                Verb.HIRE: [self.ships],
                Verb.PASS: [],
                Verb.REDEAL: [],
                Verb.FUEL: [self.ships, Words(str(amount + 1) for amount in range(LOAD_LIMIT))],
                Verb.FLY: [self.ships, self.stops],
                Verb.DIG: [self.ships],
                Verb.DEEPER: [],
                Verb.STOP: [],
                Verb.CONVERT: [self.ships],
                Verb.SELL: [self.ships],
                Verb.END: [],
            }
        )
