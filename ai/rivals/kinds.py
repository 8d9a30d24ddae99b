"""The computer rivals, by name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from ai.net.edition import Edition
from ai.rivals.ladder import Rung, ladder_of
from engine.errors import GameError, GameFileError, quote
from engine.files.record import HUMAN, Seat
from engine.i18n import N_, _


class Method(Enum):
    RANDOM = auto()
    FLAT = auto()
    TREE = auto()


BALANCED = "balanced"
STYLES = {BALANCED: N_("Balanced"), "miner": N_("Miner"), "raider": N_("Raider")}
_FLAT_SIMULATIONS = 500


@dataclass(frozen=True)
class RivalKind:
    """`title` and `about` are marked for translation. The styles of a level share them."""

    title: str
    about: str
    method: Method
    level: int | None = None
    style: str = BALANCED

    def rung(self, edition: Edition) -> Rung:
        """How it plays this edition."""
        if self.level is None:
            return Rung(_FLAT_SIMULATIONS if self.method is Method.FLAT else 0)
        return ladder_of(edition)[self.level - 1]


def rival_name(level: int, style: str = BALANCED) -> str:
    return f"level{level}" if style == BALANCED else f"level{level}-{style}"


_LEVELS = (
    (N_("Level 1: Cadet"), N_("A beginner that often misjudges a move.")),
    (N_("Level 2: Deckhand"), N_("Knows what to do, but is careless.")),
    (N_("Level 3: Pilot"), N_("A casual player that slips now and then.")),
    (N_("Level 4: Navigator"), N_("A steady player.")),
    (N_("Level 5: Captain"), N_("A good player that punishes mistakes.")),
    (N_("Level 6: Commodore"), N_("A strong player that seldom slips.")),
    (N_("Level 7: Admiral"), N_("A very strong player that weighs every move.")),
    (N_("Level 8: Legend"), N_("The strongest, and the slowest.")),
)

RIVALS: Mapping[str, RivalKind] = {
    "random": RivalKind(N_("Random"), N_("Plays any legal move."), Method.RANDOM),
    "greedy": RivalKind(
        N_("Greedy"), N_("Plays the move that looks best, and never looks ahead."), Method.TREE
    ),
    "flat": RivalKind(
        N_("Flat"), N_("Tries out every move equally often, with no plan."), Method.FLAT
    ),
    **{
        rival_name(level, style): RivalKind(title, about, Method.TREE, level, style)
        for style in STYLES
        for level, (title, about) in enumerate(_LEVELS, 1)
    },
}
LEVELS = range(1, len(_LEVELS) + 1)
DEFAULT_RIVAL = "level6"


def rival_kind(name: str) -> RivalKind:
    """Raises GameError for a name that is not a rival's."""
    if name not in RIVALS:
        message = _("there is no rival {name}; the rivals are {names}")
        raise GameError(message.format(name=quote(name), names=", ".join(RIVALS)))
    return RIVALS[name]


def rating_of(name: str, edition: Edition) -> int:
    """Of one of the levels, as it plays the game today."""
    return rival_kind(name).rung(edition).rating


def check_seats(seats: Iterable[Seat]) -> None:
    """Raises GameFileError if a game file seats a player that is neither human nor a rival."""
    for index, seat in enumerate(seats):
        if seat.player != HUMAN and seat.player not in RIVALS:
            message = _("seats[{index}].player: {name} is unknown; use {names}")
            names = ", ".join([HUMAN, *RIVALS])
            raise GameFileError(message.format(index=index, name=quote(seat.player), names=names))
