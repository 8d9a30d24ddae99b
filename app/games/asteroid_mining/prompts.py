"""Guidance for the human in turn: where the game stands, what to do, and why a click fails."""

from collections.abc import Collection, Sequence

from app.games.asteroid_mining.click_targets import DECK, LOADS, ODDS, PROBE, ShipPart, ship_at
from app.games.asteroid_mining.move_bindings import sole_flier
from app.games.asteroid_mining.words import dollars, place_name, ship_name, ships, tiles
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.layout import Status, Way
from engine.games.asteroid_mining.choices import AsteroidMiningChoice
from engine.games.asteroid_mining.model import BEFORE_MINING, Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, ngettext

LAST_ROUNDS = 3


def status(view: AsteroidMiningView, players: Sequence[Player]) -> Status:
    if view.result:
        return Status(_("The game is over"))
    if view.stage not in BEFORE_MINING:
        steps = tuple(_("Action {number}").format(number=n + 1) for n in range(view.actions))
        step = view.actions - view.actions_left - bool(view.dig)
        notes = _warnings(view) or (*_turn_order(view, players), *_extra_money(view))
        return Status(_("Mining, round {round}").format(round=view.round), steps, step, notes)
    phases = _("Explore"), _("Hire"), _("Mine")
    if view.stage == Stage.EXPLORE:
        note = _("Fuel that is left is kept, and mining brings {fuel} more.")
        return Status(
            _("Exploring"),
            phases,
            0,
            (Line(note.format(fuel=view.components.mining_fuel), Tone.QUIET),),
        )
    if view.stage == Stage.LAST_CALL:
        note = _("Last call: nobody may pass.")
    elif view.reshuffled:
        note = _("If all pass again, everyone must hire.")
    else:
        note = _("If all pass, new ships are dealt.")
    return Status(_("Hiring ships"), phases, 1, (Line(note, Tone.QUIET),))


def _turn_order(view: AsteroidMiningView, players: Sequence[Player]) -> tuple[Line, ...]:
    """It needs saying if a lot has changed it, and in a race, where the last word counts."""
    if view.order[0] == 0 and not view.goal:
        return ()
    last = [seat for seat in view.order if seat not in view.out][-1]
    return (
        Line(_("{name} plays last in each round.").format(name=players[last].name), Tone.QUIET),
    )


def _extra_money(view: AsteroidMiningView) -> tuple[Line, ...]:
    if view.round > 1 or not view.components.extra_money:
        return ()
    text = _("Each player starts with {money} more than the one before.")
    return (Line(text.format(money=dollars(view.components.extra_money)), Tone.QUIET),)


def _warnings(view: AsteroidMiningView) -> tuple[Line, ...]:
    if view.goal_reached:
        return (Line(_("The goal is reached, so the game ends with this round."), Tone.WARNING),)
    notes = []
    if view.round == view.last_quiet_round:
        notes.append(_("The game ends with this round unless a dig finds something."))
    if view.round > view.round_limit - LAST_ROUNDS:
        notes.append(_("Round {round} is the last.").format(round=view.round_limit))
    earlier = view.order[: view.order.index(view.turn)]
    if not view.acted and any(seat not in view.out for seat in earlier):
        notes.append(_("If everyone passes in this round, the game ends."))
    return tuple(Line(note, Tone.WARNING) for note in notes)


def prompt(view: AsteroidMiningView, choices: Collection[AsteroidMiningChoice], picked: Way) -> str:
    verbs = {choice.verb for choice in choices}
    if view.dig:
        if verbs == {Verb.STOP}:
            return _("The ship has too little fuel to dig on. Stop digging.")
        if Verb.DEEPER not in verbs:
            return _("Convert Energite to dig on, or stop.")
        text = _("Click {place} for the next tile, or stop. {tiles} to go.")
        place = view.ship(view.dig.ship).place
        return text.format(place=place_name(view.components, place), tiles=tiles(view.dig.left))
    if view.stage == Stage.EXPLORE:
        if Verb.PROBE in verbs:
            text = _("Click an asteroid to probe it for {fuel} fuel, or finish exploring.")
            return text.format(fuel=view.components.probe_fuel)
        return _("You can probe no more. Finish exploring.")
    if view.stage == Stage.LAST_CALL:
        return _("Click a ship on the right to hire it.")
    if view.stage == Stage.HIRE:
        if Verb.HIRE in verbs:
            return _("Click a ship on the right to hire it, or pass.")
        return _("You can afford no ship on offer, so pass.")
    if picked == (PROBE,):
        text = _("Click an asteroid to probe it for {fuel} fuel.")
        return text.format(fuel=view.components.probe_fuel)
    if picked and (found := ship_at(picked[0])):
        text = _("Click a lit place to fly {ship} there.")
        return text.format(ship=ship_name(view.components, found[0]))
    return _mining_prompt(view, verbs, sole_flier(choices))


def _mining_prompt(view: AsteroidMiningView, verbs: set[Verb], flier: int | None) -> str:
    if not view.actions_left:
        return _("Your actions are used up. End the turn.")
    if flier is not None and Verb.DIG in verbs:
        text = _("Click {place} to dig, or another lit place to fly there.")
        text = text.format(place=place_name(view.components, view.ship(flier).place))
    elif flier is not None:
        text = _("Click a lit place to fly {ship} there.")
        text = text.format(ship=ship_name(view.components, flier))
    elif Verb.DIG in verbs:
        text = _("Click your ship's asteroid to dig, or a ship to fly it.")
    elif Verb.FLY in verbs:
        text = _("Click one of your ships, then where it should fly.")
    elif Verb.FUEL in verbs:
        text = _("Load fuel with the buttons on a ship's card.")
    elif verbs >= {Verb.HIRE, Verb.PROBE}:
        text = _("Hire a ship on the right, or click Probe to look into a pile.")
    elif Verb.HIRE in verbs:
        text = _("Hire a ship on the right.")
    else:
        return _("You have nothing to fly or dig with. End the turn.")
    left = ngettext("{count} action left.", "{count} actions left.", view.actions_left)
    return f"{text} {left.format(count=view.actions_left)}"


def why_not(view: AsteroidMiningView, picked: Way, place: int) -> str:
    if view.dig:
        return _("Finish this dig first.") if not ship_at(place) else _why_not_ship(view, place)
    if place in {DECK, ODDS}:
        return ""
    if found := ship_at(place):
        return (
            _why_not_hire(view, found[0]) if found[0] in view.market else _why_not_ship(view, place)
        )
    if view.stage == Stage.EXPLORE or PROBE in {place, *picked}:
        return _why_not_probe(view, place)
    if view.stage != Stage.MINE:
        return _("Exploring is over. Hire a ship on the right.")
    if not view.actions_left:
        return _("Your actions are used up.")
    if place in view.closed:
        return _("A rival's ship has that asteroid.")
    here = [ship for ship in view.fleet(view.turn) if ship.place == place != view.components.base]
    if picked and (found := ship_at(picked[0])) and view.ship(found[0]).place != place:
        return _out_of_range(view, found[0])
    if here and not picked:
        return _why_not_dig(view, place)
    return "" if picked else _why_not_fly(view, place)


def _why_not_probe(view: AsteroidMiningView, place: int) -> str:
    if place == view.components.base:
        return ""
    if view.reserve[view.turn] < view.components.probe_fuel:
        return _("You have too little fuel for a probe.")
    if not view.actions_left and not view.free_probes:
        return _("Your actions are used up.")
    return (
        _("You have seen every tile.") if place == PROBE else _("You have seen every tile there.")
    )


def _why_not_fly(view: AsteroidMiningView, place: int) -> str:
    fleet = view.fleet(view.turn)
    if not fleet:
        return _("Hire a ship first, or click Probe.") if view.revised else _("You have no ship.")
    fuelled = [ship for ship in fleet if ship.fuel]
    if not fuelled:
        return _("Load fuel first, with the buttons on a ship's card.")
    if all(ship.place == place for ship in fuelled):
        return ""
    if len(fuelled) == 1:
        return _out_of_range(view, fuelled[0].card)
    return _("First click the ship that should fly there.")


def _out_of_range(view: AsteroidMiningView, card: int) -> str:
    return _("{ship} cannot get there on its fuel.").format(ship=ship_name(view.components, card))


def _why_not_hire(view: AsteroidMiningView, card: int) -> str:
    if len(view.fleet(view.turn)) == view.components.fleet_limit:
        return _("You have {ships} already.").format(ships=ships(view.components.fleet_limit))
    if view.money[view.turn] < view.components.hire_prices[card]:
        return _("You have only {money}.").format(money=dollars(view.money[view.turn]))
    return "" if view.actions_left else _("Your actions are used up.")


def _why_not_dig(view: AsteroidMiningView, place: int) -> str:
    if not view.asteroids[place].tiles:
        return _("No tile is left there.")
    return _("Digging takes {fuel} fuel.").format(fuel=view.components.dig_fuel)


def _why_not_ship(view: AsteroidMiningView, place: int) -> str:
    card, kind = ship_at(place) or (0, ShipPart.TOKEN)
    if card in view.market or view.stage in BEFORE_MINING:
        return ""
    ship = view.ship(card)
    if ship.owner != view.turn:
        return _("That ship is a rival's.")
    if view.dig:
        return _("Finish this dig first.")
    if kind == ShipPart.ALL:
        return _("Your reserve is empty.")
    if kind in {*LOADS, ShipPart.MORE}:
        return _("Your reserve and your money do not stretch so far.")
    if not view.actions_left:
        return _("Your actions are used up.")
    return "" if ship.fuel else _("Load fuel first, with the buttons on the ship's card.")
