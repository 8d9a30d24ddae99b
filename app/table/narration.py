"""The log's lines for the events that all games share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.core.events import Event, Resigned, RoundBegan
from engine.i18n import _


def narrator(
    tell: Callable[[Event, Sequence[Player], Any], Iterable[Line]],
) -> Callable[[Sequence[Event], Sequence[Player], Any], list[Line]]:
    """A `GameUi.narrate`, from a function that tells one of the game's own events."""

    def narrate(events: Sequence[Event], players: Sequence[Player], components: Any) -> list[Line]:
        lines = []
        for event in events:
            match event:
                case RoundBegan(number):
                    lines.append(Line(_("Round {round}").format(round=number), Tone.HEADING))
                case Resigned(seat):
                    text = _("{name} resigned.").format(name=players[seat].name)
                    lines.append(Line(text, Tone.DANGER, seat))
                case _:
                    lines += tell(event, players, components)
        return lines

    return narrate
