"""A snapshot of the table. Every seat sees the same."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.core.referee import View
from engine.core.standard_position import CommonView
from engine.games.mining_game.business import business_at, income_of, is_equipped
from engine.games.mining_game.components import MUSEUM, Components, steps_on_board
from engine.games.mining_game.deck import copies_in_deck
from engine.games.mining_game.ending import (
    degree_points,
    equipment_points,
    is_admitted,
    last_round,
    membership_points,
    money_points,
    museum_points,
    points_of,
    site_points,
    sites_delivered,
)
from engine.games.mining_game.legality import Obstacle, may, obstacle_to_business
from engine.games.mining_game.model import NO_PRODUCT, Player, Position, Rules, Stage
from engine.games.mining_game.movement import rolls_home, way_between
from engine.games.mining_game.moves import Verb
from engine.kernel.bits import among, members


class Product(NamedTuple):
    site: int
    buyer: int
    income: int


class Score(NamedTuple):
    """A player's points, by where they come from."""

    degrees: int
    equipment: int
    sites: int
    memberships: int
    money: int
    museum: int


@dataclass(frozen=True)
class PlayerView:
    space: int
    money: int
    degrees: tuple[int, ...]
    equipment: tuple[int, ...]
    sites: tuple[int, ...]
    memberships: tuple[int, ...]
    museum_card: bool
    product: Product | None
    contractor: bool
    permit: bool
    rerolls: int
    points: int
    score: Score
    equipped: bool  # for one more site
    delivered: int  # sites that count towards announcing the end
    admitted: bool  # to the Museum in the race
    rolls_home: tuple[int, ...]  # those that would reach the Museum in the race
    way: tuple[int, ...]  # to the office without a permit, else to the buyer, else home in the race
    obstacles: tuple[Obstacle, ...]  # by place: what keeps the player from its business


@dataclass(frozen=True)
class MiningGameView(View):
    components: Components
    has_secrets = False

    rules: Rules
    stage: Stage
    die: int | None
    last_round: int | None  # known once the end is announced
    players: tuple[PlayerView, ...]
    deck: tuple[int, ...]  # the copies of each Event card

    @property
    def try_awaited(self) -> bool:
        """Whether the seat in turn has just stopped where it may try for something."""
        me = self.players[self.turn]
        if self.stage is not Stage.BUSINESS or among(self.components.companies, me.space):
            return False
        can_only_hire = self.rules.contractor_on_call and not me.equipped
        return not (can_only_hire and among(self.components.sites, me.space))

    def owner(self, site: int) -> int | None:
        return next((seat for seat, each in enumerate(self.players) if site in each.sites), None)

    def standing_on(self, space: int) -> list[int]:
        seats = (seat for seat, each in enumerate(self.players) if each.space == space)
        return [seat for seat in seats if seat not in self.out]

    def way_between(self, start: int, end: int) -> tuple[int, ...]:
        return way_between(self.components, start, end, self.last_round is not None)

    def steps_between(self, start: int, end: int) -> int:
        return steps_on_board(self.components, start, end, self.last_round is not None)

    def lead_of(self, seat: int) -> int:
        """In points, over the best of the others who are still in."""
        others = [each for n, each in enumerate(self.players) if n != seat and n not in self.out]
        return self.players[seat].points - max((each.points for each in others), default=0)


def view_of(position: Position, common: CommonView) -> MiningGameView:
    seats = range(position.rules.players)
    common["setting_up"] = position.stage == Stage.ROLL_OFF
    return MiningGameView(
        **common,
        rules=Rules(**vars(position.rules)),
        stage=Stage(position.stage),
        die=position.die or None,
        last_round=last_round(position) if position.announced else None,
        players=tuple(_player(position, position.players[each]) for each in seats),
        deck=tuple(
            copies_in_deck(position, card) for card in range(position.components.card_count)
        ),
    )


def _product(components: Components, player: Player) -> Product | None:
    if player.product == NO_PRODUCT:
        return None
    income = income_of(components, player.product, player.halved)
    return Product(player.product, components.buyer[player.product], income)


def _score(components: Components, player: Player) -> Score:
    return Score(
        degrees=degree_points(components, player),
        equipment=equipment_points(components, player),
        sites=site_points(components, player),
        memberships=membership_points(components, player),
        money=money_points(components, player),
        museum=museum_points(components, player),
    )


def _player(position: Position, player: Player) -> PlayerView:
    components = position.components
    return PlayerView(
        space=player.space,
        money=player.money,
        degrees=members(player.cards & components.universities),
        equipment=members(player.cards & components.companies),
        sites=members(player.cards & components.sites),
        memberships=members(player.memberships),
        museum_card=among(player.cards, MUSEUM),
        product=_product(components, player),
        contractor=bool(player.contractor),
        permit=bool(player.permit),
        rerolls=player.rerolls,
        points=points_of(components, player),
        score=_score(components, player),
        equipped=is_equipped(position, player),
        delivered=sites_delivered(position, player),
        admitted=is_admitted(position, player),
        rolls_home=members(rolls_home(position, player.space)),
        way=_way(position, player),
        obstacles=tuple(
            _obstacle(position, player, place) for place in range(components.place_count)
        ),
    )


def _way(position: Position, player: Player) -> tuple[int, ...]:
    components, in_race = position.components, position.announced != 0
    if not player.permit:
        return way_between(components, player.space, components.office, in_race)
    if player.product != NO_PRODUCT:
        return way_between(components, player.space, components.buyer[player.product], in_race)
    is_racing = in_race and is_admitted(position, player)
    return way_between(components, player.space, MUSEUM, in_race) if is_racing else ()


def _obstacle(position: Position, player: Player, place: int) -> Obstacle:
    verb = business_at(position.components, place)
    if verb == Verb.END:
        return Obstacle.WRONG_PLACE
    if may(position, player, Verb.CONTRACT, place):
        return Obstacle.NONE
    return Obstacle(obstacle_to_business(position, player, verb, place))
