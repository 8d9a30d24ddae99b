"""The ids that components give to places, pieces and cards, and by which moves name them."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

from engine.core.notation import Words
from engine.files.components import check_distinct
from engine.files.validation import reading

Id: TypeAlias = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*\Z", max_length=30)]
"""One word of a move."""


def read_ids(place: str, ids: Iterable[str]) -> Words:
    """Raises GameFileError, which starts with the place, if an id is given twice."""
    words = Words(ids)
    with reading(place):
        check_distinct(words.names)
    return words


def title_of(name: str) -> str:
    """An id as players read it, such as "Old Pit" for "old-pit"."""
    return name.replace("-", " ").replace("_", " ").title()
