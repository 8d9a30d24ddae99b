"""Guidance for the human in turn: where the game stands, and what to do."""

from collections.abc import Collection, Sequence

from app.games.asteroid_mining.click_targets import PROBE, ship_at
from app.games.asteroid_mining.move_words import ALL_MAY_PASS
from app.games.asteroid_mining.orders import Order
from app.games.asteroid_mining.words import dollars, marker_rule
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.layout import Status, Way
from engine.games.asteroid_mining.model import BEFORE_MINING, Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, ngettext, pgettext

FIRST_ROUNDS, LAST_ROUNDS = 2, 3


def status(view: AsteroidMiningView, players: Sequence[Player]) -> Status:
    if view.result:
        return Status(_("The game is over"))
    if view.stage not in BEFORE_MINING:
        # Translators: one of the two or three actions of a turn. At most 10 letters in all.
        steps = tuple(_("Action {number}").format(number=n + 1) for n in range(view.actions))
        done = view.actions - view.actions_left - bool(view.dig)
        step = done if done < view.actions else None
        notes = end_warnings(view) or (*_turn_order(view, players), *_introduction(view))
        return Status(_("Mining, round {round}").format(round=view.round), steps, step, notes)
    phases = (
        # Translators: these three stand side by side. At most 10 letters each.
        pgettext("phase of Asteroid Mining", "Explore"),
        pgettext("phase of Asteroid Mining", "Hire"),
        pgettext("phase of Asteroid Mining", "Mine"),
    )
    if view.stage == Stage.EXPLORE:
        note = _("You keep the fuel that is left, and get another {fuel} for mining.")
        note = note.format(fuel=fuel(view.components.mining_fuel))
        heading = pgettext("phase of Asteroid Mining", "Exploring")
        return Status(heading, phases, 0, (Line(note, Tone.QUIET),))
    return Status(_("Hiring ships"), phases, 1, (Line(hiring_note(view), Tone.QUIET),))


def hiring_note(view: AsteroidMiningView) -> str:
    if view.stage == Stage.LAST_CALL:
        return _("Last call: nobody may pass.")
    if view.reshuffled:
        return _("If all pass again, everyone must hire.")
    return _("If all pass, new ships are dealt.")


def _turn_order(view: AsteroidMiningView, players: Sequence[Player]) -> tuple[Line, ...]:
    """It needs saying if a lot has changed it, and in a race, where the last word counts."""
    if view.order[0] == 0 and not view.goal:
        return ()
    last = [seat for seat in view.order if seat not in view.out][-1]
    return (
        Line(_("{name} plays last in each round.").format(name=players[last].name), Tone.QUIET),
    )


def _introduction(view: AsteroidMiningView) -> tuple[Line, ...]:
    """Each note comes when it would puzzle a newcomer, and then makes room for the log."""
    fleet = view.fleet(view.turn)
    if view.round <= FIRST_ROUNDS and not all(ship.at_base for ship in fleet):
        return (Line(marker_rule(view.fee), Tone.QUIET),)
    if view.round > 1 or view.actions_left < view.actions or not view.components.extra_money:
        return ()
    text = _("Each player starts with {money} more than the one before.")
    return (Line(text.format(money=dollars(view.components.extra_money)), Tone.QUIET),)


def end_warnings(view: AsteroidMiningView) -> tuple[Line, ...]:
    if view.goal_reached:
        return (Line(_("The goal is reached, so the game ends with this round."), Tone.WARNING),)
    notes = []
    if view.round == view.last_quiet_round:
        notes.append(_("The game ends with this round unless a dig finds something."))
    if view.round > view.round_limit - LAST_ROUNDS:
        notes.append(_("Round {round} is the last.").format(round=view.round_limit))
    earlier = view.order[: view.order.index(view.turn)]
    if not view.acted and any(seat not in view.out for seat in earlier):
        notes.append(_(ALL_MAY_PASS))
    return tuple(Line(note, Tone.WARNING) for note in notes)


def prompt(view: AsteroidMiningView, orders: Collection[Order], picked: Way) -> str:
    verbs = {order.choice.verb for order in orders}
    if view.stage == Stage.EXPLORE:
        if Verb.PROBE in verbs:
            text = _("Choose an asteroid to probe it for {fuel}, or finish exploring.")
            return text.format(fuel=fuel(view.components.probe_fuel))
        return _("You can probe no more. Finish exploring.")
    if view.stage == Stage.LAST_CALL:
        return _("Choose a ship on offer to hire it.")
    if view.stage == Stage.HIRE:
        if Verb.HIRE in verbs:
            return _("Choose a ship on offer to hire it, or pass.")
        return _("You can afford no ship on offer, so pass.")
    if picked == (PROBE,):
        text = _("Choose an asteroid to probe it for {fuel}.")
        return text.format(fuel=fuel(view.components.probe_fuel))
    if picked and (found := ship_at(picked[0])):
        text = _("Choose a lit place to fly {ship} there.")
        return text.format(ship=ship_name(view.components, found[0]))
    return _dig_prompt(orders) if view.dig else _mining_prompt(view, orders)


def menu_heading(orders: Collection[Order]) -> str:
    """For the tooltip of a place where a click opens a menu of these."""
    if len({order.choice.ship for order in orders}) > 1:
        return _("A menu lets you choose the ship")
    if any(order.loads_fuel or order.choice.verb == Verb.FUEL for order in orders):
        return _("A menu lets you choose how much fuel to load")
    return _("A menu lets you dig on, or save fuel with a new dig")


def _dig_prompt(orders: Collection[Order]) -> str:
    verbs = {order.choice.verb for order in orders}
    if Verb.DEEPER not in verbs:
        return _("Convert Energite to dig on, or stop.")
    if Verb.FLY in verbs:
        return _("Choose a tile to dig down to it, or a lit place to stop and fly there.")
    return _("Choose a tile to dig down to it, or stop.")


def _mining_prompt(view: AsteroidMiningView, orders: Collection[Order]) -> str:
    verbs = {order.choice.verb for order in orders}
    if not view.actions_left:
        return _("Your actions are used up. End the turn.")
    if Verb.DIG in verbs:
        text = _("Choose a tile to dig down to it, or a lit place to fly there.")
    elif any(order.loads_fuel for order in orders):
        text = _("Choose an asteroid to fuel a ship and send it there.")
    elif Verb.FLY in verbs:
        text = _("Choose a lit place to fly there.")
    elif Verb.FUEL in verbs:
        text = _("Load fuel with the buttons on a ship's card.")
    elif verbs >= {Verb.HIRE, Verb.PROBE}:
        text = _("Hire a ship, or choose Probe to look into a pile.")
    elif Verb.HIRE in verbs:
        text = _("Choose a ship on offer to hire it.")
    else:
        return _("You have nothing to fly or dig with. End the turn.")
    left = ngettext("{count} action left.", "{count} actions left.", view.actions_left)
    return f"{text} {left.format(count=view.actions_left)}"
