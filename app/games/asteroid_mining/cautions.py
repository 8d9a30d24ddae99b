"""The questions that are asked before a move that a player may regret."""

from collections.abc import Collection

from app.games.asteroid_mining.move_words import ALL_MAY_PASS, FINISH_EXPLORING, PASS, deed
from app.games.asteroid_mining.words import dollars, place_name
from app.table.interface import Caution
from engine.games.asteroid_mining.choices import AsteroidMiningChoice, Risk
from engine.games.asteroid_mining.components import carries
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, ngettext

WORTH_ASKING = 5  # dollars that a turn would leave undug


def cautions(
    view: AsteroidMiningView,
    choices: Collection[AsteroidMiningChoice],
    choice: AsteroidMiningChoice,
) -> list[Caution]:
    if choice.verb == Verb.END:
        return _before_ending(view, choices)
    if choice.ship is None or choice.place is None:
        return []
    components = view.components
    ship, name = view.ship(choice.ship), ship_name(components, choice.ship)
    home = 0 if choice.place == components.base else view.asteroids[choice.place].legs_home
    if choice.risk.loses_ship and (choice.fuel or (choice.verb == Verb.STOP and not ship.fuel)):
        if choice.risk == Risk.DRY:
            question = _("Let {ship} run dry?")
            details = _("{ship} would have no fuel, and be lost with all its cargo.")
        else:
            # Translators: to strand a ship is to leave it with too little fuel to get home.
            question = _("Strand {ship}?")
            # Translators: both amounts are such as "2 fuel".
            details = _("{ship} would have {fuel}, and the way home takes {fuel_home}.")
        left = fuel(ship.reach - choice.fuel)
        details = details.format(ship=name, fuel=left, fuel_home=fuel(home))
        if choice.verb in {Verb.DIG, Verb.DEEPER} and carries(components, ship.card, Ore.ENERGITE):
            details += " " + _("Only loading Energite could save the ship.")
        return [
            Caution("warn_costly_moves", question.format(ship=name), details, deed(view, choice))
        ]
    if ship.at_base and ship.reach - choice.fuel < components.dig_fuel + home:
        question = _("Send {ship} with too little fuel to dig?").format(ship=name)
        details = _(
            "The flight, one dig and the way home take {fuel_needed}, and {ship} has {fuel}."
        )
        needed = choice.fuel + components.dig_fuel + home
        details = details.format(fuel_needed=fuel(needed), ship=name, fuel=fuel(ship.fuel))
        return [Caution("warn_costly_moves", question, details, deed(view, choice))]
    return []


def _before_ending(
    view: AsteroidMiningView, choices: Collection[AsteroidMiningChoice]
) -> list[Caution]:
    if view.stage == Stage.EXPLORE:
        if any(view.turn in tile.probed_by for each in view.asteroids for tile in each.tiles):
            return []
        question, details = (
            _("Finish exploring without a probe?"),
            _("You will have no other chance to probe."),
        )
        return [Caution("warn_unused_moves", question, details, _(FINISH_EXPLORING))]
    is_last = not view.playing_after(view.turn)
    if is_last and not view.acted and not view.goal_reached and len(choices) > 1:
        details = _("Everyone else has passed, so the ships would come home for the last time.")
        return [Caution("warn_costly_moves", _("End the game?"), details, _(PASS))]
    for each in choices:
        if each.verb == Verb.DIG and each.risk == Risk.SAFE and each.place is not None:
            worth = view.worth(each.place, each.ship)
            if worth >= WORTH_ASKING:
                place = place_name(view.components, each.place)
                details = _("Your ship at {place} could still earn about {money} there.")
                details = details.format(place=place, money=dollars(worth))
                question = _("End the turn without digging?")
                return [Caution("warn_unused_moves", question, details, _("End turn"))]
    return _before_idling(view, choices) if view.revised and not view.goal_reached else []


def _before_idling(
    view: AsteroidMiningView, choices: Collection[AsteroidMiningChoice]
) -> list[Caution]:
    """Where a ship serves one trip, a turn that starts none loses time."""
    waiting = {ship.card for ship in view.fleet(view.turn) if ship.at_base}
    if any(each.verb == Verb.FLY and each.ship in waiting for each in choices):
        details = _("You have a ship waiting at the base.")
    elif view.actions_left == view.actions and any(each.verb == Verb.HIRE for each in choices):
        details = _("You could hire a ship.")
    else:
        return []
    if not view.acted:
        details += " " + _(ALL_MAY_PASS)
    left = view.actions_left
    question = ngettext("Leave {count} action unused?", "Leave {count} actions unused?", left)
    return [Caution("warn_unused_moves", question.format(count=left), details, _("End turn"))]
