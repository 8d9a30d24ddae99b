"""What the players of Time Miners choose, as the balance lab counts it."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.ids import NamedWords
from engine.core.metrics import Agency, Metric, turns_with
from engine.games.time_miners.events import Attacked, Built, Moved, Scored, Shifted, Swapped
from engine.games.time_miners.view import TimeView
from engine.i18n import N_

_SERVICES = {
    "swap": N_("Swapping a goal"),
    "rewind": N_("Rewinding a planetoid"),
    "attack": N_("Attacking a rival"),
}


def ships_in(view: TimeView) -> dict[str, str]:
    return _titles(view.components.vocabulary.kinds)


def goals_in(view: TimeView) -> dict[str, str]:
    return _titles(view.components.vocabulary.goals)


def elements_in(view: TimeView) -> dict[str, str]:
    return _titles(view.components.vocabulary.elements)


def _titles(words: NamedWords) -> dict[str, str]:
    return {name: words.title(number) for number, name in enumerate(words.names)}


def _uses(events: Sequence[Event], view: TimeView) -> Iterator[tuple[int, str]]:
    components, ids = view.components, view.components.vocabulary
    for event in events:
        match event:
            case Built(piece):
                yield piece.owner, f"used_ships.{ids.kinds[components.kind_of[piece.berth]]}"
            case Scored():
                yield event.seat, f"used_goals.{ids.goals[event.goal]}"
            case Swapped():
                yield event.seat, "used_services.swap"
            case Shifted(forward=False):
                yield event.piece.owner, "used_services.rewind"
            case Attacked():
                yield event.attacker, "used_services.attack"


AGENCY = Agency(
    kinds=(
        Metric("used_ships", N_("Ships that the winner built"), parts_in=ships_in),
        Metric("used_goals", N_("Goals that the winner scored"), parts_in=goals_in),
        Metric("used_services", N_("Actions that the winner used"), _SERVICES),
    ),
    uses=_uses,
    turns=partial(turns_with, (Moved, Shifted, Built, Attacked, Swapped)),
    idle=N_(
        "A turn is idle if the player does not fly, shift a planetoid, mine, build, attack or swap."
    ),
)
