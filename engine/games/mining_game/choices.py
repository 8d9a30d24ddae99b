"""The legal moves, with their routes, odds and prices."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.core.referee import Choice
from engine.games.mining_game.business import has_business, income_of, is_sure, sells_at
from engine.games.mining_game.deck import draws_at
from engine.games.mining_game.ending import finish, points_of
from engine.games.mining_game.model import (
    EQUIPMENT_PRICE,
    MUSEUM,
    PASS_MARK,
    SIDES,
    Ending,
    Position,
    Stage,
    pay,
)
from engine.games.mining_game.movement import is_homecoming, route_to
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.notation import NOTATION
from engine.games.mining_game.turn import failed_verb
from engine.kernel.bits import members
from engine.kernel.moves import second_of, verb_of
from engine.kernel.native import assign

PASS_CHANCE = (SIDES - PASS_MARK + 1) / SIDES


class Arrival(Enum):
    """What stopping on a space brings."""

    NOTHING = auto()
    BUSINESS = auto()
    SALE = auto()
    EVENT = auto()
    HOME = auto()


@dataclass(frozen=True)
class MiningChoice(Choice):
    verb: Verb
    space: int  # where the player will then stand
    route: tuple[int, ...] = ()
    arrival: Arrival = Arrival.NOTHING
    chance: float | None = None  # that a try succeeds
    price: int = 0
    points_spent: int = 0  # that the price takes from the savings
    income: int = 0  # of the sale, or of the Product that a claim would give
    winners: tuple[int, ...] = ()  # if the move ends the game


def describe(position: Position, move: int) -> MiningChoice:
    verb, text = Verb(verb_of(move)), NOTATION.spell(move)
    player = position.players[position.turn]
    if verb is Verb.GO:
        return _stop(position, text, second_of(move))
    if verb is Verb.BUY:
        spent = _points_spent(position)
        return MiningChoice(text, verb, player.space, price=EQUIPMENT_PRICE, points_spent=spent)
    rerolls_try = verb is Verb.REROLL and position.stage == Stage.FAILED
    tried = failed_verb(position) if rerolls_try else verb
    if tried in {Verb.CLAIM, Verb.CONTRACT}:
        income = income_of(player.space, tried == Verb.CONTRACT)
        return MiningChoice(text, verb, player.space, chance=PASS_CHANCE, income=income)
    if tried in {Verb.STUDY, Verb.RENEW}:
        chance = 1.0 if is_sure(player, verb) else PASS_CHANCE
        return MiningChoice(text, verb, player.space, chance=chance)
    return MiningChoice(text, verb, player.space)


def _stop(position: Position, text: str, space: int) -> MiningChoice:
    player = position.players[position.turn]
    route = route_to(position, player.space, space)
    if is_homecoming(position, player.space, space):
        return MiningChoice(text, Verb.GO, space, route, Arrival.HOME, winners=_winners(position))
    if sells_at(player, space):
        income = income_of(player.product, player.halved)
        return MiningChoice(text, Verb.GO, space, route, Arrival.SALE, income=income)
    if has_business(position, player, space):
        return MiningChoice(text, Verb.GO, space, route, Arrival.BUSINESS)
    arrival = Arrival.EVENT if draws_at(player, space) else Arrival.NOTHING
    return MiningChoice(text, Verb.GO, space, route, arrival)


def _points_spent(position: Position) -> int:
    after = Position()
    assign(after, position)
    pay(after.players[after.turn], -EQUIPMENT_PRICE)
    return points_of(position.players[position.turn]) - points_of(after.players[after.turn])


def _winners(position: Position) -> tuple[int, ...]:
    """If the seat in turn took the Museum card now."""
    after = Position()
    assign(after, position)
    after.players[after.turn].cards |= 1 << MUSEUM
    finish(after, Ending.MUSEUM)
    return members(after.winners)
