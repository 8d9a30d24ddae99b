"""The shape of The Mining Game's `position` and `luck` in a game file.

The limits and the defaults that depend on the components are left to the position's reader.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.mining_game.components import MAX_PLACES
from engine.games.mining_game.components_schema import Die
from engine.games.mining_game.model import MAX_PLAYERS, MONEY_LIMIT

Names: TypeAlias = Annotated[list[str], Meta(max_length=MAX_PLACES)]
Count: TypeAlias = Annotated[int, Meta(ge=0)]
Round: TypeAlias = Annotated[int, Meta(ge=1)]


class PlayerEntry(Entry, kw_only=True):
    at: str | None = None
    money: Annotated[int, Meta(ge=0, le=MONEY_LIMIT)] | None = None
    degrees: Names = []
    equipment: Names = []
    sites: Names = []
    product: str | None = None
    halved: bool = False
    contractor: bool = True
    contracts: Count = 0
    permit: bool = True
    memberships: Names = []
    rerolls: Count = 0
    tries: Count = 0
    misses_turn: bool = False
    museum_card: bool = False
    out: bool = False


class PositionEntry(Entry, kw_only=True):
    round: Round = 1
    first: int = 1
    turn: int = 1
    stage: str = "start"
    die: Die | None = None
    by_contractor: bool = False
    extra_turn: bool = False
    announced: Round | None = None
    players: Annotated[list[PlayerEntry], Meta(max_length=MAX_PLAYERS)] | None = None
