"""The shape of Mining Inc's `position` and `luck` in a game file."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.files.validation import Entry
from engine.games.mining_inc.components import CARD_LIMIT, DECK_LIMIT, PILE_LIMIT
from engine.games.mining_inc.kinds import TRACKS
from engine.games.mining_inc.model import ACTION_LIMIT, AMOUNT_LIMIT, SEAT_LIMIT

ROUND_CEILING = 9999

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=AMOUNT_LIMIT)]
Actions: TypeAlias = Annotated[int, Meta(ge=0, le=ACTION_LIMIT)]
Cards: TypeAlias = Annotated[list[str], Meta(max_length=CARD_LIMIT)]
Places: TypeAlias = Annotated[list[int], Meta(max_length=PILE_LIMIT)]


class ClueEntry(Entry):
    card: str
    places: Places = []
    hands: Annotated[list[int], Meta(max_length=SEAT_LIMIT)] = []


class PlayerEntry(Entry):
    money: Amount | None = None
    energy: Amount | None = None
    levels: Annotated[dict[str, int], Meta(max_length=TRACKS)] = {}
    hand: Cards = []
    treasure: str | None = None
    seen: Annotated[dict[str, Places], Meta(max_length=DECK_LIMIT)] = {}
    clues: Annotated[list[ClueEntry], Meta(max_length=CARD_LIMIT)] = []
    out: bool = False


class PositionEntry(Entry):
    round: Annotated[int, Meta(ge=1, le=ROUND_CEILING)] = 1
    turn: int = 1
    starter: int = 1
    players: Annotated[list[PlayerEntry], Meta(max_length=SEAT_LIMIT)] = []
    decks: Annotated[dict[str, Cards], Meta(max_length=DECK_LIMIT)] = {}
    discards: Cards = []
    rate: int | None = None
    counter: int | None = None
    exchange: str = "closed"
    actions: Actions = 0
    scans: Actions = 0
    rebate: Amount = 0
    fuel: Amount = 0
    free_sales: Amount = 0
    ordering: str | None = None
    ending: str | None = None
