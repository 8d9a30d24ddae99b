"""The `luck` of a game file, joined to the streams of a position."""

from typing import Annotated, Any

from msgspec import Meta

from engine.core.kernel_referee import LUCK_LIMIT
from engine.core.notation import Words
from engine.errors import GameFileError, quote
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.i18n import _
from engine.kernel.luck import Stream, reseed
from engine.kernel.native import to_word

DIE = range(1, 7)


class Luck:
    """The streams are seeded in the order in which they are attached, so that order must stay."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._streams: dict[str, tuple[Stream, range | Words]] = {}
        self._kept: dict[str, Any] = {}

    def attach(self, key: str, stream: Stream, outcomes: range | Words) -> None:
        """Seed the stream, and give it the file's list of that name: numbers, or else words."""
        reseed(stream, to_word(self._record.seed), len(self._streams))
        self._streams[key] = stream, outcomes
        given, place = self._record.luck.get(key, []), f"luck.{key}"
        if isinstance(outcomes, range):
            number: Any = Annotated[int, Meta(ge=outcomes[0], le=outcomes[-1])]
            stream.outcomes = checked(given, list[number], place)[:LUCK_LIMIT]
        else:
            names = checked(given, list[str], place)
            with reading(place):
                numbers = {name: outcomes.number(name) for name in dict.fromkeys(names)}
            stream.outcomes = [numbers[name] for name in names[:LUCK_LIMIT]]

    def keep(self, key: str, value: object) -> None:
        """Luck that the game reads by itself, such as a whole deal. None is not saved."""
        self._kept[key] = value

    def listed(self) -> dict[str, Any]:
        lists = {key: value for key, value in self._kept.items() if value is not None}
        for key, (stream, outcomes) in self._streams.items():
            used = stream.outcomes or []
            lists[key] = [outcomes[n] for n in used] if isinstance(outcomes, Words) else [*used]
        return lists

    def check(self) -> None:
        """Raise GameFileError for an unknown list, or for an outcome that could not happen."""
        known = [*self._kept, *self._streams]
        for key in self._record.luck:
            if key not in known:
                message = _("luck: unknown field {key}; the fields are {known}")
                raise GameFileError(message.format(key=quote(key), known=", ".join(known)))
        for key, (stream, _outcomes) in self._streams.items():
            if stream.overruled is not None:
                message = _("luck.{key}[{index}]: the deck has no such card left when it is drawn")
                raise GameFileError(message.format(key=key, index=stream.overruled))
