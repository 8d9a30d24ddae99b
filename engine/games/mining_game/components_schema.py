"""The shape of resources/components/mining-game.toml, and the limits of each number in it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engine.core.ids import Id, Name
from engine.files.validation import Entry
from engine.games.mining_game.components import MAX_CARDS, MAX_PLACES, SIDES

MAX_ROADS = 100
MAX_STEPS = 9
MAX_ROUNDS = 200  # before the race, and in it

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=20_000, multiple_of=100)]
Die: TypeAlias = Annotated[int, Meta(ge=1, le=SIDES)]
Score: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
Rounds: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Across: TypeAlias = Annotated[int, Meta(ge=30, le=790)]
Down: TypeAlias = Annotated[int, Meta(ge=30, le=970)]
PlaceKind: TypeAlias = Literal[
    "museum", "university", "company", "mine", "refinery", "deposit", "port", "office"
]
Side: TypeAlias = Literal[
    "above", "above-right", "right", "below-right", "below", "below-left", "left", "above-left"
]


class MoneyEntry(Entry):
    start: Annotated[int, Meta(ge=0, le=100_000, multiple_of=100)]
    late_start: Amount
    # Any less, and `standing_of` the richest player would not fit a C integer.
    per_point: Annotated[int, Meta(ge=1000, le=100_000, multiple_of=100)]


class PricesEntry(Entry):
    base: Amount
    per_step: Amount
    equipment: Amount
    contractor_percent: Annotated[int, Meta(ge=0, le=100)]


class RollsEntry(Entry):
    degree: Die
    site: Die
    permit: Die
    sure_try: Annotated[int, Meta(ge=1, le=9)]


class PointsEntry(Entry):
    degree: Score
    equipment: Score
    site: Score
    membership: Score
    museum: Score


class EndingEntry(Entry):
    sites: Annotated[int, Meta(ge=1)]
    announcing_round: Rounds
    race_rounds: Rounds


class PlaceEntry(Entry, kw_only=True):
    id: Id
    name: Name | None = None
    kind: PlaceKind
    buyer: str | None = None
    at: tuple[Across, Down] | None = None
    label: Side | None = None


class RoadEntry(Entry):
    start: str
    end: str
    steps: Annotated[int, Meta(ge=1, le=MAX_STEPS)]
    bend: Annotated[int, Meta(ge=-50, le=50)] = 0


class EventEntry(Entry, kw_only=True):
    id: Id
    name: Name | None = None
    effect: str
    amount: Amount = 0
    copies: Annotated[int, Meta(ge=1, le=9)]


class ComponentsEntry(Entry):
    money: MoneyEntry
    prices: PricesEntry
    rolls: RollsEntry
    points: PointsEntry
    ending: EndingEntry
    event_road: Annotated[int, Meta(ge=2, le=MAX_STEPS + 1)]
    places: Annotated[list[PlaceEntry], Meta(max_length=MAX_PLACES)]
    roads: Annotated[list[RoadEntry], Meta(max_length=MAX_ROADS)]
    events: Annotated[list[EventEntry], Meta(max_length=MAX_CARDS)]
