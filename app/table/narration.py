"""The words for the events that all games share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.core.events import Event, Resigned, RoundBegan
from engine.i18n import N_, _

NOBODY_LEFT = N_("Nobody else was left in round {round}.")  # a verdict


def common_line(event: RoundBegan | Resigned, players: Sequence[Player]) -> Line:
    if isinstance(event, RoundBegan):
        return Line(_("Round {round}").format(round=event.round), Tone.HEADING)
    return Line(
        _("{name} resigned.").format(name=players[event.seat].name), Tone.DANGER, event.seat
    )


def narrator(
    tell: Callable[[Event, Sequence[Player], Any], Iterable[Line]],
) -> Callable[[Sequence[Event], Sequence[Player], Any], list[Line]]:
    """A `GameUi.narrate`, from a function that tells one of the game's own events."""

    def narrate(events: Sequence[Event], players: Sequence[Player], components: Any) -> list[Line]:
        lines = []
        for event in events:
            if isinstance(event, RoundBegan | Resigned):
                lines.append(common_line(event, players))
            else:
                lines += tell(event, players, components)
        return lines

    return narrate
