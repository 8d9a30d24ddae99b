# kernel
"""Announcing the end, and the score."""

from engine.core.events import note
from engine.games.mining_game.components import MUSEUM, Components
from engine.games.mining_game.events import EndAnnounced
from engine.games.mining_game.model import MONEY_LIMIT, Player, Position, Stage
from engine.kernel.bits import among, share_of, size_of


def counted_sites(position: Position) -> int:
    sites = position.components.sites
    return sites if position.rules.refineries_count else sites & ~position.components.refineries


def sites_delivered(position: Position, player: Player) -> int:
    """Of those that count towards announcing the end."""
    return size_of(player.cards & counted_sites(position) & ~(1 << player.product))


def is_admitted(position: Position, player: Player) -> bool:
    """To the Museum in the race. Once the sites or the time have run out, everybody is."""
    components = position.components
    if not position.rules.earned_race or position.claimed == components.sites:
        return True
    is_late: bool = position.round > components.announcing_round
    return is_late or sites_delivered(position, player) >= components.sites_to_announce


def announce(position: Position, cause: int) -> None:
    """Only the first announcement counts."""
    if not position.announced:
        position.announced = position.round
        note(position, EndAnnounced(position.turn, cause, last_round(position)))


def last_round(position: Position) -> int:
    """Once the end is announced."""
    return position.announced + position.components.race_rounds


def points_of(components: Components, player: Player) -> int:
    return (
        degree_points(components, player)
        + equipment_points(components, player)
        + site_points(components, player)
        + membership_points(components, player)
        + museum_points(components, player)
        + money_points(components, player)
    )


def degree_points(components: Components, player: Player) -> int:
    return components.points.degree * size_of(player.cards & components.universities)


def equipment_points(components: Components, player: Player) -> int:
    return components.points.equipment * size_of(player.cards & components.companies)


def site_points(components: Components, player: Player) -> int:
    return components.points.site * size_of(player.cards & components.sites)


def membership_points(components: Components, player: Player) -> int:
    return components.points.membership * size_of(player.memberships)


def museum_points(components: Components, player: Player) -> int:
    return components.points.museum * among(player.cards, MUSEUM)


def money_points(components: Components, player: Player) -> int:
    return player.money // components.money_per_point


def standing_of(components: Components, player: Player) -> int:
    """Points, and among equals money."""
    return points_of(components, player) * (MONEY_LIMIT + 1) + player.money


def finish(position: Position, ending: int) -> None:
    position.stage = Stage.OVER
    position.ending = ending
    position.winners = 0
    best = 0
    for seat in range(position.rules.players):
        standing = standing_of(position.components, position.players[seat])
        if standing >= best and not among(position.out, seat):
            position.winners = (position.winners if standing == best else 0) | 1 << seat
            best = standing


def share_of_win(position: Position, seat: int) -> float:
    return share_of(position.winners, seat)
