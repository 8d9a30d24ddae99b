"""Who sits at the table, as players read it."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ai.rivals.cast import CAST, Character
from ai.rivals.kinds import RIVALS
from engine.core.referee import View
from engine.files.record import HUMAN, Seat
from engine.i18n import N_, _, in_english, pgettext
from engine.kernel.seats import MAX_SEATS

SHOWN_NAME_LIMIT = 24
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # part of Persian spelling, and of emoji
DEFAULT_RIVAL = "level2"
NUMERALS = ("", " II", " III", " IV", " V", " VI")  # for namesakes at one table
# Translators: the name of somebody who has given none
NUMBERED = N_("Player {number}")
UNNAMED = NUMBERED.format(number=1)
"""The name of a newcomer's profile as it is stored, which is the same in every language."""


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    colour: int  # from 0, and different for each seat
    rival: str | None  # None for a human
    face: Character | None = None


def players_of(seats: Sequence[Seat]) -> tuple[Player, ...]:
    given = ["" if is_unnamed(seat, n) else _own_name(seat) for n, seat in enumerate(seats)]
    names = _with_defaults(given, seats, _)
    return tuple(
        Player(index, names[index], colour, None if it.player == HUMAN else it.player, _face(it))
        for index, (it, colour) in enumerate(zip(seats, _colours(seats), strict=True))
    )


def stored_names(seats: Sequence[Seat]) -> list[str]:
    """Everybody's, for writing into a file or finding a profile. No language changes them."""
    names = [seat.name for seat in seats]
    return _with_defaults(names, seats, in_english)


def is_unnamed(seat: Seat, index: int) -> bool:
    """Whether it has only a name that the app gave it. It is then called after its own number."""
    return seat.name in {UNNAMED, NUMBERED.format(number=index + 1)}


def profile_name(stored: str) -> str:
    """As players read it."""
    return _(NUMBERED).format(number=1) if stored == UNNAMED else stored


def _with_defaults(
    given: Sequence[str], seats: Sequence[Seat], translate: Callable[[str], str]
) -> list[str]:
    names = list(given)
    for index, seat in enumerate(seats):
        if seat.player == HUMAN or is_unnamed(seat, index):
            name = translate(NUMBERED).format(number=index + 1)
        else:
            name = translate(
                CAST[seat.player].name if seat.player in CAST else RIVALS[seat.player].title
            )
        choices = (name + numeral for numeral in NUMERALS)
        names[index] = names[index] or next(each for each in choices if each not in names)
    return names


def with_own_name(seats: Sequence[Seat], name: Callable[[], str]) -> tuple[Seat, ...]:
    """A lone human without a name is the profile in use, whose name is asked for only then."""
    is_alone = sum(seat.player == HUMAN for seat in seats) == 1
    return tuple(
        replace(seat, name=name()) if is_alone and seat.player == HUMAN and not seat.name else seat
        for seat in seats
    )


def _face(seat: Seat) -> Character | None:
    """A story can keep a character at any level by giving the seat their name."""
    named = (each for each in CAST.values() if each.name == seat.name)
    return next(named, CAST[seat.player]) if seat.player in CAST else None


def team_title(side: int) -> str:
    return _("Team {letter}").format(letter="ABC"[side])


def role_of(player: Player, view: View, *, brief: bool = False) -> str:
    """Such as "Team A · Level 3: Pilot · Miner", or in brief "Team A · Level 3"."""
    has_teams = len(set(view.sides)) < len(view.sides)
    parts = [team_title(view.sides[player.seat])] if has_teams else []
    if player.seat in view.out:
        parts.append(_("Out of the game"))
    elif player.rival is None:
        parts.append(_("Human"))
    elif brief and (level := RIVALS[player.rival].level):
        parts.append(pgettext("of a rival", "Level {number}").format(number=level))
    else:
        parts.append(RIVALS[player.rival].full_title())
    return " · ".join(parts)


def _own_name(seat: Seat) -> str:
    """One short line, whatever the file says."""
    if (face := _face(seat)) and face.name == seat.name:
        return _(face.name)
    chars = (char if char.isprintable() or char in JOINERS else " " for char in seat.name)
    name = " ".join("".join(chars).split())
    if len(name) > SHOWN_NAME_LIMIT:
        name = name[: SHOWN_NAME_LIMIT - 1] + "…"
    if _runs_leftwards(name) and not _runs_leftwards(_("Human")):
        # Left alone, it would turn round the sentence that it starts, and the figures beside it.
        return f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def _runs_leftwards(text: str) -> bool:
    return any(unicodedata.bidirectional(char) in {"R", "AL"} for char in text)


def _colours(seats: Sequence[Seat]) -> list[int]:
    """Each seat gets its own wish unless an earlier seat has it; the rest get what is left."""
    wishes = [None if seat.colour is None else seat.colour - 1 for seat in seats]
    free = [colour for colour in range(MAX_SEATS) if colour not in wishes]
    return [
        free.pop(0) if wish is None or wish in wishes[:index] else wish
        for index, wish in enumerate(wishes)
    ]
