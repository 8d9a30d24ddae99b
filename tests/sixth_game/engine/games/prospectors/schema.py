"""The `position` and `luck` of a game file."""

from typing import Annotated

from msgspec import Meta

from engine.core.kernel_referee import LUCK_LIMIT
from engine.files.validation import Entry
from engine.games.prospectors.components import HIGHEST_GOAL, MOST_CARDS, MOST_GOLD
from engine.games.prospectors.options import LAST_ROUND

Gold = Annotated[int, Meta(ge=0, le=MOST_GOLD)]


class ClaimEntry(Entry):
    card: Gold | None = None
    shafts: Annotated[int, Meta(ge=0, le=9)] = 0
    seen_by: list[int] = []


class MinerEntry(Entry):
    gold: Annotated[int, Meta(ge=0, le=HIGHEST_GOAL + MOST_GOLD)] = 0
    rested: bool = False


class ResultEntry(Entry):
    reason: str
    winners: list[int]


class PositionEntry(Entry):
    claims: list[ClaimEntry]
    miners: list[MinerEntry]
    deck: Annotated[list[Gold], Meta(max_length=MOST_CARDS)]
    round: Annotated[int, Meta(ge=1, le=LAST_ROUND)] = 1
    turn: int = 1
    out: list[int] = []
    result: ResultEntry | None = None


class LuckEntry(Entry):
    dice: Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(max_length=LUCK_LIMIT)] = []
    cards: Annotated[list[Gold], Meta(max_length=LUCK_LIMIT)] = []
