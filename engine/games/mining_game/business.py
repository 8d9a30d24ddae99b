# kernel
"""What is done at places: studying, buying equipment, claiming sites, selling and renewing."""

from engine.core.events import note
from engine.games.mining_game.components import Components, Kind
from engine.games.mining_game.events import Bought, Claimed, Graduated, Renewed, Sold, Tried
from engine.games.mining_game.model import NO_PRODUCT, Player, Position, pay
from engine.games.mining_game.moves import Verb
from engine.kernel.bits import size_of
from engine.kernel.luck import roll_die


def business_at(components: Components, space: int) -> int:
    """The verb that the space is for, or END. A site also allows CONTRACT."""
    kind = components.kind[space]
    if kind == Kind.UNIVERSITY:
        return Verb.STUDY
    if kind == Kind.COMPANY:
        return Verb.BUY
    if kind == Kind.OFFICE:
        return Verb.RENEW
    if kind == Kind.MINE or kind == Kind.REFINERY or kind == Kind.DEPOSIT:
        return Verb.CLAIM
    return Verb.END


def has_degree(position: Position, player: Player) -> bool:
    return player.cards & position.components.universities != 0


def is_equipped(position: Position, player: Player) -> bool:
    if position.rules.equipment_per_site:
        return spare_equipment(position.components, player) > 0
    return player.cards & position.components.companies != 0


def spare_equipment(components: Components, player: Player) -> int:
    """The cards that no site has tied up. A site of the contractor's needs none."""
    contracted: int = player.contracts + (0 if player.contractor else 1)
    tied = size_of(player.cards & components.sites) - contracted
    return max(0, size_of(player.cards & components.companies) - max(0, tied))


def has_sure_try(position: Position, place: int) -> bool:
    """Whether failed tries there lead up to one that needs no roll."""
    return position.rules.sure_claims or business_at(position.components, place) != Verb.CLAIM


def is_sure(position: Position, player: Player, verb: int) -> bool:
    """Whether the next try on the spot needs no roll."""
    if verb == Verb.CONTRACT and position.rules.contractor_on_call:
        return True
    return player.tries + 1 >= position.components.sure_try and has_sure_try(position, player.space)


def least_roll(components: Components, place: int) -> int:
    """That wins the degree, the site or the permit there."""
    if components.kind[place] == Kind.UNIVERSITY:
        return components.degree_roll
    return components.permit_roll if place == components.office else components.site_roll


def attempt(position: Position, player: Player, verb: int, is_reroll: bool) -> bool:
    """Try for a degree, a site or a permit. A reroll is the same try again."""
    if is_reroll or not is_sure(position, player, verb):
        die = roll_die(position.dice)
        passed = die >= least_roll(position.components, player.space)
        note(position, Tried(position.turn, player.space, die, passed))
        if not passed:
            if not is_reroll and has_sure_try(position, player.space):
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
        hire_contractor(position, player)
    income = income_of(position.components, site, by_contractor)
    note(position, Claimed(position.turn, site, by_contractor, income))


def hire_contractor(position: Position, player: Player) -> None:
    if position.rules.contractor_on_call:
        player.contracts += 1
    else:
        player.contractor = False


def income_of(components: Components, site: int, halved: bool) -> int:
    price = components.price[site]
    return price * (100 - components.contractor_percent) // 100 if halved else price


def buy(position: Position, player: Player) -> None:
    pay(player, -position.components.equipment_price)
    player.cards |= 1 << player.space
    note(position, Bought(position.turn, player.space))


def sells_at(components: Components, player: Player, space: int) -> bool:
    if player.product == NO_PRODUCT or not player.permit:
        return False
    return components.buyer[player.product] == space


def sell(position: Position, player: Player) -> None:
    income = pay(player, income_of(position.components, player.product, player.halved))
    note(position, Sold(position.turn, player.product, income))
    player.product = NO_PRODUCT
    player.halved = False
