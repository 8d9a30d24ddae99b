# kernel
"""What is done at places: studying, buying equipment, claiming sites, selling and renewing."""

from enum import IntEnum

from engine.games.mining_game.board import BUYER, COMPANIES, KIND, PRICE, SITES, UNIVERSITIES
from engine.games.mining_game.events import Bought, Claimed, Graduated, Renewed, Sold, Tried
from engine.games.mining_game.model import (
    EQUIPMENT_PRICE,
    NO_PRODUCT,
    PASS_MARK,
    SURE_TRY,
    Kind,
    Player,
    Position,
    note,
    pay,
)
from engine.games.mining_game.moves import Verb
from engine.kernel.bits import among, size_of
from engine.kernel.luck import roll_die


class Obstacle(IntEnum):
    """What stands in the way of some business."""

    NONE = 0
    WRONG_PLACE = 1
    NO_PERMIT = 2
    HAS_PERMIT = 3
    HAS_CARD = 4
    NO_MONEY = 5
    TAKEN = 6
    NO_DEGREE = 7
    CARRYING = 8
    NO_EQUIPMENT = 9
    CONTRACTOR_SPENT = 10
    NOT_ORE = 11


def business_at(space: int) -> int:
    """The verb that the space is for, or END. A site also allows CONTRACT."""
    kind = KIND[space]
    if kind == Kind.UNIVERSITY:
        return Verb.STUDY
    if kind == Kind.COMPANY:
        return Verb.BUY
    if kind == Kind.OFFICE:
        return Verb.RENEW
    return Verb.CLAIM if Kind.MINE <= kind <= Kind.DEPOSIT else Verb.END


def obstacle_to(position: Position, player: Player, verb: int, space: int) -> int:
    """Why the player could not study, buy, claim, contract or renew if they stood there."""
    if business_at(space) != (Verb.CLAIM if verb == Verb.CONTRACT else verb):
        return Obstacle.WRONG_PLACE
    if verb == Verb.RENEW:
        return Obstacle.HAS_PERMIT if player.permit else Obstacle.NONE
    if among(player.cards, space):
        return Obstacle.HAS_CARD
    if among(position.claimed, space):
        return Obstacle.TAKEN
    if not player.permit:
        return Obstacle.NO_PERMIT
    if verb == Verb.STUDY:
        return Obstacle.NONE
    if verb == Verb.BUY:
        return Obstacle.NO_MONEY if player.money < EQUIPMENT_PRICE else Obstacle.NONE
    return _obstacle_to_claim(position, player, verb, space)


def _obstacle_to_claim(position: Position, player: Player, verb: int, space: int) -> int:
    if player.cards & UNIVERSITIES == 0:
        return Obstacle.NO_DEGREE
    if player.product != NO_PRODUCT:
        return Obstacle.CARRYING
    if verb == Verb.CLAIM:
        return Obstacle.NONE if is_equipped(position, player) else Obstacle.NO_EQUIPMENT
    if KIND[space] == Kind.REFINERY:
        return Obstacle.NOT_ORE
    return Obstacle.NONE if player.contractor else Obstacle.CONTRACTOR_SPENT


def is_equipped(position: Position, player: Player) -> bool:
    if position.rules.equipment_per_site:
        return spare_equipment(player) > 0
    return player.cards & COMPANIES != 0


def spare_equipment(player: Player) -> int:
    """The cards that no site has tied up. The contractor's site needs none."""
    tied = size_of(player.cards & SITES) - (0 if player.contractor else 1)
    return max(0, size_of(player.cards & COMPANIES) - max(0, tied))


def may(position: Position, player: Player, verb: int, space: int) -> bool:
    return obstacle_to(position, player, verb, space) == Obstacle.NONE


def has_business(position: Position, player: Player, space: int) -> bool:
    verb = business_at(space)
    if verb == Verb.END:
        return False
    return may(position, player, verb, space) or may(position, player, Verb.CONTRACT, space)


def is_sure(player: Player, verb: int) -> bool:
    """Whether the next try on the spot needs no roll. A site always needs one."""
    return player.tries + 1 >= SURE_TRY and (verb == Verb.STUDY or verb == Verb.RENEW)


def attempt(position: Position, player: Player, verb: int, is_reroll: bool) -> bool:
    """Try for a degree, a site or a permit. A reroll is the same try again."""
    if is_reroll or not is_sure(player, verb):
        die = roll_die(position.dice)
        note(position, Tried(position.turn, player.space, die, die >= PASS_MARK))
        if die < PASS_MARK:
            if not is_reroll and business_at(player.space) != Verb.CLAIM:
                player.tries += 1
            return False
    player.tries = 0
    if verb == Verb.STUDY:
        player.cards |= 1 << player.space
        note(position, Graduated(position.turn, player.space))
    elif verb == Verb.RENEW:
        player.permit = True
        note(position, Renewed(position.turn))
    else:
        _claim(position, player, verb == Verb.CONTRACT)
    return True


def _claim(position: Position, player: Player, by_contractor: bool) -> None:
    site = player.space
    player.cards |= 1 << site
    position.claimed |= 1 << site
    player.product = site
    player.halved = by_contractor
    if by_contractor:
        player.contractor = False
    note(position, Claimed(position.turn, site, by_contractor, income_of(site, by_contractor)))


def income_of(site: int, halved: bool) -> int:
    return PRICE[site] >> 1 if halved else PRICE[site]


def buy(position: Position, player: Player) -> None:
    pay(player, -EQUIPMENT_PRICE)
    player.cards |= 1 << player.space
    note(position, Bought(position.turn, player.space))


def sells_at(player: Player, space: int) -> bool:
    return player.product != NO_PRODUCT and BUYER[player.product] == space and player.permit != 0


def sell(position: Position, player: Player) -> None:
    income = pay(player, income_of(player.product, player.halved))
    note(position, Sold(position.turn, player.product, income))
    player.product = NO_PRODUCT
    player.halved = False
