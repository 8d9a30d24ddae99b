"""Which move gets the big button, and a guard for the key that presses it."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction

from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.model import Stage
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView

Choices = Mapping[str, MiningGameChoice]
BUSINESS = (Verb.STUDY, Verb.BUY, Verb.RENEW, Verb.CLAIM, Verb.CONTRACT)


def business_among(choices: Choices) -> MiningGameChoice | None:
    """The player's own equipment comes before the contractor."""
    return next((each for verb in BUSINESS for each in choices.values() if each.verb is verb), None)


def main_move(view: MiningGameView, choices: Choices) -> MiningGameChoice | None:
    """What the player most likely wants. After a roll, there may be no such move."""
    business = business_among(choices)
    if view.stage is Stage.MOVE:
        stops = sorted(choices.values(), key=lambda each: each.arrival is not Arrival.HOME)
        return next((each for each in stops if _is_destination(view, each)), None)
    if view.stage is Stage.FAILED:
        return choices["reroll"]
    if business and (view.stage is Stage.BUSINESS or not _was_declined(view, business)):
        return business
    if "announce" in choices and view.lead_of(view.turn) > 0:
        return choices["announce"]
    return choices.get("roll") or choices["end"]


def _is_destination(view: MiningGameView, stop: MiningGameChoice) -> bool:
    """A win, the buyer of the Product, or the office for a player without a permit."""
    renews = stop.arrival is Arrival.BUSINESS and stop.space == view.components.office
    return view.turn in stop.winners or stop.arrival is Arrival.SALE or renews


def _was_declined(view: MiningGameView, business: MiningGameChoice) -> bool:
    """As a turn starts, business that cannot fail is on offer only if it was passed over."""
    is_hiring = business.verb is Verb.CONTRACT and view.rules.contractor_on_call
    return business.verb is Verb.BUY or is_hiring


class KeyWatch(QObject):
    """Tells an action's key from a click on its button: `pressed` holds while the key acts."""

    def __init__(self, action: QAction) -> None:
        super().__init__(action)
        self.pressed = False
        action.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Shortcut or not isinstance(watched, QAction):
            return False
        self.pressed = True
        watched.trigger()
        self.pressed = False
        return True
