"""Moves, places, ships and tiles as files spell them."""

from engine.core.notation import Notation, Words, word
from engine.games.asteroid_mining.board import ASTEROIDS, BOARDS
from engine.games.asteroid_mining.cards import Ore
from engine.games.asteroid_mining.components_reader import COMPONENTS
from engine.games.asteroid_mining.moves import LOAD_LIMIT, Verb

STOP_IDS = Words(BOARDS[0].places)
ASTEROID_IDS = Words(STOP_IDS.names[:ASTEROIDS])
SHIP_IDS = Words(ship.id for ship in COMPONENTS.ships)
BACK_IDS = tuple(COMPONENTS.sets)
TILE_IDS = Words(f"{back}-{word(ore)}" for back in BACK_IDS for ore in Ore)

NOTATION = Notation(
    {
        Verb.PROBE: [ASTEROID_IDS],
        Verb.HIRE: [SHIP_IDS],
        Verb.PASS: [],
        Verb.REDEAL: [],
        Verb.FUEL: [SHIP_IDS, Words(str(amount + 1) for amount in range(LOAD_LIMIT))],
        Verb.FLY: [SHIP_IDS, STOP_IDS],
        Verb.DIG: [SHIP_IDS],
        Verb.DEEPER: [],
        Verb.STOP: [],
        Verb.CONVERT: [SHIP_IDS],
        Verb.SELL: [SHIP_IDS],
        Verb.END: [],
    }
)
