"""What a game registers with the window: its table, and the words for the shared panels."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject

from ai.coach.reasons import Stake
from app.play.seating import Player
from app.table.closing import Closing, Finish
from app.table.interface import ChanceOutcome, Line, Roll, Standing
from app.table.map_picker import MapPicker
from app.table.table import Table
from app.toolkit.pictures import Picture
from engine.core.events import Event
from engine.core.options import Value
from engine.core.referee import View
from engine.game import Step
from engine.i18n import N_, _


def _last_round(view: View, players: Sequence[Player]) -> str:
    return _("The game ended in round {round}.").format(round=view.round)


@dataclass(frozen=True, kw_only=True)
class GameUi:
    """One game's part of the app. Plain strings are marked for translation.

    Where a function takes `Any` and no comment says otherwise, that is the game's components.
    """

    id: str
    head_start: str = N_("Head start")  # the heading of its column in the new-game dialog
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # options, by name
    map_picker: Callable[[], MapPicker] | None = None  # for the new-game dialog
    lessons: tuple[str, ...] = ()  # file names, in order
    table: Callable[[Sequence[Player], Any, QObject], Table[Any, Any]]
    narrate: Callable[[Sequence[Event], Sequence[Player], Any], list[Line]]
    is_pass: Callable[[Step, Step | None], bool] = lambda _step, _before: False
    """Whether a step ends a turn in which nothing was done, where its events do not show that."""
    goal: Callable[[Any], str]  # these three take the game's view
    standings: Callable[[Any, Sequence[Player]], list[Standing]]
    verdict: Callable[[Any, Sequence[Player]], str] = _last_round
    closing: Callable[[Finish[Any]], Closing] = lambda _finish: Closing()
    stakes: Sequence[Stake] = ()  # what the coach compares between two moves, beside winning
    illustrations: Callable[[Any], Mapping[str, Picture]] = lambda _components: {}
    """By the name that the rules pages use."""
    place: Callable[[str, Any], int] = lambda name, _components: int(name)
    """Reads a place on the board as a lesson names it."""
    luck: Callable[[Event, Any], list[Roll | ChanceOutcome]] | None = (
        None  # for the dice statistics
    )
    rule_fields: Callable[[Any, Mapping[str, Value]], Mapping[str, Any]] = lambda *_given: {}
    """From the components and the options in force, what else fills the rules pages' blanks."""
