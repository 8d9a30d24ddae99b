"""The computer rivals, by name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from ai.net.edition import Edition
from ai.rivals.ladder import Rung, ladder_of
from engine.errors import GameError, quote
from engine.files.record import HUMAN, Seat
from engine.files.validation import refuse
from engine.i18n import N_, NC_, _


class Method(Enum):
    RANDOM = auto()
    FLAT = auto()
    TREE = auto()


BALANCED = "balanced"
STYLES = {
    BALANCED: NC_("a rival's style", "Balanced"),
    "miner": NC_("a rival's style", "Miner"),
    "raider": NC_("a rival's style", "Raider"),
}
_FLAT_SIMULATIONS = 500


@dataclass(frozen=True)
class RivalKind:
    """`title` is marked for translation. The styles of a level share it."""

    title: str
    method: Method
    level: int | None = None
    style: str = BALANCED

    def full_title(self) -> str:
        """Translated, and with the style unless that is the balanced one."""
        return _(self.title) + ("" if self.style == BALANCED else f" · {_(STYLES[self.style])}")

    def rung(self, edition: Edition) -> Rung:
        """How it plays this edition."""
        if self.level is None:
            return Rung(_FLAT_SIMULATIONS if self.method is Method.FLAT else 0)
        return ladder_of(edition)[self.level - 1]


def rival_name(level: int, style: str = BALANCED) -> str:
    return f"level{level}" if style == BALANCED else f"level{level}-{style}"


_LEVELS = (
    # Translators: the computer rivals' levels have the ranks of a fleet, from the lowest up.
    N_("Level 1: Cadet"),
    N_("Level 2: Deckhand"),
    N_("Level 3: Pilot"),
    N_("Level 4: Navigator"),
    N_("Level 5: Captain"),
    N_("Level 6: Commodore"),
    N_("Level 7: Admiral"),
    N_("Level 8: Legend"),
)

RIVALS: Mapping[str, RivalKind] = {
    # Translators: it moves at random.
    "random": RivalKind(NC_("a test rival", "Random"), Method.RANDOM),
    # Translators: it makes the move that looks best at first sight, as a greedy algorithm does.
    "greedy": RivalKind(NC_("a test rival", "Greedy"), Method.TREE),
    # Translators: it tries every move equally often, as a flat search does.
    "flat": RivalKind(NC_("a test rival", "Flat"), Method.FLAT),
    **{
        rival_name(level, style): RivalKind(title, Method.TREE, level, style)
        for style in STYLES
        for level, title in enumerate(_LEVELS, 1)
    },
}
LEVELS = range(1, len(_LEVELS) + 1)
DEFAULT_RIVAL = "level6"


def rival_kind(name: str) -> RivalKind:
    """Raises GameError for a name that is not a rival's."""
    if name not in RIVALS:
        raise GameError(f"there is no rival {quote(name)}; the rivals are {', '.join(RIVALS)}")
    return RIVALS[name]


def rating_of(name: str, edition: Edition) -> int:
    """Of one of the levels, as it plays the game today."""
    return rival_kind(name).rung(edition).rating


def check_seats(seats: Iterable[Seat]) -> None:
    """Raises GameFileError if a game file seats a player that is neither human nor a rival."""
    for index, seat in enumerate(seats):
        if seat.player != HUMAN and seat.player not in RIVALS:
            message, names = _("{text} is unknown; use {words}"), ", ".join([HUMAN, *RIVALS])
            refuse(f"seats[{index}].player", message.format(text=quote(seat.player), words=names))
