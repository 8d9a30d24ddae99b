"""The legal moves of a position, each with what a player wants to know before choosing it."""

from dataclasses import dataclass
from fractions import Fraction

from engine.belt_miner.board import NOWHERE, STEP, is_on_board
from engine.belt_miner.building import REPAIR_COST, cost_of, emergency_ore
from engine.belt_miner.combat import defending_seat, defends, edge_against, winning_rolls
from engine.belt_miner.events import Piece, piece_of
from engine.belt_miner.model import Kind, Position
from engine.belt_miner.movement import routes
from engine.belt_miner.moves import Verb, cell_of, kind_of, number_of, target_of, verb_of
from engine.belt_miner.notation import spell_move
from engine.belt_miner.pieces import refinery_index_at, refinery_of, ship_index
from engine.belt_miner.tokens import has_token_at
from engine.belt_miner.turn import deciding_seat, generate_moves, mover
from engine.move_list import MoveList
from engine.seats import NOBODY


@dataclass(frozen=True)
class Odds:
    """How an attack goes against one piece that may receive it."""

    defender: Piece
    chance: Fraction
    edge: int  # the attacker's bonus, or less than zero the defender's


@dataclass(frozen=True)
class Choice:
    move: str
    verb: Verb
    piece: Piece  # with number 0 if it is yet to be placed or built
    cell: int  # where the piece then is
    route: tuple[int, ...] = ()
    target: int = NOWHERE
    odds: tuple[Odds, ...] = ()  # for an attack or a defence, the attacker's worst first
    emergency_ore: int = 0
    tokens_beside: int = 0  # for a placement: face-down tokens that could strike or be a hazard


def list_choices(position: Position) -> tuple[Choice, ...]:
    legal = MoveList()
    generate_moves(position, legal)
    lister = _Lister(position)
    return tuple(lister.choice(move) for move in legal.moves[: legal.count])


class _Lister:
    """Works out each ship's routes and each target's odds once."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._routes: dict[Piece, dict[int, tuple[int, ...]]] = {}
        self._odds: dict[int, tuple[Odds, ...]] = {}

    def choice(self, move: int) -> Choice:
        position = self.position
        verb, cell, text = Verb(verb_of(move)), cell_of(move), spell_move(move)
        piece = Piece(deciding_seat(position), Kind(kind_of(move)), number_of(move))
        match verb:
            case Verb.PLACE:
                beside = [cell + step for step in STEP if is_on_board(cell + step)]
                tokens = sum(has_token_at(position, other) for other in beside)
                return Choice(text, verb, piece, cell, tokens_beside=tokens)
            case Verb.MOVE:
                return Choice(text, verb, piece, cell, self._route(piece, move))
            case Verb.ATTACK:
                route, target = self._route(piece, move), target_of(move)
                return Choice(text, verb, piece, cell, route, target, self._odds_at(target))
            case Verb.DEFEND:
                return Choice(text, verb, piece, position.target, odds=(_odds(position, piece),))
            case Verb.BUILD:
                owed = emergency_ore(position, piece.owner, cost_of(position, piece.kind))
                return Choice(text, verb, piece, cell, emergency_ore=owed)
            case Verb.REPAIR:
                owed = emergency_ore(position, piece.owner, REPAIR_COST)
                return Choice(text, verb, piece, _cell_of(position, piece), emergency_ore=owed)
        return Choice(text, verb, piece, NOWHERE)

    def _route(self, piece: Piece, move: int) -> tuple[int, ...]:
        if piece not in self._routes:
            self._routes[piece] = routes(self.position, mover(self.position, move))
        return self._routes[piece][cell_of(move)]

    def _odds_at(self, target: int) -> tuple[Odds, ...]:
        if target not in self._odds:
            odds = [_odds(self.position, piece) for piece in _defenders(self.position, target)]
            self._odds[target] = tuple(sorted(odds, key=lambda item: item.chance))
        return self._odds[target]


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
