"""How the things in a view are laid out on the board, so that none hides another."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count, takewhile

from PySide6.QtCore import QPointF

from app.games.belt_miner.art import Gem, Headings, Station, art, hull, token_art
from app.games.belt_miner.badges import HULL, Room
from app.games.belt_miner.geometry import centre, spots_of
from app.games.belt_miner.signs import eye_of
from app.play.seating import Player
from app.table.geometry import towards
from app.table.hex_grid import HexLayout
from app.table.layout import Layout
from app.table.sprites import Depth, Look, Part
from app.toolkit.pictures import Picture, Tag, seat_tag
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.view import BeltView, ShipView, TokenView

SHIP = 84
FOOT = QPointF(-23, 24)  # where ore lies in a hex that holds something else
STACKS = {
    1: (1.0, ((0, 0),)),
    2: (0.64, ((-23, 0), (23, 0))),
    3: (0.52, ((0, -22), (-23, 17), (23, 17))),
    4: (0.48, ((-21, -20), (21, -20), (-21, 21), (21, 21))),
}
"""By the number of unlike ships in a hex: their size, and where each stands."""

Thing = tuple[Hashable, Look]
Group = tuple[list[ShipView], Look]


@dataclass
class BeltLayout(HexLayout):
    room: Room = field(default_factory=Room)  # what marks must keep clear of


def token_key(cell: int, terrain: int | None) -> Hashable:
    return "token", cell, terrain


def ore_key(cell: int, value: int) -> Hashable:
    return "ore", cell, value


def keys_like(key: Hashable, layout: Layout) -> Iterator[Hashable]:
    """A hex may hold several tokens or cards that are alike. The later ones are numbered."""
    return takewhile(layout.looks.__contains__, _numbered(key))


def _numbered(key: Hashable) -> Iterator[Hashable]:
    return chain([key], ((key, number) for number in count(2)))


def lay_out(view: BeltView, players: Sequence[Player]) -> BeltLayout:
    """Ships and refineries go by their Piece, and hexes by their cell.

    What matters most is laid first, and gets the best of the room.
    """
    layout = BeltLayout(spots=dict(spots_of(view.components.cells)))
    room = layout.room
    tokens, refineries = _token_looks(view, players, room), _refinery_looks(view, players, room)
    things, stacks = [*tokens, *refineries], _stacks(view, players, room)
    things += [*_ore_looks(view, room), *_ship_looks(stacks, players, room)]
    for key, look in things:
        layout.looks[next(each for each in _numbered(key) if each not in layout.looks)] = look
    return layout


def planets_in(view: BeltView) -> list[int]:
    """Fixed ones come first, so that they keep their pictures when the others are turned up."""
    cells = (token.cell for token in view.tokens if token.terrain == Terrain.PLANET)
    return sorted(cells, key=lambda cell: cell not in view.components.fixed)


def picture_of(token: TokenView, view: BeltView) -> Picture:
    return token_art(token.terrain, _planet_number(token, view))


def _planet_number(token: TokenView, view: BeltView) -> int:
    return planets_in(view).index(token.cell) if token.terrain == Terrain.PLANET else 0


def _token_looks(view: BeltView, players: Sequence[Player], room: Room) -> Iterator[Thing]:
    looks = []
    for token in view.tokens:
        look = token_look(token, _planet_number(token, view))
        for part in look.parts[1:]:
            room.take(token.cell, look.at, part)
        looks.append(look)
    for token, look in zip(view.tokens, looks, strict=True):
        badges: list[tuple[Picture, float, QPointF]] = []
        # Behind the asteroid, where it has no marks. In the middle a card would pass for loose ore.
        behind = 180 + 60 * (token.facing or 0)
        if token.card:
            badges.append((Gem(token.card), 38, towards(behind, 22)))
        seers = (seat for seat in token.seen_by if seat != view.seat)  # the viewer has the gem
        badges += [(eye_of(seat, players[seat].colour), 25, towards(behind, 22)) for seat in seers]
        parts = [_badge(room, token.cell, look.at, *badge) for badge in badges]
        yield token_key(token.cell, token.terrain), Look(look.at, (*look.parts, *parts))


def _refinery_looks(view: BeltView, players: Sequence[Player], room: Room) -> Iterator[Thing]:
    for refinery in view.refineries:
        owner, at = players[refinery.piece.owner], centre(refinery.cell)
        station = Station(owner.seat, owner.colour, refinery.health, view.full_health)
        room.take(refinery.cell, at, Part(station, 36))  # its owner's number
        yield refinery.piece, Look(at, (Part(station, 90, Depth.PIECES),))


def token_look(token: TokenView, planet: int = 0) -> Look:
    is_debris = token.terrain == Terrain.DEBRIS
    glows = token.terrain in {Terrain.BLACK_HOLE, Terrain.WHITE_DWARF}
    height = 122 if glows else 96 if token.terrain == Terrain.PLANET else 76
    depth = Depth.UNDERLAY if is_debris else Depth.TOKENS
    parts = [Part(token_art(token.terrain, planet), height, depth)]
    if token.headings:  # above any ship that stands in the debris
        parts.append(Part(Headings(token.headings, small=is_debris), 100, Depth.BADGES + 0.5))
    return Look(centre(token.cell), tuple(parts))


def _stacks(view: BeltView, players: Sequence[Player], room: Room) -> list[Group]:
    """Ships that are alike share a place in their hex."""
    stacks: dict[int, dict[Hashable, list[ShipView]]] = defaultdict(lambda: defaultdict(list))
    for ship in view.ships:
        stacks[ship.cell][ship.piece.owner, ship.piece.kind, ship.disabled, ship.cargo].append(ship)
    groups = []
    for cell, stack in stacks.items():
        size, places = STACKS.get(len(stack)) or (0.38, _circle(len(stack)))
        for ships, place in zip(stack.values(), places, strict=True):
            ship, at = ships[0], centre(cell) + QPointF(*place)
            body = hull(ship.piece.kind, players[ship.piece.owner].colour, disabled=ship.disabled)
            parts = [Part(body, SHIP * size, Depth.PIECES)]
            room.take(cell, at, replace(parts[0], height=0.7 * SHIP * size), HULL / size**4)
            if ship.cargo:
                parts.append(Part(Gem(ship.cargo), 16 + 28 * size, Depth.BADGES))
                room.take(cell, at, parts[-1])
            groups.append((ships, Look(at, tuple(parts))))
    return groups


def _circle(places: int) -> list[tuple[float, float]]:
    points = (towards(360 * place / places, 30) for place in range(places))
    return [(point.x(), point.y()) for point in points]


def _ship_looks(groups: list[Group], players: Sequence[Player], room: Room) -> Iterator[Thing]:
    tagged = set()
    for ships, look in groups:
        cell, owner = ships[0].cell, players[ships[0].piece.owner]
        size, place = look.parts[0].height / SHIP, look.at - centre(cell)
        badges: list[tuple[Picture, float, QPointF]] = []
        if len(ships) > 1:
            times = Tag(f"\N{MULTIPLICATION SIGN}{len(ships)}", "#f4f6fc")
            badges.append((times, 28, place + QPointF(18, 32) * size))
        if ships[0].disabled:
            badges.append((art("wrench"), 16 + 20 * size, place + QPointF(22, -18) * size))
        if (cell, owner.seat) not in tagged:
            tagged.add((cell, owner.seat))
            tag = seat_tag(owner.seat, owner.colour)
            badges.append((tag, 22 + 8 * size, place * 0.5 + QPointF(-27, -26)))
        parts = [_badge(room, cell, look.at, *badge) for badge in badges]
        yield ships[0].piece, Look(look.at, (*look.parts, *parts))
        yield from ((ship.piece, look) for ship in ships[1:])


def _badge(
    room: Room, cell: int, at: QPointF, picture: Picture, height: float, wish: QPointF
) -> Part:
    """For the thing at this point. The wish is measured from the middle of the hex."""
    offset = room.find(cell, picture, height, wish.x(), wish.y()) - at
    return Part(picture, height, Depth.BADGES, offset.x(), offset.y())


def _ore_looks(view: BeltView, room: Room) -> Iterator[Thing]:
    """Ore lies in the middle of its hex, or at the foot of whatever else is there."""
    taken = {ship.cell for ship in view.ships} | {item.cell for item in view.refineries}
    taken |= {token.cell for token in view.tokens if token.terrain != Terrain.DEBRIS}
    cards = Counter(ore.cell for ore in view.loose_ore)
    for ore in view.loose_ore:
        shares = cards[ore.cell] > 1
        height = 38 if ore.cell in taken or shares else 50
        wish = FOOT if ore.cell in taken else QPointF(-17 * shares, 0)
        at = room.find(ore.cell, Gem(ore.value), height, wish.x(), wish.y())
        yield ore_key(ore.cell, ore.value), Look(at, (Part(Gem(ore.value), height, Depth.BADGES),))
