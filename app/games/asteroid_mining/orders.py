"""Orders: the moves that one click stands for, which the table then makes one after another."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from app.games.asteroid_mining.click_targets import tile_place
from app.games.asteroid_mining.move_bindings import at_any_time, binding_of
from app.games.asteroid_mining.move_words import RISKS, SLIGHT, costs, earnings
from app.games.asteroid_mining.words import dollars, place_name
from app.table.interface import Line, Tone
from app.table.layout import Button, MoveBinding
from engine.core.notation import word
from engine.games.asteroid_mining.choices import AsteroidMiningChoice, risk_of
from engine.games.asteroid_mining.components import fuel_to_dig
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, ngettext

Choices = Collection[AsteroidMiningChoice]


@dataclass(frozen=True)
class Order:
    moves: tuple[str, ...]
    choice: AsteroidMiningChoice  # the move that the others prepare or carry on
    binding: MoveBinding
    loads_fuel: bool = False

    @property
    def key(self) -> str:
        """For an order of one move, it is that move."""
        return "; ".join(self.moves)


def orders_of(view: AsteroidMiningView, choices: Choices, colour: int) -> list[Order]:
    """Each legal move by itself, and the longer orders. None of those risks a ship."""
    orders = []
    for choice in choices:
        orders.append(Order((choice.move,), choice, binding_of(view, choice, colour)))
        if choice.verb in {Verb.DIG, Verb.DEEPER}:
            orders += _digs(view, choice)
        elif choice.verb == Verb.STOP:
            orders += _after_stopping(view, choice, choices, colour)
        elif choice.verb == Verb.FUEL:
            for flight in choice.then:
                orders += _trips(view, flight, choices, colour)
    return orders


def _names(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> dict[str, str]:
    return {
        "ship": ship_name(view.components, choice.ship or 0),
        "place": place_name(view.components, choice.place or 0),
    }


def _digs(view: AsteroidMiningView, first: AsteroidMiningChoice) -> Iterator[Order]:
    """Down to each tile that the fuel allows. The dig stays open, in case the player wants more."""
    components, ship = view.components, view.ship(first.ship or 0)
    drawn = view.dig.drawn if view.dig else 0
    left = view.dig.left if view.dig else len(view.asteroids[ship.place].tiles)
    for depth in range(2, left + 1):
        burnt = fuel_to_dig(components, drawn + depth) - fuel_to_dig(components, drawn)
        risk = risk_of(ship.fuel - burnt, ship.reach - burnt, ship.legs_home)
        if burnt > ship.fuel or risk.loses_ship:
            return
        text = ngettext(
            "Dig {count} tile at {place} with {ship}",
            "Dig {count} tiles at {place} with {ship}",
            depth,
        )
        if view.dig:
            text = ngettext(
                "Dig {count} more tile at {place} with {ship}, for {fuel}",
                "Dig {count} more tiles at {place} with {ship}, for {fuel}",
                depth,
            )
        worth = Line(earnings(view, ship.card, ship.place, depth))
        binding = MoveBinding(
            text.format(count=depth, fuel=fuel(burnt), **_names(view, first)),
            at_any_time(view, ship.card, tile_place(ship.place, depth)),
            tone=RISKS[risk][1] if risk in RISKS else Tone.GOOD,
            details=(worth, *costs(burnt, risk, action=first.action)),
        )
        moves = first.move, *[word(Verb.DEEPER)] * (depth - 1)
        yield Order(moves, replace(first, fuel=burnt, risk=risk), binding)


def _after_stopping(
    view: AsteroidMiningView, stop: AsteroidMiningChoice, choices: Choices, colour: int
) -> Iterator[Order]:
    """Whoever takes the next action means to stop. One who probes may yet want to dig on."""
    stopped = replace(view, stage=Stage.MINE, dig=None)
    deeper = next((each for each in choices if each.verb == Verb.DEEPER), None)
    for order in orders_of(stopped, stop.then, colour):
        choice, binding = order.choice, order.binding
        if choice.verb == Verb.END and not view.actions_left:
            button = Button(_("Stop and end turn"), main=True)
            binding = replace(binding, deed=_("Stop digging, and end the turn"), button=button)
        elif choice.verb not in {Verb.FLY, Verb.DIG, Verb.HIRE} or choice.risk.loses_ship:
            continue
        elif choice.verb == Verb.DIG and choice.ship == stop.ship:
            if deeper and not _saves_fuel(view, len(order.moves)):
                continue
            text = ngettext(
                "Start a new dig of {count} tile at {place} with {ship}, for {fuel} and an action",
                "Start a new dig of {count} tiles at {place} with {ship}, for {fuel} and an action",
                len(order.moves),
            )
            deed = text.format(
                count=len(order.moves), fuel=fuel(choice.fuel), **_names(view, choice)
            )
            but_costs = tuple(line for line in binding.details if line.tone is not Tone.QUIET)
            binding = replace(binding, deed=deed, details=but_costs)
        else:
            note = Line(_("This stops the dig that is under way."), Tone.QUIET)
            binding = replace(binding, details=(*binding.details, note))
        yield replace(order, moves=(stop.move, *order.moves), binding=binding)


def _saves_fuel(view: AsteroidMiningView, depth: int) -> bool:
    """Whether a new dig of so many tiles is cheaper than going on with the one under way."""
    assert view.dig
    components, drawn = view.components, view.dig.drawn
    going_on = fuel_to_dig(components, drawn + depth) - fuel_to_dig(components, drawn)
    return fuel_to_dig(components, depth) < going_on


def _trips(
    view: AsteroidMiningView, flight: AsteroidMiningChoice, choices: Choices, colour: int
) -> Iterator[Order]:
    """A ship that lacks the fuel for a trip loads just what it needs for a dig of some depth."""
    components, ship, place = view.components, view.ship(flight.ship or 0), flight.place or 0
    lacking = flight.fuel + view.asteroids[place].legs_home - ship.fuel
    if lacking + components.dig_fuel <= 0:
        return
    loads = {it.amount: it for it in choices if it.verb == Verb.FUEL and it.ship == ship.card}
    binding = binding_of(view, flight, colour)
    for burnt, depth in _depths(view, ship.card, place).items():
        if load := loads.get(lacking + burnt):
            deed = _trip_text(depth, buys=load.money > 0).format(
                **_names(view, flight),
                fuel=fuel(load.amount),
                count=depth,
                money=dollars(view.worth(place, ship.card, depth)),
                price=dollars(load.money),
            )
            note = Line(_("That is the fuel to get there, to dig and to get home."))
            trip = replace(binding, deed=deed, details=(note,))
            yield Order((load.move, flight.move), flight, trip, loads_fuel=True)


def _depths(view: AsteroidMiningView, card: int, place: int) -> dict[int, int]:
    """By their price in fuel: the cheapest dig, and each deeper one that ends on a useful tile."""
    depths = {}
    for depth, tile in enumerate(view.asteroids[place].tiles, 1):
        if depth <= view.components.dig_tiles or view.tile_worth(tile, card) >= SLIGHT:
            depths[fuel_to_dig(view.components, depth)] = depth
    return depths


def _trip_text(depth: int, *, buys: bool) -> str:
    if buys:
        # Translators: the fuel is enough to dig {count} tiles there. {price} is such as "$2".
        return ngettext(
            "Load {fuel} for {price} and send {ship} to {place}: {count} tile, worth about {money}",
            "Load {fuel} for {price} and send {ship} to {place}: "
            "{count} tiles, worth about {money}",
            depth,
        )
    # Translators: the fuel is enough to dig {count} tiles there.
    return ngettext(
        "Load {fuel} and send {ship} to {place}: {count} tile, worth about {money}",
        "Load {fuel} and send {ship} to {place}: {count} tiles, worth about {money}",
        depth,
    )
