"""The shape of Asteroid Mining's `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.asteroid_mining.board import ASTEROIDS
from engine.games.asteroid_mining.cards import ORES, SHIPS, WATER_STEPS
from engine.games.asteroid_mining.model import AMOUNT_LIMIT, TALLEST_PILE
from engine.kernel.seats import MAX_SEATS

ROUND_CEILING = 9999
CARGO_LIMIT = 99

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=AMOUNT_LIMIT)]
Depth: TypeAlias = Annotated[int, Meta(ge=0, le=TALLEST_PILE)]
BySeat: TypeAlias = Annotated[list[Amount], Meta(max_length=MAX_SEATS)]
Pile: TypeAlias = Annotated[list[str], Meta(max_length=TALLEST_PILE)]
Cards: TypeAlias = Annotated[list[str], Meta(max_length=SHIPS)]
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
    at: str = "base"
    fuel: Amount = 0
    cargo: Annotated[Cargo, Meta(max_length=ORES)] = {}


class DigEntry(Entry):
    ship: str
    drawn: Annotated[int, Meta(ge=1, le=TALLEST_PILE)]
    left: Annotated[int, Meta(ge=1, le=TALLEST_PILE)]


class PositionEntry(Entry, kw_only=True):
    stage: str = "mine"
    round: Annotated[int, Meta(ge=1, le=ROUND_CEILING)] = 1
    turn: int = 1
    actions: Amount = 0
    acted: bool = False
    last_find: Amount = 0
    money: BySeat | None = None
    reserve: BySeat | None = None
    out: BySeat = []
    asteroids: Annotated[list[AsteroidEntry], Meta(max_length=ASTEROIDS)]
    ships: Annotated[list[ShipEntry], Meta(max_length=SHIPS)] = []
    market: Cards = []
    under: Cards = []
    passes: Amount = 0
    reshuffled: bool = False
    water_step: Annotated[int, Meta(ge=0, le=WATER_STEPS - 1)] = 0
    probing: str | None = None
    dig: DigEntry | None = None
    ending: str | None = None


class LuckEntry(Entry):
    deal: Annotated[list[Pile], Meta(max_length=ASTEROIDS)] = []
    ships: list[str] = []
