# kernel
"""Where the next drift may take the tokens. A search meets few layouts, so each is kept."""

from dataclasses import dataclass

from engine.games.belt_miner.bitboard import Area, empty, has, insert, merge, spread
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.drift import COLOURS, landing
from engine.games.belt_miner.hexes import LAST_COLUMN, NOWHERE, distance
from engine.games.belt_miner.model import Position, Refinery
from engine.games.belt_miner.tokens import drifts, is_asteroid, layout_of
from engine.kernel.native import Word, array, below, nested
from engine.kernel.seats import MAX_SEATS

KEPT_SKIES = 64
NEARBY = 3
REFINERIES = MAX_SEATS * MAX_REFINERY_SUPPLY


@dataclass
class Sky:
    layout: Word = 0  # a hash of the tokens that the rest was worked out for
    asteroids: list[Area] = array(Area, COLOURS)  # after the next drift, by its colour
    debris: list[Area] = array(Area, COLOURS)
    unsafe: Area = nested(Area)  # all of those, and the hexes beside a hazard
    traffic: list[int] = array(int, REFINERIES)  # by refinery,
    traffic_at: list[int] = array(int, REFINERIES)  # and the hex that it was counted for


@dataclass
class Skies:
    slot: int = 0
    kept: list[Sky] = array(Sky, KEPT_SKIES)


def look_up(skies: Skies, position: Position) -> None:
    """Make the position's sky the `current` one."""
    layout: Word = layout_of(position)
    skies.slot = below(layout, KEPT_SKIES)
    if current(skies).layout != layout:
        current(skies).layout = layout
        _forecast(current(skies), position)


def current(skies: Skies) -> Sky:
    return skies.kept[skies.slot]


def _forecast(sky: Sky, position: Position) -> None:
    for slot in range(REFINERIES):
        sky.traffic_at[slot] = NOWHERE
    empty(sky.unsafe)
    for colour in range(COLOURS):
        empty(sky.asteroids[colour])
        empty(sky.debris[colour])
    nothing = Area()
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            for colour in range(COLOURS):
                insert(sky.asteroids[colour], landing(position, token, colour))
        elif drifts(token):
            for colour in range(COLOURS):
                insert(sky.debris[colour], landing(position, token, colour))
    merge(sky.unsafe, position.chart.black_holes)
    merge(sky.unsafe, position.chart.white_dwarfs)
    spread(sky.unsafe, nothing, NOWHERE, LAST_COLUMN)
    for colour in range(COLOURS):
        merge(sky.unsafe, sky.asteroids[colour])
        merge(sky.unsafe, sky.debris[colour])


def strike_chance(sky: Sky, cell: int, by_debris_too: bool) -> float:
    """The chance that the next drift brings an asteroid to the hex."""
    colours = 0
    for colour in range(COLOURS):
        colours += has(sky.asteroids[colour], cell) | (
            by_debris_too & has(sky.debris[colour], cell)
        )
    return colours / COLOURS


def count_traffic(sky: Sky, position: Position, refinery: Refinery) -> int:
    """The drifting tokens near a refinery."""
    slot = refinery.owner * MAX_REFINERY_SUPPLY + refinery.number - 1
    if sky.traffic_at[slot] != refinery.cell:
        sky.traffic_at[slot] = refinery.cell
        sky.traffic[slot] = 0
        for token in position.tokens[: position.token_count]:
            sky.traffic[slot] += drifts(token) and distance(token.cell, refinery.cell) <= NEARBY
    return sky.traffic[slot]
