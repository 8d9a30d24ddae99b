"""What one seat may know of a position, as an immutable snapshot."""

from dataclasses import dataclass

from engine.core.referee import View
from engine.core.standard_position import CommonView
from engine.games.asteroid_mining.components import Components, carries
from engine.games.asteroid_mining.ending import is_goal_reached, last_quiet_round, wealth_of
from engine.games.asteroid_mining.flying import closed_to
from engine.games.asteroid_mining.fuel import legs_home, range_of, total_fuel
from engine.games.asteroid_mining.knowledge import Unseen, count_unseen, has_seen
from engine.games.asteroid_mining.model import (
    ONLOOKER,
    Asteroid,
    Position,
    Stage,
    is_marked,
    marker_fee,
    seat_at,
)
from engine.games.asteroid_mining.pile_odds import Prospect, face_chance, survey
from engine.games.asteroid_mining.selling import cargo_value, price_of
from engine.games.asteroid_mining.tiles import ORES, Ore, back_of, face_of
from engine.kernel.bits import members
from engine.kernel.seats import NOBODY


@dataclass(frozen=True)
class TileView:
    back: int
    face: Ore | None
    probed_by: tuple[int, ...]
    dug: bool  # it was dug up and put underneath
    odds: tuple[float, ...]  # by ore, of its face
    loads: tuple[float, ...]  # by ore: that it is that ore, and that its marker is out by then


@dataclass(frozen=True)
class AsteroidView:
    tiles: tuple[TileView, ...]  # from the top
    markers: tuple[Ore, ...]
    legs_home: int


@dataclass(frozen=True)
class ShipView:
    card: int
    owner: int
    place: int
    fuel: int
    cargo: tuple[int, ...]  # by ore
    value: int  # of the cargo, if it were sold now
    reach: int  # its fuel if it converted all its Energite
    legs_home: int

    @property
    def at_base(self) -> bool:
        return self.legs_home == 0

    @property
    def stranded(self) -> bool:
        return self.reach < self.legs_home


@dataclass(frozen=True)
class DigView:
    ship: int
    drawn: int
    left: int


@dataclass(frozen=True)
class AsteroidMiningView(View):
    components: Components
    stage: Stage
    revised: bool
    board: int  # STANDARD_BOARD or LONG_BOARD
    pile_size: int
    actions: int  # in a whole turn
    actions_left: int
    order: tuple[int, ...]  # the seats, as they take their turns in a round
    money: tuple[int, ...]  # by seat, like the next three
    wealth: tuple[int, ...]  # with the cargo of ships that can get home
    reserve: tuple[int, ...]
    fuel: tuple[int, ...]  # with what the ships hold
    asteroids: tuple[AsteroidView, ...]
    ships: tuple[ShipView, ...]
    market: tuple[int, ...]
    deck: int  # how many cards
    reshuffled: bool
    dig: DigView | None
    closed: tuple[int, ...]  # the asteroids that rivals keep from the seat in turn
    unseen: tuple[tuple[int, ...], ...]  # by back and ore
    prices: tuple[int, ...]  # by ore
    water_cycles: bool
    acted: bool  # whether anyone has taken an action in this round
    round_limit: int
    last_quiet_round: int  # 0 before the first dig
    full_tanks: bool
    free_probes: bool
    fee: int  # for a marker; 0 if none is paid
    goal: int | None
    goal_reached: bool

    def ship(self, card: int) -> ShipView:
        return next(ship for ship in self.ships if ship.card == card)

    def fleet(self, seat: int) -> tuple[ShipView, ...]:
        return tuple(ship for ship in self.ships if ship.owner == seat)

    def playing_after(self, seat: int) -> list[int]:
        """The seats that follow it in a round."""
        return [each for each in self.order[self.order.index(seat) + 1 :] if each not in self.out]

    def tile_worth(self, tile: TileView, card: int | None = None) -> float:
        """What that ship, or one that carries anything, can expect to earn from the tile."""
        ores = (ore for ore in Ore if card is None or carries(self.components, card, ore))
        fee = self.fee * max(0.0, 1 - sum(tile.loads))
        return fee + sum(tile.loads[ore] * self.prices[ore] for ore in ores)

    def worth(self, place: int, card: int | None = None, depth: int | None = None) -> float:
        """The same for a whole pile, or for so many tiles from its top."""
        return sum(self.tile_worth(tile, card) for tile in self.asteroids[place].tiles[:depth])


def view_of(position: Position, common: CommonView) -> AsteroidMiningView:
    rules, yard, dig = position.rules, position.yard, position.dig
    seat = common["seat"]
    seats, viewer = range(rules.players), ONLOOKER if seat is None else seat
    unseen = Unseen()
    count_unseen(position, viewer, unseen)
    closed = closed_to(position, position.turn)
    return AsteroidMiningView(
        **common,
        stage=Stage(position.stage),
        revised=bool(rules.revised),
        board=rules.board,
        pile_size=rules.pile_size,
        actions=rules.actions,
        actions_left=rules.actions - position.actions,
        order=tuple(seat_at(position, order) for order in seats),
        money=tuple(position.money[: rules.players]),
        wealth=tuple(wealth_of(position, each) for each in seats),
        reserve=tuple(position.reserve[: rules.players]),
        fuel=tuple(total_fuel(position, each) for each in seats),
        asteroids=tuple(
            _asteroid(position, place, viewer, unseen)
            for place in range(position.components.asteroid_count)
        ),
        ships=tuple(
            _ship(position, card)
            for card in range(position.components.ship_count)
            if position.ships[card].owner != NOBODY
        ),
        market=tuple(yard.market[: yard.showing]),
        deck=yard.shuffled.bit_count() + yard.under_count,
        reshuffled=bool(yard.reshuffled),
        dig=DigView(dig.ship, dig.drawn, dig.left) if position.stage == Stage.DIG else None,
        closed=members(closed),
        unseen=tuple(
            tuple(unseen.tiles[back * ORES :][:ORES])
            for back in range(position.components.back_count)
        ),
        prices=tuple(price_of(position, ore, 0) for ore in Ore),
        water_cycles=bool(rules.water_cycles),
        acted=bool(position.acted),
        round_limit=rules.round_limit,
        last_quiet_round=last_quiet_round(position),
        full_tanks=bool(rules.full_tanks),
        free_probes=bool(rules.free_probes),
        fee=marker_fee(position),
        goal=position.components.goal if rules.has_goal else None,
        goal_reached=is_goal_reached(position),
    )


def _asteroid(position: Position, place: int, viewer: int, unseen: Unseen) -> AsteroidView:
    """When the game is over, every tile is turned up."""
    asteroid = known = position.asteroids[place]
    if position.stage == Stage.OVER:
        known = Asteroid(asteroid.count, asteroid.tiles, dug=asteroid.count)
        known.markers = asteroid.markers
    prospect = Prospect()
    survey(known, viewer, unseen, prospect)
    tiles = []
    for index, tile in enumerate(asteroid.tiles[: asteroid.count]):
        back, face = back_of(tile), Ore(face_of(tile)) if has_seen(known, viewer, index) else None
        odds = (face_chance(unseen, back, ore) if face is None else ore == face for ore in Ore)
        tiles.append(
            TileView(
                back,
                face,
                probed_by=tuple(n for n, depth in enumerate(asteroid.probed) if index < depth),
                dug=has_seen(asteroid, ONLOOKER, index),
                odds=tuple(map(float, odds)),
                loads=tuple(max(0.0, load) for load in prospect.loads[index * ORES :][:ORES]),
            )
        )
    markers = tuple(ore for ore in Ore if is_marked(asteroid, ore))
    return AsteroidView(tuple(tiles), markers, legs_home(position, place))


def _ship(position: Position, card: int) -> ShipView:
    ship = position.ships[card]
    held = ship.fuel, tuple(ship.cargo), cargo_value(position, ship), range_of(position, ship)
    return ShipView(card, ship.owner, ship.place, *held, legs_home(position, ship.place))
