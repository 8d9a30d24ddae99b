"""Who sits at the table, as players read it."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from ai.rivals.kinds import BALANCED, RIVALS, STYLES
from engine.core.referee import View
from engine.files.record import HUMAN, Seat
from engine.i18n import N_, _
from engine.kernel.seats import MAX_SEATS

SHOWN_NAME_LIMIT = 24
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # part of Persian spelling, and of emoji
DEFAULT_RIVAL = "level2"
COMPUTER_NAMES = (N_("Ceres"), N_("Vesta"), N_("Pallas"), N_("Juno"), N_("Hygiea"), N_("Psyche"))
"""By seat. They are large asteroids."""


@dataclass(frozen=True)
class Player:
    seat: int
    name: str
    colour: int  # from 0, and different for each seat
    rival: str | None  # None for a human


def players_of(seats: Sequence[Seat]) -> tuple[Player, ...]:
    return tuple(
        Player(index, _name(index, seat), colour, None if seat.player == HUMAN else seat.player)
        for index, (seat, colour) in enumerate(zip(seats, _colours(seats), strict=True))
    )


def default_name(index: int, player: str) -> str:
    if player == HUMAN:
        return _("Player {number}").format(number=index + 1)
    return _(COMPUTER_NAMES[index])


def team_title(side: int) -> str:
    return _("Team {letter}").format(letter="ABC"[side])


def role_of(player: Player, view: View) -> str:
    """Such as "Team A · Level 3: Pilot · Miner"."""
    has_teams = len(set(view.sides)) < len(view.sides)
    parts = [team_title(view.sides[player.seat])] if has_teams else []
    if player.seat in view.out:
        parts.append(_("Out of the game"))
    elif player.rival is None:
        parts.append(_("Human"))
    else:
        kind = RIVALS[player.rival]
        parts.append(_(kind.title))
        if kind.style != BALANCED:
            parts.append(_(STYLES[kind.style]))
    return " · ".join(parts)


def _name(index: int, seat: Seat) -> str:
    """One short line, whatever the file says."""
    chars = (char if char.isprintable() or char in JOINERS else " " for char in seat.name)
    name = " ".join("".join(chars).split())
    if len(name) > SHOWN_NAME_LIMIT:
        name = name[: SHOWN_NAME_LIMIT - 1] + "…"
    if _runs_leftwards(name) and not _runs_leftwards(_("Human")):
        # Left alone, it would turn round the sentence that it starts, and the figures beside it.
        return f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name or default_name(index, seat.player)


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
