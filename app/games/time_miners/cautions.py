"""The questions that the table asks before a wasteful move."""

from collections.abc import Collection, Iterator

from app.games.time_miners.consequences import (
    goal_changes,
    is_armed,
    is_by,
    ship_in_hand,
    unused_ships,
)
from app.games.time_miners.goal_words import goal_names
from app.games.time_miners.move_details import prospects, ships_left
from app.games.time_miners.words import ship_name
from app.table.interface import Caution
from engine.core.referee import Choice
from engine.games.time_miners.choices import Attack, End, Flight, Order, Swap
from engine.games.time_miners.components import Components
from engine.games.time_miners.view import ShipView, TimeView
from engine.i18n import _, pgettext


def cautions(view: TimeView, choice: Choice, choices: Collection[Choice]) -> Iterator[Caution]:
    components, ship = view.components, ship_in_hand(view, choices)
    # Translators: to make the move in spite of a warning.
    go_on = pgettext("button", "Go on")
    if isinstance(choice, End | Swap):
        yield from _ending(view, choice, choices)
    elif ship and not is_by(ship, choice) and not _gathers(components, ship, choice):
        details = _(
            "Ships take their turns one at a time. {ship} has just moved, and will lose its action."
        ).format(ship=ship_name(components, ship.piece))
        yield Caution("warn_unused_moves", _("Skip that ship's action?"), details, go_on)
    if isinstance(choice, Attack) and not choice.defender_worst:
        details = " ".join(line.text for line in prospects(view, choice))
        attack = pgettext("button", "Attack")
        yield Caution("warn_costly_moves", _("Attack in vain?"), details, attack)
    if isinstance(choice, Order) and not isinstance(choice, Flight):
        broken = [change.goal for change in goal_changes(view, choice) if change.breaks]
        if broken:
            details = _("You would score {goals} by ending your turn now, but not after this move.")
            details = details.format(goals=goal_names(components, broken))
            yield Caution("warn_costly_moves", _("Give up a goal?"), details, go_on)


def _gathers(components: Components, idle: ShipView, choice: Choice) -> bool:
    """A ship that waits for a friend can still join its attack."""
    return (
        isinstance(choice, Flight)
        and choice.effect.route[-1] == idle.point
        and is_armed(components, idle)
    )


def _ending(view: TimeView, choice: End | Swap, choices: Collection[Choice]) -> Iterator[Caution]:
    holdings = view.players[view.turn]
    goals = len(holdings.scored) + sum(card.met for card in holdings.hand)
    if (unused := unused_ships(view, choices)) and goals < view.components.points_to_win:
        question = (
            _("End your turn?")
            if isinstance(choice, End)
            else _("A swap ends your turn. Swap now?")
        )
        yield Caution("warn_unused_moves", question, ships_left(unused), _("End turn"))
