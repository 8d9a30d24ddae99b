"""The shape of The Mining Game's `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.mining_game.board import PLACES
from engine.games.mining_game.cards import COPIES, REROLL_CARD
from engine.games.mining_game.model import (
    ANNOUNCING_ROUND,
    MAX_PLAYERS,
    MONEY_LIMIT,
    RACE_ROUNDS,
    SIDES,
    STARTING_MONEY,
    SURE_TRY,
)

Names: TypeAlias = Annotated[list[str], Meta(max_length=PLACES)]
Die: TypeAlias = Annotated[int, Meta(ge=1, le=SIDES)]


class PlayerEntry(Entry, kw_only=True):
    at: str = "museum"
    money: Annotated[int, Meta(ge=0, le=MONEY_LIMIT)] = STARTING_MONEY
    degrees: Names = []
    equipment: Names = []
    sites: Names = []
    product: str | None = None
    halved: bool = False
    contractor: bool = True
    permit: bool = True
    memberships: Names = []
    rerolls: Annotated[int, Meta(ge=0, le=COPIES[REROLL_CARD])] = 0
    tries: Annotated[int, Meta(ge=0, le=SURE_TRY - 1)] = 0
    misses_turn: bool = False
    museum_card: bool = False
    out: bool = False


class PositionEntry(Entry, kw_only=True):
    round: Annotated[int, Meta(ge=1, le=ANNOUNCING_ROUND + RACE_ROUNDS)] = 1
    first: int = 1
    turn: int = 1
    stage: str = "start"
    die: Die | None = None
    by_contractor: bool = False
    extra_turn: bool = False
    announced: Annotated[int, Meta(ge=1, le=ANNOUNCING_ROUND)] | None = None
    players: Annotated[list[PlayerEntry], Meta(max_length=MAX_PLAYERS)] | None = None


class LuckEntry(Entry):
    dice: list[Die] = []
    events: list[str] = []
