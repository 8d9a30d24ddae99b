"""What files may say: the options, the components and a position."""

from typing import Annotated

from msgspec import Meta

from engine.core.ids import Id, read_ids
from engine.core.notation import Notation
from engine.core.options import Option
from engine.core.turn_schema import TurnEntry
from engine.files.components import ComponentsFile
from engine.files.validation import Entry
from engine.games.prospectors.model import MAX_CLAIMS, Components, Verb
from engine.i18n import N_

CARDS = range(10)
HIGHEST_GOAL = 99
HARDEST = 9
OPTIONS = (
    Option("round_limit", N_("Rounds"), N_("After these, the richest wins."), 20, range(1, 41)),
)

Card = Annotated[int, Meta(ge=0, le=CARDS[-1])]
Cards = Annotated[list[Card], Meta(max_length=99)]


class SiteEntry(Entry):
    id: Id
    hardness: Annotated[int, Meta(ge=1, le=HARDEST)]


class ComponentsEntry(Entry):
    goal: Annotated[int, Meta(ge=1, le=HIGHEST_GOAL)]
    rest_bonus: Annotated[int, Meta(ge=0, le=HARDEST)]
    deck: Cards
    claims: Annotated[list[SiteEntry], Meta(min_length=1, max_length=MAX_CLAIMS)]


class ClaimEntry(Entry):
    card: Card | None = None
    shafts: Annotated[int, Meta(ge=0, le=HARDEST)] = 0
    seen_by: list[int] = []


class MinerEntry(Entry):
    gold: Annotated[int, Meta(ge=0, le=HIGHEST_GOAL + CARDS[-1])] = 0
    rested: bool = False


class PositionEntry(TurnEntry):
    claims: list[ClaimEntry]
    miners: list[MinerEntry]
    deck: Cards


def _build(entry: ComponentsEntry) -> Components:
    made = Components(entry.goal, entry.rest_bonus, len(entry.claims), cards=entry.deck)
    made.hardness[: len(entry.claims)] = [claim.hardness for claim in entry.claims]
    made.claims = read_ids("components.claims", (claim.id for claim in entry.claims))
    made.notation = Notation({Verb.SURVEY: [made.claims], Verb.DIG: [made.claims], Verb.REST: []})
    return made


COMPONENTS_FILE = ComponentsFile("prospectors", ComponentsEntry, _build)
