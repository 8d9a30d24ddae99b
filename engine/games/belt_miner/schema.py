"""The shape of Belt Miner's `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.belt_miner.components import MAX_CARDS, MAX_TOKENS
from engine.games.belt_miner.model import MAX_REFINERIES, MAX_SHIPS
from engine.kernel.seats import MAX_SEATS

ORE_LIMIT = 999
ROUND_CEILING = 9999

Seats: TypeAlias = Annotated[list[int], Meta(max_length=MAX_SEATS)]


class RefineryEntry(Entry):
    owner: int
    id: str
    at: str
    health: int | None = None


class ShipEntry(Entry):
    owner: int
    id: str
    at: str
    cargo: int = 0
    disabled: bool = False
    moved: bool = False


class TokenEntry(Entry):
    kind: str
    at: str
    facing: str | None = None
    card: int | None = None
    seen_by: Seats = []


class OreEntry(Entry):
    at: str
    value: int


class LostEntry(Entry):
    value: int
    seen_by: Seats = []


class AttackEntry(Entry):
    scout: str
    target: str


class PositionEntry(Entry, kw_only=True):
    round: Annotated[int, Meta(ge=1, le=ROUND_CEILING)] = 1
    turn: int = 1
    last_banked: Annotated[int, Meta(ge=0, le=ROUND_CEILING)] | None = None
    stage: str = "move"
    ore: list[Annotated[int, Meta(ge=0, le=ORE_LIMIT)]] | None = None
    refineries: Annotated[list[RefineryEntry], Meta(max_length=MAX_REFINERIES)]
    ships: Annotated[list[ShipEntry], Meta(max_length=MAX_SHIPS)] = []
    tokens: Annotated[list[TokenEntry], Meta(max_length=MAX_TOKENS)] = []
    loose_ore: Annotated[list[OreEntry], Meta(max_length=MAX_CARDS)] = []
    deck: Annotated[list[int], Meta(max_length=MAX_CARDS)] | None = None
    lost_cards: Annotated[list[LostEntry], Meta(max_length=MAX_CARDS)] = []
    attack: AttackEntry | None = None


Deal: TypeAlias = Annotated[list[TokenEntry], Meta(max_length=MAX_TOKENS)]
