"""Reading and checking the components."""

from typing import Annotated

from msgspec import Meta

from engine.core.notation import Words
from engine.files.components import ComponentsFile, check_distinct, components_file
from engine.files.validation import Entry, reading
from engine.games.prospectors.components import HIGHEST_GOAL, MAX_CLAIMS, MOST_CARDS, Components
from engine.games.prospectors.notation import notation_for
from engine.games.prospectors.schema import Gold


class ClaimEntry(Entry):
    id: Annotated[str, Meta(pattern=r"^[a-z][a-z0-9-]{0,19}\Z")]
    hardness: Annotated[int, Meta(ge=1, le=9)]


class ComponentsEntry(Entry):
    goal: Annotated[int, Meta(ge=1, le=HIGHEST_GOAL)]
    rest_bonus: Annotated[int, Meta(ge=0, le=9)]
    deck: Annotated[list[Gold], Meta(min_length=1, max_length=MOST_CARDS)]
    claims: Annotated[list[ClaimEntry], Meta(min_length=1, max_length=MAX_CLAIMS)]


def _build(entry: ComponentsEntry) -> Components:
    with reading("components.claims"):
        check_distinct(claim.id for claim in entry.claims)
    made = Components(entry.goal, entry.rest_bonus, len(entry.claims))
    made.hardness[: len(entry.claims)] = [claim.hardness for claim in entry.claims]
    for gold in entry.deck:
        made.deck[gold] += 1
    made.claims = Words(claim.id for claim in entry.claims)
    made.notation = notation_for(made.claims)
    return made


COMPONENTS_FILE = ComponentsFile(components_file("prospectors"), ComponentsEntry, _build)
