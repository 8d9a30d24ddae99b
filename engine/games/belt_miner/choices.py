"""The legal moves of a position, each with what a player wants to know before choosing it."""

from dataclasses import dataclass, replace
from fractions import Fraction

from engine.core.referee import Choice
from engine.games.belt_miner.bitboard import Area, has
from engine.games.belt_miner.building import cost_of, emergency_ore
from engine.games.belt_miner.combat import defending_seat, defends, edge_against, winning_rolls
from engine.games.belt_miner.events import Piece, piece_of
from engine.games.belt_miner.hexes import NOWHERE
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import best_ore_at, count_unscanned_beside
from engine.games.belt_miner.model import ABSENT, NO_CARD, Position, Ship
from engine.games.belt_miner.movement import find_barred, find_closed, routes
from engine.games.belt_miner.moves import Verb, cell_of, kind_of, number_of, target_of
from engine.games.belt_miner.notation import spell_move
from engine.games.belt_miner.pieces import is_docked, refinery_index_at, refinery_of, ship_index
from engine.games.belt_miner.tokens import count_tokens_beside
from engine.games.belt_miner.turn import deciding_seat, mover
from engine.kernel.moves import verb_of
from engine.kernel.seats import NOBODY


@dataclass(frozen=True)
class Odds:
    """How an attack goes against one piece that may receive it."""

    defender: Piece
    chance: Fraction
    edge: int  # the attacker's bonus, or less than zero the defender's


@dataclass(frozen=True)
class BeltChoice(Choice):
    verb: Verb
    piece: Piece  # with number 0 if it is yet to be placed or built
    cell: int  # where the piece then is
    route: tuple[int, ...] = ()
    target: int = NOWHERE
    odds: tuple[Odds, ...] = ()  # for an attack or a defence, the attacker's worst first
    may_advance: bool = False  # whether a scout that wins can end in the target's hex
    emergency_ore: int = 0
    tokens_beside: int = 0  # for a placement: face-down tokens that could strike or be a hazard
    scans: int = 0  # how many asteroids the move scans
    drills: bool = False
    loads: int = NO_CARD
    banks: int = NO_CARD

    @property
    def mines(self) -> bool:
        return bool(self.scans or self.drills or self.loads or self.banks)


def list_choices(position: Position, moves: list[int]) -> tuple[BeltChoice, ...]:
    lister = _Lister(position)
    return tuple(lister.choice(move) for move in moves)


class _Lister:
    """Works out each ship's routes and each target's odds once."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._routes: dict[Piece, dict[int, tuple[int, ...]]] = {}
        self._prospects: dict[int, tuple[tuple[Odds, ...], bool]] = {}

    def choice(self, move: int) -> BeltChoice:
        position = self.position
        verb, cell, text = Verb(verb_of(move)), cell_of(move), spell_move(move)
        piece = Piece(deciding_seat(position), Kind(kind_of(move)), number_of(move))
        match verb:
            case Verb.PLACE:
                tokens = count_tokens_beside(position, cell)
                return BeltChoice(text, verb, piece, cell, tokens_beside=tokens)
            case Verb.MOVE:
                choice = BeltChoice(text, verb, piece, cell, self._route(piece, move))
                return _with_work(position, mover(position, move), choice)
            case Verb.ATTACK:
                route, target = self._route(piece, move), target_of(move)
                odds, advances = self._prospect(target)
                return BeltChoice(text, verb, piece, cell, route, target, odds, advances)
            case Verb.DEFEND:
                return BeltChoice(
                    text, verb, piece, position.target, odds=(_odds(position, piece),)
                )
            case Verb.BUILD:
                owed = emergency_ore(position, piece.owner, cost_of(position, piece.kind))
                return BeltChoice(text, verb, piece, cell, emergency_ore=owed)
            case Verb.REPAIR:
                owed = emergency_ore(position, piece.owner, position.components.repair_price)
                return BeltChoice(text, verb, piece, _cell_of(position, piece), emergency_ore=owed)
        return BeltChoice(text, verb, piece, NOWHERE)

    def _route(self, piece: Piece, move: int) -> tuple[int, ...]:
        if piece not in self._routes:
            self._routes[piece] = routes(self.position, mover(self.position, move))
        return self._routes[piece][cell_of(move)]

    def _prospect(self, target: int) -> tuple[tuple[Odds, ...], bool]:
        """The odds of an attack, and whether its winner may advance."""
        if target not in self._prospects:
            defenders = _defenders(self.position, target)
            odds = sorted(
                (_odds(self.position, each) for each in defenders), key=lambda o: o.chance
            )
            self._prospects[target] = tuple(odds), _may_advance(self.position, target, defenders[0])
        return self._prospects[target]


def _with_work(position: Position, ship: Ship, choice: BeltChoice) -> BeltChoice:
    """Add what the ship would do on arrival."""
    if ship.kind == Kind.SCOUT:
        return replace(choice, scans=count_unscanned_beside(position, ship.owner, choice.cell))
    if ship.kind == Kind.DRILLER:
        return replace(choice, drills=has(position.chart.asteroids, choice.cell))
    index = best_ore_at(position, choice.cell)
    loads = NO_CARD if ship.cargo or index == ABSENT else position.loose[index].value
    docked = is_docked(position, ship.owner, choice.cell)
    return replace(choice, loads=loads, banks=ship.cargo or loads if docked else NO_CARD)


def _may_advance(position: Position, target: int, defender: Piece) -> bool:
    """Whether a scout may stand in the hex once this defender has lost."""
    ships = [ship for ship in position.ships[: position.ship_count] if piece_of(ship) != defender]
    damage = position.components.attack_damage
    refineries = [
        replace(item, cell=NOWHERE)
        if item.health <= damage and piece_of(item) == defender
        else item
        for item in position.refineries
    ]
    after = replace(position, ships=ships, ship_count=len(ships), refineries=refineries)
    closed, barred = Area(), Area()
    find_closed(after, position.turn, closed)
    find_barred(after, closed, Kind.SCOUT, barred)
    return not has(barred, target)


def _defenders(position: Position, target: int) -> list[Piece]:
    seat = defending_seat(position, target)
    if seat == NOBODY:
        return [piece_of(position.refineries[refinery_index_at(position, target)])]
    ships = position.ships[: position.ship_count]
    return [piece_of(ship) for ship in ships if defends(ship, seat, target)]


def _odds(position: Position, defender: Piece) -> Odds:
    chance = Fraction(winning_rolls(position, defender.kind), 36)
    return Odds(defender, chance, edge_against(position, defender.kind))


def _cell_of(position: Position, piece: Piece) -> int:
    if piece.kind == Kind.REFINERY:
        return refinery_of(position, piece.owner, piece.number).cell
    return position.ships[ship_index(position, *piece)].cell
