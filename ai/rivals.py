"""The computer rivals, by name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ai.manner import Manner
from engine.errors import GameError, GameFileError, quote
from engine.i18n import N_, _
from engine.record import HUMAN, Seat


class Method(Enum):
    RANDOM = auto()
    SCRIPT = auto()
    FLAT = auto()
    TREE = auto()


@dataclass(frozen=True)
class Style:
    """`title` and `about` are marked for translation."""

    title: str
    about: str


BALANCED = "balanced"
STYLES: Mapping[str, Style] = {
    BALANCED: Style(N_("Balanced"), N_("Mines or fights, as the position asks.")),
    "miner": Style(N_("Miner"), N_("Builds haulers, races for ore and seldom attacks.")),
    "raider": Style(N_("Raider"), N_("Builds scouts and hunts your ships.")),
}
_AGGRESSION = {"miner": -1.0, "raider": 1.0}


@dataclass(frozen=True)
class RivalKind:
    """`title` and `about` are marked for translation. The styles of a level share them."""

    title: str
    about: str
    method: Method
    simulations: int = 0  # for each decision
    manner: Manner = field(default_factory=Manner)
    level: int | None = None
    style: str = BALANCED


def rival_name(level: int, style: str = BALANCED) -> str:
    return f"level{level}" if style == BALANCED else f"level{level}-{style}"


# The title, the description, the simulations, and the manner when balanced.
# The first levels lean to mining, since a newcomer learns nothing from being besieged.
_LADDER = (
    (
        N_("Level 1: Cadet"),
        N_("A beginner that often misjudges a move."),
        2,
        Manner(aggression=-1.0, noise=0.24, foresight=1),
    ),
    (
        N_("Level 2: Deckhand"),
        N_("Knows what to do, but is careless."),
        6,
        Manner(aggression=-0.88, noise=0.11, foresight=1),
    ),
    (
        N_("Level 3: Pilot"),
        N_("A casual player that slips now and then."),
        20,
        Manner(aggression=-0.5, noise=0.02, foresight=1),
    ),
    (N_("Level 4: Navigator"), N_("A steady player."), 24, Manner(noise=0.02, foresight=1)),
    (
        N_("Level 5: Captain"),
        N_("A good player that punishes mistakes."),
        60,
        Manner(noise=0.005, foresight=1),
    ),
    (
        N_("Level 6: Commodore"),
        N_("A strong player that still answers quickly."),
        250,
        Manner(foresight=1),
    ),
    (N_("Level 7: Admiral"), N_("A very strong player that takes a moment."), 800, Manner()),
    (N_("Level 8: Legend"), N_("The strongest, and the slowest."), 4000, Manner()),
)


def _level(level: int, style: str) -> RivalKind:
    title, about, simulations, manner = _LADDER[level - 1]
    manner = replace(manner, aggression=_AGGRESSION.get(style, manner.aggression))
    return RivalKind(title, about, Method.TREE, simulations, manner, level, style)


RIVALS: Mapping[str, RivalKind] = {
    "random": RivalKind(N_("Random"), N_("Plays any legal move."), Method.RANDOM),
    "greedy": RivalKind(
        N_("Greedy"), N_("Follows sound rules of thumb and never looks ahead."), Method.SCRIPT
    ),
    "flat": RivalKind(
        N_("Flat"), N_("Tries out every move equally often, with no plan."), Method.FLAT, 500
    ),
    "handwritten": RivalKind(
        N_("Hand-written"),
        N_("Searches as the levels do, but judges by rules of thumb."),
        Method.TREE,
        500,
        Manner(learned=False),
    ),
    **{
        rival_name(level, style): _level(level, style)
        for style in STYLES
        for level in range(1, len(_LADDER) + 1)
    },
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
