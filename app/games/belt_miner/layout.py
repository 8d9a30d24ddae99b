"""How the things in a view are laid out on the board, so that none hides another."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, count, takewhile

from PySide6.QtCore import QPointF

from app.games.belt_miner.art import Gem, Headings, Station, art, hull, token_art
from app.games.belt_miner.geometry import centre, spots_of
from app.play.seating import Player
from app.table.geometry import towards
from app.table.hex_grid import HexLayout
from app.table.layout import Layout
from app.table.sprites import Depth, Look, Part
from app.toolkit.pictures import Tag, seat_tag
from app.toolkit.theme import SEAT_COLOURS
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.view import BeltView, ShipView, TokenView

SHIP = 84
FOOT = QPointF(-23, 24)  # where ore lies in a hex that holds something else
CROWDED = 4  # from here on, ships that are alike share a place


def token_key(cell: int, terrain: int | None) -> Hashable:
    return "token", cell, terrain


def ore_key(cell: int, value: int) -> Hashable:
    return "ore", cell, value


def keys_like(key: Hashable, layout: Layout) -> Iterator[Hashable]:
    """A hex may hold several tokens or cards that are alike. The later ones are numbered."""
    return takewhile(layout.looks.__contains__, _numbered(key))


def _numbered(key: Hashable) -> Iterator[Hashable]:
    return chain([key], ((key, number) for number in count(2)))


def lay_out(view: BeltView, players: Sequence[Player]) -> HexLayout:
    """Ships and refineries go by their Piece, and hexes by their cell."""
    layout = HexLayout(spots=dict(spots_of(view.components.cells)))
    looks = (
        _token_looks(view, players),
        _refinery_looks(view, players),
        _ship_looks(view, players),
    )
    for key, look in chain(*looks, _ore_looks(view)):
        layout.looks[next(each for each in _numbered(key) if each not in layout.looks)] = look
    return layout


def planets_in(view: BeltView) -> list[int]:
    """Fixed ones come first, so that they keep their pictures when the others are turned up."""
    cells = (token.cell for token in view.tokens if token.terrain == Terrain.PLANET)
    return sorted(cells, key=lambda cell: cell not in view.components.fixed)


def _token_looks(view: BeltView, players: Sequence[Player]) -> Iterator[tuple[Hashable, Look]]:
    planets = planets_in(view)
    for token in view.tokens:
        planet = planets.index(token.cell) if token.cell in planets else 0
        yield token_key(token.cell, token.terrain), token_look(token, players, planet)


def _refinery_looks(view: BeltView, players: Sequence[Player]) -> Iterator[tuple[Hashable, Look]]:
    for refinery in view.refineries:
        owner = players[refinery.piece.owner]
        station = Station(owner.seat, owner.colour, refinery.health, view.full_health)
        yield refinery.piece, Look(centre(refinery.cell), (Part(station, 90, Depth.PIECES),))


def token_look(token: TokenView, players: Sequence[Player], planet: int = 0) -> Look:
    is_debris = token.terrain == Terrain.DEBRIS
    glows = token.terrain in {Terrain.BLACK_HOLE, Terrain.WHITE_DWARF}
    height = 122 if glows else 96 if token.terrain == Terrain.PLANET else 76
    depth = Depth.UNDERLAY if is_debris else Depth.TOKENS
    parts = [Part(token_art(token.terrain, planet), height, depth)]
    if token.headings:
        parts.append(Part(Headings(token.headings, small=is_debris), 100, Depth.TOKENS))
    if token.card:  # off the middle, where it would hide a small asteroid and pass for loose ore
        parts.append(Part(Gem(token.card), 38, Depth.BADGES, 20, 16))
    onlookers = [seat for seat in token.seen_by if not token.card or len(token.seen_by) > 1]
    for place, seat in enumerate(onlookers):
        eye = art("eye", SEAT_COLOURS[players[seat].colour])
        parts.append(Part(eye, 24, Depth.BADGES, 12 * place - 18, -17))
    return Look(centre(token.cell), tuple(parts))


def _ship_looks(view: BeltView, players: Sequence[Player]) -> Iterator[tuple[Hashable, Look]]:
    stacks = defaultdict(list)
    for ship in view.ships:
        stacks[ship.cell].append(ship)
    for cell, ships in stacks.items():
        groups: dict[Hashable, list[ShipView]] = defaultdict(list)
        for ship in ships:
            alike = ship.piece.owner, ship.piece.kind, ship.disabled, ship.cargo
            groups[alike if len(ships) > CROWDED else ship.piece].append(ship)
        size = {1: 1, 2: 0.66, 3: 0.57, 4: 0.52}.get(len(groups), 0.42)
        tagged = set()
        for place, group in enumerate(groups.values()):
            angle = 360 * place / len(groups) - (0 if len(groups) == 3 else 60)
            at = centre(cell) + towards(angle, 0 if len(groups) == 1 else 46 * (1.1 - size))
            for ship in group:
                owner = players[ship.piece.owner]
                parts = _ship_parts(ship, owner, size, len(group))
                if owner.seat not in tagged:
                    tagged.add(owner.seat)
                    x, y = (
                        (-27, -26) if size == 1 else (-10, -20) if len(groups) == 2 else (-21, -6)
                    )
                    tag = seat_tag(owner.seat, owner.colour)
                    parts.append(Part(tag, 19 + 11 * size, Depth.BADGES, x, y))
                yield ship.piece, Look(at, tuple(parts))


def _ship_parts(ship: ShipView, owner: Player, size: float, alike: int) -> list[Part]:
    body = hull(ship.piece.kind, owner.colour, disabled=ship.disabled)
    parts = [Part(body, SHIP * size, Depth.PIECES)]
    if ship.cargo:
        parts.append(Part(Gem(ship.cargo), 22 + 22 * size, Depth.BADGES))
    if ship.disabled:
        parts.append(Part(art("wrench"), 16 + 20 * size, Depth.BADGES, 22 * size, -18 * size))
    if alike > 1:
        times = Tag(f"\N{MULTIPLICATION SIGN}{alike}", "#f4f6fc")
        parts.append(Part(times, 24, Depth.BADGES, 16 * size, 30 * size))
    return parts


def _ore_looks(view: BeltView) -> Iterator[tuple[Hashable, Look]]:
    """Ore lies in the middle of its hex, or at the foot of whatever else is there."""
    taken = {ship.cell for ship in view.ships} | {item.cell for item in view.refineries}
    taken |= {token.cell for token in view.tokens if token.terrain != Terrain.DEBRIS}
    piles = defaultdict(list)
    for ore in view.loose_ore:
        piles[ore.cell].append(ore.value)
    for cell, values in piles.items():
        height = 40 if cell in taken or len(values) > 1 else 56
        middle = FOOT if cell in taken else QPointF()
        for place, value in enumerate(values):
            first = 0 if cell in taken else (len(values) - 1) / 2
            across = min(30, 62 / len(values)) * (place - first)
            at = centre(cell) + middle + QPointF(across, 0)
            yield ore_key(cell, value), Look(at, (Part(Gem(value), height, Depth.BADGES),))
