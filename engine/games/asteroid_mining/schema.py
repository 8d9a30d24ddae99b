"""The shape of Asteroid Mining's `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.asteroid_mining.components import MAX_ASTEROIDS, MAX_SHIPS, MAX_TILES
from engine.games.asteroid_mining.model import AMOUNT_LIMIT
from engine.games.asteroid_mining.notation import BASE_ID
from engine.games.asteroid_mining.tiles import ORES, PILE_SIZE, TALLEST_PILE
from engine.kernel.seats import MAX_SEATS

ROUND_CEILING = 9999
CARGO_LIMIT = MAX_TILES * TALLEST_PILE // PILE_SIZE

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=AMOUNT_LIMIT)]
Depth: TypeAlias = Annotated[int, Meta(ge=0, le=TALLEST_PILE)]
BySeat: TypeAlias = Annotated[list[Amount], Meta(max_length=MAX_SEATS)]
Pile: TypeAlias = Annotated[list[str], Meta(max_length=TALLEST_PILE)]
Deal: TypeAlias = Annotated[list[Pile], Meta(max_length=MAX_ASTEROIDS)]
Cards: TypeAlias = Annotated[list[str], Meta(max_length=MAX_SHIPS)]
Cargo: TypeAlias = dict[str, Annotated[int, Meta(ge=0, le=CARGO_LIMIT)]]


class AsteroidEntry(Entry):
    at: str
    tiles: Pile = []
    markers: Annotated[list[str], Meta(max_length=ORES)] = []
    probed: BySeat = []
    dug: Depth = 0


class ShipEntry(Entry):
    owner: int
    id: str
    at: str = BASE_ID
    fuel: Amount = 0
    cargo: Annotated[Cargo, Meta(max_length=ORES)] = {}


class DigEntry(Entry):
    ship: str
    drawn: Annotated[int, Meta(ge=1, le=TALLEST_PILE)]
    left: Annotated[int, Meta(ge=1, le=TALLEST_PILE)]


class PositionEntry(Entry, kw_only=True):
    stage: str = "mine"
    round: Annotated[int, Meta(ge=1, le=ROUND_CEILING)] = 1
    first: int = 1
    turn: int | None = None
    actions: Amount = 0
    acted: bool = False
    last_find: Amount = 0
    money: BySeat | None = None
    reserve: BySeat | None = None
    out: BySeat = []
    asteroids: Annotated[list[AsteroidEntry], Meta(max_length=MAX_ASTEROIDS)]
    ships: Annotated[list[ShipEntry], Meta(max_length=MAX_SHIPS)] = []
    market: Cards = []
    under: Cards = []
    passes: Amount = 0
    reshuffled: bool = False
    water_step: Amount = 0
    probing: str | None = None
    dig: DigEntry | None = None
    ending: str | None = None
