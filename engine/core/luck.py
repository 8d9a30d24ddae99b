"""The `luck` of a game file, joined to the streams of a position."""

from typing import Annotated, Any

from msgspec import Meta, to_builtins

from engine.core.notation import Words
from engine.errors import quote
from engine.files.record import Record
from engine.files.validation import checked, reading, refuse
from engine.i18n import _
from engine.kernel.luck import Stream, reseed
from engine.kernel.native import to_word

DIE = range(1, 7)
LUCK_LIMIT = 100_000  # more outcomes than any game can use, and few enough for its save to open


class Luck:
    """The streams are seeded in the order in which they are attached, so that order must stay."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._streams: dict[str, tuple[Stream, range | Words]] = {}
        self._fields: dict[str, Any] = {}  # every key that a file may have, with what is kept

    def attach(self, key: str, stream: Stream, outcomes: range | Words, name: int = 0) -> None:
        """Seed the stream, and give it the file's list of that key: numbers, or else words.

        It needs a `name` only if a stream that is `seeded` has the next one.
        """
        reseed(stream, to_word(self._record.seed), name or len(self._streams))
        self._streams[key] = stream, outcomes
        if isinstance(outcomes, range):
            number: Any = Annotated[int, Meta(ge=outcomes[0], le=outcomes[-1])]
            stream.outcomes = (self.given(key, list[number]) or [])[:LUCK_LIMIT]
        else:
            names = self.given(key, list[str]) or []
            with reading(f"luck.{key}"):
                numbers = {name: outcomes.number(name) for name in dict.fromkeys(names)}
            stream.outcomes = [numbers[name] for name in names[:LUCK_LIMIT]]

    def given(self, key: str, schema: Any) -> Any:
        """What the file has under this key, or None. It is saved again unless `keep` changes it."""
        value = self._record.luck.get(key)
        self.keep(key, None if value is None else checked(value, schema, f"luck.{key}"))
        return self._fields[key]

    def keep(self, key: str, value: object) -> None:
        """Luck that the game reads by itself, such as a whole deal. None is not saved."""
        self._fields[key] = value

    def seeded(self, name: int) -> Stream:
        """A stream for luck that is kept whole. The attached ones take the names from 0 up."""
        stream = Stream()
        reseed(stream, to_word(self._record.seed), name)
        return stream

    def outcomes_used(self) -> int:
        return sum(stream.index for stream, _outcomes in self._streams.values())

    def listed(self) -> dict[str, Any]:
        fields = dict(self._fields)
        for key, (stream, outcomes) in self._streams.items():
            used = stream.outcomes or []
            fields[key] = [outcomes[n] for n in used] if isinstance(outcomes, Words) else used
        return {key: to_builtins(value) for key, value in fields.items() if value is not None}

    def check(self) -> None:
        """Raise GameFileError for an unknown list, or for an outcome that could not happen."""
        for key in self._record.luck:
            if key not in self._fields:
                message = _("unknown field {key}; the fields are {known}")
                refuse("luck", message.format(key=quote(key), known=", ".join(self._fields)))
        for key, (stream, _outcomes) in self._streams.items():
            if stream.overruled is not None:
                message = _("the deck has no such card left when it is drawn")
                refuse(f"luck.{key}[{stream.overruled}]", message)
