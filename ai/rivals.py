"""The computer rivals, by name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from engine.errors import GameError, GameFileError, quote
from engine.i18n import N_, _
from engine.record import HUMAN, Seat


class Method(Enum):
    RANDOM = auto()
    SCRIPT = auto()
    FLAT = auto()
    TREE = auto()


@dataclass(frozen=True)
class RivalKind:
    """`title` and `about` are marked for translation."""

    title: str
    about: str
    method: Method
    simulations: int = 0  # for each decision
    noise: float = 0.0  # how far it misjudges a move, as a share of a win


def _level(title: str, about: str, simulations: int, noise: float = 0.0) -> RivalKind:
    return RivalKind(title, about, Method.TREE, simulations, noise)


RIVALS: Mapping[str, RivalKind] = {
    "random": RivalKind(N_("Random"), N_("Plays any legal move."), Method.RANDOM),
    "greedy": RivalKind(
        N_("Greedy"), N_("Follows sound rules of thumb and never looks ahead."), Method.SCRIPT
    ),
    "flat": RivalKind(
        N_("Flat"), N_("Tries out every move equally often, with no plan."), Method.FLAT, 500
    ),
    "level1": _level(N_("Level 1"), N_("A beginner that often misjudges a move."), 4, 0.15),
    "level2": _level(N_("Level 2"), N_("Knows what to do, but is careless."), 12, 0.06),
    "level3": _level(N_("Level 3"), N_("A casual player that slips now and then."), 32, 0.025),
    "level4": _level(N_("Level 4"), N_("A steady player."), 80, 0.01),
    "level5": _level(N_("Level 5"), N_("A good player that punishes mistakes."), 200),
    "level6": _level(N_("Level 6"), N_("A strong player that still answers quickly."), 500),
    "level7": _level(N_("Level 7"), N_("A very strong player that takes a moment."), 2000),
    "level8": _level(N_("Level 8"), N_("The strongest, and the slowest."), 6000),
}
DEFAULT_RIVAL = "level6"


def rival_kind(name: str) -> RivalKind:
    """Raises GameError for a name that is not a rival's."""
    if name not in RIVALS:
        message = _("there is no rival {name}; the rivals are {names}")
        raise GameError(message.format(name=quote(name), names=", ".join(RIVALS)))
    return RIVALS[name]


def check_seats(seats: Iterable[Seat]) -> None:
    """Raises GameFileError if a game file seats a player that is neither human nor a rival."""
    for index, seat in enumerate(seats):
        if seat.player != HUMAN and seat.player not in RIVALS:
            message = _("seats[{index}].player: {name} is unknown; use {names}")
            names = ", ".join([HUMAN, *RIVALS])
            raise GameFileError(message.format(index=index, name=quote(seat.player), names=names))
