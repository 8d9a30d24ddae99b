"""Writing a position as a file gives it, with nothing hidden."""

from typing import Any

from msgspec import to_builtins

from engine.core.notation import word
from engine.core.turn_schema import seat_numbers
from engine.games.asteroid_mining.model import (
    NO_PLACE,
    Asteroid,
    Ending,
    Position,
    Ship,
    Stage,
    is_marked,
)
from engine.games.asteroid_mining.notation import Ids
from engine.games.asteroid_mining.schema import AsteroidEntry, DigEntry, PositionEntry, ShipEntry
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.seats import NOBODY


def position_json(position: Position) -> dict[str, Any]:
    players, yard, dig = position.rules.players, position.yard, position.dig
    stage, ids = Stage(position.stage), position.components.ids
    asteroids = position.asteroids[: position.components.asteroid_count]
    entry = PositionEntry(
        first=position.first + 1,
        actions=position.actions,
        acted=bool(position.acted),
        last_find=position.last_find,
        money=position.money[:players],
        reserve=position.reserve[:players],
        out=seat_numbers(position.out),
        asteroids=[_asteroid(ids, *each, players) for each in enumerate(asteroids)],
        ships=[_ship(ids, *each) for each in enumerate(position.ships) if each[1].owner != NOBODY],
        market=[ids.ships[card] for card in yard.market[: yard.showing]],
        under=[ids.ships[card] for card in yard.under[: yard.under_count]],
        passes=yard.passes,
        reshuffled=bool(yard.reshuffled),
        water_step=position.water_step,
        probing=None if position.probing == NO_PLACE else ids.stops[position.probing],
        dig=DigEntry(ids.ships[dig.ship], dig.drawn, dig.left) if stage == Stage.DIG else None,
        ending=word(Ending(position.ending)) if stage == Stage.OVER else None,
    )
    always = {"stage": word(stage), "round": position.round, "turn": position.turn + 1}
    return always | dict(to_builtins(entry))


def _asteroid(ids: Ids, place: int, asteroid: Asteroid, players: int) -> AsteroidEntry:
    return AsteroidEntry(
        at=ids.stops[place],
        tiles=[ids.tiles[tile] for tile in asteroid.tiles[: asteroid.count]],
        markers=[word(ore) for ore in Ore if is_marked(asteroid, ore)],
        probed=asteroid.probed[:players] if any(asteroid.probed) else [],
        dug=asteroid.dug,
    )


def _ship(ids: Ids, card: int, ship: Ship) -> ShipEntry:
    cargo = {word(ore): ship.cargo[ore] for ore in Ore if ship.cargo[ore]}
    return ShipEntry(ship.owner + 1, ids.ships[card], ids.stops[ship.place], ship.fuel, cargo)
