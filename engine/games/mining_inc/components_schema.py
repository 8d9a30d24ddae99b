"""The shape of resources/components/mining-inc.toml, and so of a game file's `components`."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta

from engine.core.ids import Name
from engine.files.validation import Entry
from engine.games.mining_inc.components import DECK_LIMIT, LEVEL_LIMIT, RATE_LIMIT
from engine.games.mining_inc.model import SEAT_LIMIT

STEP_LIMIT = 9

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Fortune: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Goal: TypeAlias = Annotated[int, Meta(ge=1, le=999)]


class TrackEntry(Entry):
    levels: Annotated[list[Amount], Meta(min_length=2, max_length=LEVEL_LIMIT)]
    price: Amount
    energy: Amount = 1


class CompanyEntry(TrackEntry, kw_only=True):
    printed_price: Amount


class TracksEntry(Entry):
    company: CompanyEntry
    drill: TrackEntry
    scanner: TrackEntry
    cargo: TrackEntry
    trading: TrackEntry
    hull: TrackEntry
    energy: TrackEntry
    blueprint: TrackEntry
    manual: TrackEntry
    cannon: TrackEntry


class GoodsEntry(Entry):
    money: Amount


class NewGoodsEntry(GoodsEntry):
    name: Name | None = None


class HazardEntry(Entry):
    hull: Amount
    money: Amount = 0
    energy: Amount = 0


class EffectEntry(Entry):
    money: Amount = 0
    energy: Amount = 0
    rebate: Amount = 0


class DeckEntry(Entry):
    energy: Count
    drill: Count
    cards: dict[str, Any]  # each an Amount, checked apart so that an error can name it
    hull: Amount = 0


class TreasuresEntry(Entry):
    motherload_grant: Fortune
    motherload_goal: Goal
    statue_iron: Count
    statue_recall: Amount


class RateEntry(Entry):
    money: Count
    energy: Count


class ExchangeEntry(Entry):
    fee: RateEntry
    rates: Annotated[list[RateEntry], Meta(min_length=1, max_length=RATE_LIMIT)]
    steps: Annotated[int, Meta(ge=1, le=STEP_LIMIT)]
    starting_rate: Count
    starting_counter: Amount


class ComponentsEntry(Entry):
    starting_money: Fortune
    order_bonus: Annotated[list[Amount], Meta(min_length=SEAT_LIMIT, max_length=SEAT_LIMIT)]
    money_cap: Goal
    kept_energy: Amount
    scan_energy: Amount
    sale_energy: Amount
    artefact_pair: Amount
    kinds_sold: Annotated[list[Count], Meta(max_length=LEVEL_LIMIT)]
    tracks: TracksEntry
    cards: dict[str, Any]  # the schema of each depends on its kind
    treasures: TreasuresEntry
    exchange: ExchangeEntry
    decks: Annotated[list[DeckEntry], Meta(min_length=2, max_length=DECK_LIMIT)]
