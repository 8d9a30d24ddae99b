"""What one seat may know of a game of Time Miners."""

from dataclasses import dataclass

from engine.core.referee import View
from engine.core.standard_position import CommonView
from engine.games.time_miners.building import kind_built
from engine.games.time_miners.combat import strength_left, strength_of
from engine.games.time_miners.components import STAR, Components
from engine.games.time_miners.events import Piece
from engine.games.time_miners.goals import Tally, fleet_strength, is_met, progress, take_tally
from engine.games.time_miners.legal_moves import add_builds_at
from engine.games.time_miners.legality import Obstacle, obstacle_to_shift
from engine.games.time_miners.model import (
    ABSENT,
    Battle,
    Card,
    Player,
    Position,
    Side,
    Stage,
    Status,
    everyone,
    planetoid_at,
)
from engine.games.time_miners.moves import Verb
from engine.kernel.bits import members
from engine.kernel.move_list import MoveList


@dataclass(frozen=True)
class ShipView:
    piece: Piece
    kind: int
    point: int
    status: Status
    immune: bool


@dataclass(frozen=True)
class GoalView:
    place: int
    goal: int | None  # None if it is secret
    progress: int = 0
    known_to: tuple[int, ...] = ()  # the other seats that saw this card before it was drawn
    met: bool = False


@dataclass(frozen=True)
class PlayerView:
    time: int
    stock: tuple[int, ...]  # by element
    fleet: tuple[int, ...]  # by kind
    affordable: frozenset[int]  # the kinds that the stock pays for and the supply has
    strength: int
    scored: tuple[int, ...]
    hand: tuple[GoalView, ...]


@dataclass(frozen=True)
class SideView:
    seat: int
    ships: tuple[int, ...]  # berths
    losses: tuple[int, ...]
    strength: int
    unspent: int  # the strength that its victims so far leave


@dataclass(frozen=True)
class BattleView:
    point: int
    attacker: SideView
    defender: SideView

    def sides_for(self, seat: int | None) -> tuple[SideView, SideView]:
        """The seat's own side, and its enemy."""
        attacks = seat == self.attacker.seat
        return (self.attacker, self.defender) if attacks else (self.defender, self.attacker)


@dataclass(frozen=True)
class TimeView(View):
    components: Components
    first: int
    hand_size: int
    shift_once: bool
    rivals_ride: bool
    starting_ships: int
    swap_price: int
    planetoids: tuple[int, ...]  # the point of each
    shifted: tuple[int, ...]  # the planetoids that have moved in this turn
    shiftable: frozenset[int]  # those that a ship can shift now, from where it stands
    minable: frozenset[int]
    ships: tuple[ShipView, ...]
    players: tuple[PlayerView, ...]
    deck: int  # how many cards
    battle: BattleView | None

    def ship(self, piece: Piece) -> ShipView:
        return next(ship for ship in self.ships if ship.piece == piece)

    def ships_at(self, point: int) -> list[ShipView]:
        return [ship for ship in self.ships if ship.point == point]

    def planetoid_at(self, point: int) -> int | None:
        return self.planetoids.index(point) if point in self.planetoids else None


def view_of(position: Position, common: CommonView) -> TimeView:
    components = position.components
    rules, seat = position.rules, common["seat"]
    fighting = position.stage in {Stage.ATTACKER_PICKS, Stage.DEFENDER_PICKS}
    return TimeView(
        **common,
        first=position.first,
        hand_size=rules.hand_size,
        shift_once=rules.shift_once,
        rivals_ride=rules.rivals_ride,
        starting_ships=rules.starting_ships,
        swap_price=rules.swap_price,
        planetoids=tuple(position.planetoids[: components.planetoid_count]),
        shifted=members(position.shifted),
        shiftable=_workable(position, Verb.REWIND),
        minable=_workable(position, Verb.MINE),
        ships=tuple(
            ShipView(
                Piece(owner, berth),
                components.kind_of[berth],
                ship.point,
                Status(ship.status),
                bool(ship.immune),
            )
            for owner, player in enumerate(position.players)
            for berth, ship in enumerate(player.ships)
            if ship.status != Status.UNBUILT
        ),
        players=tuple(_player(position, owner, seat) for owner in range(rules.players)),
        deck=position.deck_count,
        battle=battle_view(components, position.battle) if fighting else None,
    )


def _workable(position: Position, verb: Verb) -> frozenset[int]:
    return frozenset(
        planetoid_at(position, ship.point)
        for berth, ship in enumerate(position.players[position.turn].ships)
        if position.stage == Stage.ORDERS
        and obstacle_to_shift(position, berth, verb) == Obstacle.NONE
    )


def _affordable(components: Components, player: Player) -> frozenset[int]:
    legal = MoveList()
    add_builds_at(components, player, STAR, legal)
    return frozenset(map(kind_built, legal.moves[: legal.count]))


def battle_view(components: Components, battle: Battle) -> BattleView:
    attacker, defender = battle.attacker, battle.defender
    return BattleView(
        battle.point, _side(components, attacker, defender), _side(components, defender, attacker)
    )


def _side(components: Components, side: Side, enemy: Side) -> SideView:
    strengths = (
        strength_of(components, side.ships),
        strength_left(components, side.ships, enemy.losses),
    )
    return SideView(side.seat, members(side.ships), members(side.losses), *strengths)


def _player(position: Position, owner: int, seat: int | None) -> PlayerView:
    """An onlooker knows a card only if every seat does."""
    components = position.components
    player, tally = position.players[owner], Tally()
    take_tally(position, owner, tally)
    viewers = everyone(position) if seat is None else 1 << seat
    hand = tuple(
        _known_goal(tally, owner, place, card)
        if card.seen_by & viewers == viewers
        else GoalView(place, None)
        for place, card in enumerate(player.hand)
        if card.goal != ABSENT
    )
    return PlayerView(
        time=tally.time,
        stock=tuple(tally.stock[: components.element_count]),
        fleet=tuple(tally.fleet[: components.kind_count]),
        affordable=_affordable(components, player),
        strength=fleet_strength(tally),
        scored=members(player.scored),
        hand=hand,
    )


def _known_goal(tally: Tally, owner: int, place: int, card: Card) -> GoalView:
    others = members(card.seen_by & ~(1 << owner))
    return GoalView(place, card.goal, progress(tally, card.goal), others, is_met(tally, card.goal))
