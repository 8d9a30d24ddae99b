"""What one seat may know of a position, as an immutable snapshot."""

from dataclasses import dataclass

from engine.core.referee import View
from engine.core.standard_position import common_view
from engine.games.belt_miner.building import cost_of, emergency_ore
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.drift import COLOURS, heading, landing
from engine.games.belt_miner.ending import last_quiet_round
from engine.games.belt_miner.events import Piece, piece_of
from engine.games.belt_miner.hexes import NOWHERE
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.knowledge import Cards, count_unseen, known_card, mean_unseen
from engine.games.belt_miner.model import (
    Ending,
    Position,
    Ship,
    Stage,
    Token,
    sheltered_seats,
    side_of,
)
from engine.games.belt_miner.refusals import why_not_build, why_not_repair
from engine.games.belt_miner.rule_functions import RULE_FUNCTIONS
from engine.games.belt_miner.tokens import drifts
from engine.kernel.bits import members
from engine.kernel.seats import MAX_SEATS

ONLOOKER = MAX_SEATS  # a seat that has seen no card


@dataclass(frozen=True)
class ShipView:
    piece: Piece
    cell: int
    cargo: int
    disabled: bool
    moved: bool


@dataclass(frozen=True)
class RefineryView:
    piece: Piece
    cell: int
    health: int


@dataclass(frozen=True)
class TokenView:
    cell: int
    terrain: Terrain | None = None  # None while it lies face down
    facing: int | None = None
    headings: tuple[int, ...] = ()  # the direction that each drift colour would send it in
    landings: tuple[int, ...] = ()  # and the hex, unless it meets its equal there
    card: int | None = None
    seen_by: tuple[int, ...] = ()


@dataclass(frozen=True)
class OreView:
    cell: int
    value: int


@dataclass(frozen=True)
class Price:
    cost: int
    emergency_ore: int
    refusal: str  # why the seat in turn cannot build one; empty if that is up to the hex


@dataclass(frozen=True)
class BeltView(View):
    components: Components
    choices_are_public = True

    stage: Stage
    moves_left: int
    attacked: int  # the hex whose defender is choosing, or NOWHERE
    ore: tuple[int, ...]  # by seat
    quadrants: tuple[int, ...]
    ships: tuple[ShipView, ...]
    refineries: tuple[RefineryView, ...]
    tokens: tuple[TokenView, ...]
    loose_ore: tuple[OreView, ...]
    unseen: tuple[tuple[int, int], ...]  # each value of card, and how many the seat has not seen
    mean_unseen: float
    prices: tuple[Price, ...]  # by Kind
    no_repair: str  # why the seat in turn can repair nothing; empty if it can
    ore_goal: int
    full_health: int
    refinery_defence: int
    round_limit: int
    last_quiet_round: int
    drift_each: bool
    renewal: int
    salvage: int
    sheltered: tuple[int, ...]
    safe_start: bool


def view_of(position: Position, seat: int | None, card_values: list[int]) -> BeltView:
    viewer = ONLOOKER if seat is None else seat
    rules, common = position.rules, common_view(position, seat, RULE_FUNCTIONS, Ending)
    common["sides"] = tuple(side_of(position, other) for other in range(rules.players))
    common["setting_up"] = position.stage == Stage.SETUP
    unseen = Cards()
    count_unseen(position, viewer, unseen)
    return BeltView(
        **common,
        stage=Stage(position.stage),
        moves_left=position.components.moves_per_turn - position.moves_made,
        attacked=position.target if position.stage == Stage.DEFEND else NOWHERE,
        ore=tuple(position.ore[: rules.players]),
        quadrants=tuple(rules.quadrants[: rules.players]),
        ships=tuple(_ship(ship) for ship in position.ships[: position.ship_count]),
        refineries=tuple(
            RefineryView(piece_of(refinery), refinery.cell, refinery.health)
            for refinery in position.refineries
            if refinery.health
        ),
        tokens=tuple(
            _token(position, item, viewer) for item in position.tokens[: position.token_count]
        ),
        loose_ore=tuple(
            OreView(ore.cell, ore.value) for ore in position.loose[: position.loose_count]
        ),
        unseen=tuple((value, unseen.counts[value]) for value in card_values),
        mean_unseen=mean_unseen(position, viewer),
        prices=tuple(_price(position, kind) for kind in Kind),
        no_repair=why_not_repair(position),
        ore_goal=rules.ore_goal,
        full_health=rules.refinery_health,
        refinery_defence=rules.refinery_defence,
        round_limit=rules.round_limit,
        last_quiet_round=last_quiet_round(position),
        drift_each=bool(rules.drift_each),
        renewal=rules.renewal,
        salvage=rules.salvage,
        sheltered=() if common["setting_up"] else members(sheltered_seats(position)),
        safe_start=bool(rules.safe_start),
    )


def _price(position: Position, kind: Kind) -> Price:
    cost = cost_of(position, kind)
    return Price(cost, emergency_ore(position, position.turn, cost), why_not_build(position, kind))


def _ship(ship: Ship) -> ShipView:
    flags = bool(ship.disabled), bool(ship.moved)
    return ShipView(piece_of(ship), ship.cell, ship.cargo, *flags)


def _token(position: Position, token: Token, viewer: int) -> TokenView:
    if position.stage == Stage.SETUP:
        return TokenView(token.cell, Terrain(token.terrain) if token.seen_by else None)
    if not drifts(token):
        return TokenView(token.cell, Terrain(token.terrain))
    return TokenView(
        token.cell,
        Terrain(token.terrain),
        token.facing,
        tuple(heading(position, token, colour) for colour in range(COLOURS)),
        tuple(landing(position, token, colour) for colour in range(COLOURS)),
        known_card(token, viewer) or None,
        members(token.seen_by),
    )
