"""The shape of Time Miners' `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.time_miners.components import (
    MAX_BERTHS,
    MAX_CARDS,
    MAX_ELEMENTS,
    MAX_GOALS,
    MAX_PLANETOIDS,
    MAX_ROUNDS,
)
from engine.games.time_miners.model import AMOUNT_LIMIT, MAX_HAND, MAX_PLAYERS

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=AMOUNT_LIMIT)]
Seats: TypeAlias = Annotated[list[int], Meta(max_length=MAX_PLAYERS)]
Berths: TypeAlias = Annotated[list[str], Meta(max_length=MAX_BERTHS)]
Places: TypeAlias = Annotated[dict[str, str], Meta(max_length=MAX_PLANETOIDS)]
GoalOrder: TypeAlias = Annotated[list[str], Meta(max_length=MAX_CARDS)]
Stock: TypeAlias = Annotated[dict[str, Amount], Meta(max_length=MAX_ELEMENTS)]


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
Scores: TypeAlias = Annotated[list[str], Meta(max_length=MAX_GOALS)]


class PositionEntry(Entry, kw_only=True):
    round: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 1
    first: int = 1
    turn: int | None = None
    stage: str = "orders"
    out: Seats = []
    planetoids: Places = {}
    ships: Annotated[list[ShipEntry], Meta(max_length=MAX_PLAYERS * MAX_BERTHS)] | None = None
    time: Annotated[list[Amount], Meta(max_length=MAX_PLAYERS)] | None = None
    stock: Annotated[list[Stock], Meta(max_length=MAX_PLAYERS)] | None = None
    goals: Annotated[list[Hand], Meta(max_length=MAX_PLAYERS)] | None = None
    scored: Annotated[list[Scores], Meta(max_length=MAX_PLAYERS)] | None = None
    deck: Annotated[list[str | CardEntry], Meta(max_length=MAX_CARDS)] = []
    shifted: Annotated[list[str], Meta(max_length=MAX_PLANETOIDS)] = []
    mined: Annotated[list[str], Meta(max_length=MAX_ELEMENTS)] = []
    destroyed: Amount = 0
    battle: BattleEntry | None = None
