# kernel
"""Where to send each ship, with how much fuel, and whether to dig where it is."""

from dataclasses import dataclass

from ai.games.asteroid_mining.script.outlook import (
    EVERY_ORE,
    Outlook,
    converted_fuel_price,
    fuel_cost,
    pile_worth,
    tile_worth,
)
from ai.search.shortlist import Shortlist, offer
from engine.games.asteroid_mining.flying import NO_WAY, closed_to, legs_between
from engine.games.asteroid_mining.fuel import fuel_on_offer, legs_home, range_of
from engine.games.asteroid_mining.model import Position, at_base
from engine.games.asteroid_mining.moves import LOAD_LIMIT, Verb, flight, fuelling, upon
from engine.games.asteroid_mining.selling import cargo_value
from engine.kernel.seats import NOBODY

HOPELESS = -100.0
WORTH_A_LOOK = 0.5  # dollars; a pile that promises less is not flown to, whatever fuel is to spare
TIDY = 0.02  # the score of flying home with nothing left to do
OTHER_LOAD = 0.8  # the share of its score that a trip has with an unusual load of fuel


@dataclass
class Trip:
    """A flight to a pile and the digs there. The first group of fields is given."""

    place: int = 0
    legs: int = 0
    flights: int = 0
    at_hand: int = 0  # the fuel that costs nothing more
    most: int = 0  # and all that can be had
    dear: float = 0.0
    score: float = 0.0
    fuel: int = 0  # with the way home


def offer_trips(outlook: Outlook, position: Position, card: int, shortlist: Shortlist) -> None:
    if at_base(position, position.ships[card]):
        _offer_launches(outlook, position, card, shortlist)
    else:
        _offer_onward(outlook, position, card, shortlist)


def _offer_launches(outlook: Outlook, position: Position, card: int, shortlist: Shortlist) -> None:
    """Fuel is loaded for the best trip alone, so that a rival does not load by dribs and drabs."""
    ship = position.ships[card]
    closed = closed_to(position, ship.owner)
    trip = Trip()
    best: float = HOPELESS
    needed = 0
    for place in range(position.components.asteroid_count):
        _from_base(position, ship.fuel, 0, place, closed, trip)
        _plan(outlook, position, card, trip)
        if trip.score > best:
            best = trip.score
            needed = trip.fuel
        if trip.fuel > ship.fuel and ship.fuel > trip.legs:
            trip.most = ship.fuel
            _plan(outlook, position, card, trip)
        if trip.score > HOPELESS and trip.fuel <= ship.fuel:
            offer(shortlist, flight(card, place), trip.score)
    if best > 0 and needed > ship.fuel:
        usual = max(needed, _full_tank(outlook, position, card))
        everything = ship.fuel + position.reserve[ship.owner]
        _offer_load(position, card, usual, best, shortlist)
        if usual >= needed + position.components.dig_fuel:
            _offer_load(position, card, needed, best * OTHER_LOAD, shortlist)
        if everything >= usual + position.components.dig_fuel:
            _offer_load(position, card, everything, best * OTHER_LOAD, shortlist)


def _offer_load(
    position: Position, card: int, tank: int, score: float, shortlist: Shortlist
) -> None:
    amount = min(LOAD_LIMIT, tank - position.ships[card].fuel)
    move = fuelling(card, min(amount, fuel_on_offer(position, position.turn)))
    for other in shortlist.moves[: shortlist.count]:
        if other == move:
            return
    offer(shortlist, move, score)


def _full_tank(outlook: Outlook, position: Position, card: int) -> int:
    ship = position.ships[card]
    share = 1.0
    for other in range(position.components.ship_count):
        sister = position.ships[other]
        if other != card and sister.owner == ship.owner and at_base(position, sister):
            share = min(1.0, outlook.weights.tank_share)
    own = share * (ship.fuel + position.reserve[ship.owner])
    wanted = max(own, outlook.weights.tank * outlook.fuel_worth)
    tank = 0
    while tank + 0.5 < wanted and tank < ship.fuel + LOAD_LIMIT:
        tank += 1
    return tank


def _from_base(
    position: Position, aboard: int, sales: int, place: int, closed: int, trip: Trip
) -> None:
    trip.place = place
    trip.legs = legs_between(position, position.components.base, place, closed)
    trip.flights = 1
    trip.at_hand = aboard + position.reserve[position.turn]
    trip.most = (
        aboard + fuel_on_offer(position, position.turn) + sales // position.components.fuel_price
    )
    trip.dear = position.components.fuel_price


def _offer_onward(outlook: Outlook, position: Position, card: int, shortlist: Shortlist) -> None:
    ship = position.ships[card]
    closed = closed_to(position, ship.owner)
    home = legs_between(position, ship.place, position.components.base, closed)
    refuels: bool = not position.rules.revised and home <= range_of(position, ship)
    sales = cargo_value(position, ship)
    trip = Trip()
    converting: float = HOPELESS
    returning: float = HOPELESS
    best: float = HOPELESS
    for place in range(position.components.asteroid_count):
        trip.place = place
        trip.legs = legs_between(position, ship.place, place, closed)
        trip.flights = trip.legs > 0
        trip.at_hand = ship.fuel
        trip.most = range_of(position, ship)
        trip.dear = converted_fuel_price(position)
        _plan(outlook, position, card, trip)
        best = max(best, trip.score)
        if ship.fuel < (trip.legs if trip.legs else position.components.dig_fuel):
            converting = max(converting, trip.score)
        elif trip.score > HOPELESS:
            move = flight(card, place) if trip.legs else upon(Verb.DIG, card)
            offer(shortlist, move, trip.score)
        if refuels and (
            trip.score == HOPELESS or trip.fuel + position.components.dig_fuel > ship.fuel
        ):
            _from_base(position, ship.fuel, sales, place, closed, trip)
            trip.legs += home
            trip.flights = 2
            _plan(outlook, position, card, trip)
            returning = max(returning, trip.score)
    if home <= range_of(position, ship):
        returning = max(returning, TIDY if best <= 0 else HOPELESS)
        if ship.fuel < home:
            converting = max(converting, returning)
        elif returning > HOPELESS:
            offer(shortlist, flight(card, position.components.base), returning)
    if converting > 0:
        offer(shortlist, upon(Verb.CONVERT, card), converting)


def _plan(outlook: Outlook, position: Position, card: int, trip: Trip) -> None:
    """Find how many tiles, in how many digs, pay best. The ship must still get home."""
    trip.score = HOPELESS
    trip.fuel = 0
    if (
        trip.legs >= NO_WAY
        or pile_worth(outlook, trip.place, position.components.holds[card]) < WORTH_A_LOOK
    ):
        return
    weights = outlook.weights
    ship = position.ships[card]
    home = legs_home(position, trip.place)
    spared = outlook.fuel_worth * (
        home - weights.homeward * (home - legs_home(position, ship.place))
    )
    left = pile_worth(outlook, trip.place, EVERY_ORE)
    gain = 0.0
    dig_fuel = position.components.dig_fuel
    dig_tiles = position.components.dig_tiles
    for index in range(position.asteroids[trip.place].count):
        gain += tile_worth(outlook, position, trip.place, index, position.components.holds[card])
        left -= tile_worth(outlook, position, trip.place, index, EVERY_ORE)
        for digs in range(1, min(position.rules.actions, index // dig_tiles + 1) + 1):
            fuel = trip.legs + home + dig_fuel * (digs + max(0, index + 1 - dig_tiles * digs))
            if fuel > trip.most or gain < WORTH_A_LOOK:
                continue
            net = gain + spared - fuel_cost(outlook, fuel, trip.at_hand, trip.dear)
            actions = trip.flights + digs
            if net > 0:
                net *= gain / (gain + weights.leftovers * max(0.0, left))
                if position.actions + actions > position.rules.actions:
                    net *= weights.delay * _contest(outlook, position, trip.place)
            score = net / (actions + weights.overhead)
            if score > trip.score:
                trip.score = score
                trip.fuel = fuel


def _contest(outlook: Outlook, position: Position, place: int) -> float:
    for ship in position.ships[: position.components.ship_count]:
        if ship.place == place and ship.owner != NOBODY and ship.owner != position.turn:
            return outlook.weights.contest
    return 1.0
