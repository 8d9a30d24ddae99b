"""The shape of Time Miners' `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.time_miners.board import ELEMENT_COUNT, PLANETOID_COUNT
from engine.games.time_miners.cards import BERTH_COUNT, CARD_COUNT
from engine.games.time_miners.model import (
    AMOUNT_LIMIT,
    LAST_ROUND,
    MAX_HAND,
    MAX_PLAYERS,
    POINTS_TO_WIN,
)

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=AMOUNT_LIMIT)]
Seats: TypeAlias = Annotated[list[int], Meta(max_length=MAX_PLAYERS)]
Berths: TypeAlias = Annotated[list[str], Meta(max_length=BERTH_COUNT)]
Places: TypeAlias = Annotated[dict[str, str], Meta(max_length=PLANETOID_COUNT)]
Stock: TypeAlias = Annotated[dict[str, Amount], Meta(max_length=ELEMENT_COUNT)]


class ShipEntry(Entry):
    owner: int
    id: str
    at: str
    status: str = "ready"
    immune: bool = False


class CardEntry(Entry):
    goal: str
    seen_by: Seats = []


class BattleEntry(Entry):
    at: str
    defender: int
    attackers: Berths
    attacker_losses: Berths = []
    defender_losses: Berths = []


Hand: TypeAlias = Annotated[list[str | CardEntry | None], Meta(max_length=MAX_HAND)]
Scores: TypeAlias = Annotated[list[str], Meta(max_length=POINTS_TO_WIN + MAX_HAND - 1)]


class PositionEntry(Entry, kw_only=True):
    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] = 1
    first: int = 1
    turn: int | None = None
    stage: str = "orders"
    out: Seats = []
    planetoids: Places = {}
    ships: Annotated[list[ShipEntry], Meta(max_length=MAX_PLAYERS * BERTH_COUNT)] | None = None
    time: Annotated[list[Amount], Meta(max_length=MAX_PLAYERS)] | None = None
    stock: Annotated[list[Stock], Meta(max_length=MAX_PLAYERS)] | None = None
    goals: Annotated[list[Hand], Meta(max_length=MAX_PLAYERS)] | None = None
    scored: Annotated[list[Scores], Meta(max_length=MAX_PLAYERS)] | None = None
    deck: Annotated[list[str | CardEntry], Meta(max_length=CARD_COUNT)] = []
    shifted: Annotated[list[str], Meta(max_length=PLANETOID_COUNT)] = []
    mined: Annotated[list[str], Meta(max_length=ELEMENT_COUNT)] = []
    destroyed: Amount = 0
    battle: BattleEntry | None = None


class LuckEntry(Entry):
    first: int | None = None
    planetoids: Places = {}
    goals: Annotated[list[str], Meta(max_length=CARD_COUNT)] = []
