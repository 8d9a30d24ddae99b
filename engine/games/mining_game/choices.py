"""The legal moves, with their routes, odds and prices."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction

from engine.core.referee import Choice
from engine.games.mining_game.business import income_of, is_sure, least_roll, sells_at
from engine.games.mining_game.components import MUSEUM, SIDES
from engine.games.mining_game.deck import draws_at
from engine.games.mining_game.ending import finish, is_admitted, points_of
from engine.games.mining_game.legality import has_business
from engine.games.mining_game.model import NO_PRODUCT, Ending, Position, Stage, pay
from engine.games.mining_game.movement import is_homecoming, route_to
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.turn import failed_verb
from engine.kernel.bits import members
from engine.kernel.moves import second_of, verb_of
from engine.kernel.native import assign


class Arrival(Enum):
    """What stopping on a space brings."""

    NOTHING = auto()
    BUSINESS = auto()
    SALE = auto()
    EVENT = auto()
    HOME = auto()


@dataclass(frozen=True)
class MiningGameChoice(Choice):
    verb: Verb
    space: int  # where the player will then stand
    route: tuple[int, ...] = ()
    arrival: Arrival = Arrival.NOTHING
    chance: float | None = None  # that a try succeeds
    least_roll: int | None = None  # that the try needs, unless it needs no roll
    price: int = 0
    points_spent: int = 0  # that the price takes from the savings
    income: int = 0  # of the sale, or of the Product that a claim would give
    opens_museum: bool = False  # the sale earns the player a place in the race
    winners: tuple[int, ...] = ()  # if the move ends the game


def chance_of(least: int) -> Fraction:
    """That a die shows so much or more."""
    return Fraction(SIDES - least + 1, SIDES)


def describe(position: Position, move: int) -> MiningGameChoice:
    components, player = position.components, position.players[position.turn]
    verb, text = Verb(verb_of(move)), components.notation.spell(move)
    if verb is Verb.GO:
        return _stop(position, text, second_of(move))
    choice = MiningGameChoice(text, verb, player.space)
    if verb is Verb.BUY:
        price = components.equipment_price
        return replace(choice, price=price, points_spent=_points_spent(position))
    rerolls_try = verb is Verb.REROLL and position.stage == Stage.FAILED
    tried = failed_verb(position) if rerolls_try else verb
    if tried in {Verb.CLAIM, Verb.CONTRACT}:
        choice = replace(choice, income=income_of(components, player.space, tried == Verb.CONTRACT))
    if tried in {Verb.CLAIM, Verb.CONTRACT, Verb.STUDY, Verb.RENEW}:
        if not rerolls_try and is_sure(position, player, verb):
            return replace(choice, chance=1.0)
        least = least_roll(components, player.space)
        choice = replace(choice, chance=float(chance_of(least)), least_roll=least)
    return choice


def _stop(position: Position, text: str, space: int) -> MiningGameChoice:
    player = position.players[position.turn]
    route = route_to(position, player.space, space)
    if is_homecoming(position, player.space, space):
        return MiningGameChoice(
            text, Verb.GO, space, route, Arrival.HOME, winners=_winners(position)
        )
    if sells_at(position.components, player, space):
        income = income_of(position.components, player.product, player.halved)
        sale = MiningGameChoice(text, Verb.GO, space, route, Arrival.SALE, income=income)
        return replace(sale, opens_museum=_sale_opens_museum(position))
    if has_business(position, player, space):
        return MiningGameChoice(text, Verb.GO, space, route, Arrival.BUSINESS)
    arrival = Arrival.EVENT if draws_at(position.components, player, space) else Arrival.NOTHING
    return MiningGameChoice(text, Verb.GO, space, route, arrival)


def _points_spent(position: Position) -> int:
    after = Position()
    assign(after, position)
    pay(after.players[after.turn], -position.components.equipment_price)
    before = points_of(position.components, position.players[position.turn])
    return before - points_of(position.components, after.players[after.turn])


def _sale_opens_museum(position: Position) -> bool:
    player = position.players[position.turn]
    after = replace(player, product=NO_PRODUCT)
    return is_admitted(position, after) and not is_admitted(position, player)


def _winners(position: Position) -> tuple[int, ...]:
    """If the seat in turn took the Museum card now."""
    after = Position()
    assign(after, position)
    after.players[after.turn].cards |= 1 << MUSEUM
    finish(after, Ending.MUSEUM)
    return members(after.winners)
