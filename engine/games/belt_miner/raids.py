"""What rival scouts can do to a hex before its owner's next turn, as the board stands.

Every scout in reach is taken to attack, and the defender to fight with the ship that holds best.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.games.belt_miner.bitboard import Area, touches
from engine.games.belt_miner.combat import defending_seat, may_attack, winning_rolls
from engine.games.belt_miner.components import attack_range
from engine.games.belt_miner.ending import check_ending
from engine.games.belt_miner.events import Piece, piece_of
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Ending, Position, Ship, side_of, team_of
from engine.games.belt_miner.movement import find_closed, find_reach
from engine.games.belt_miner.pieces import is_working_rival
from engine.games.belt_miner.public_board import public_board
from engine.games.belt_miner.view import BeltView
from engine.kernel.seats import NOBODY

Wins = tuple[tuple[int, Piece], ...]
"""The attacks that have succeeded so far: the seat that won each, and the ship that it beat."""


@dataclass(frozen=True)
class Raid:
    """The attacks on the ships of one hex."""

    raiders: tuple[Piece, ...] = ()
    chance: Fraction = Fraction(0)  # that they beat any ship
    beaten: tuple[tuple[Piece, Fraction], ...] = ()  # each ship that may have to fight, in order
    decisive: Fraction = Fraction(0)  # that their salvage wins them the game
    is_stack: bool = False  # whether there are several ships to defend it


def raids(board: Position, ship: Ship, seat: int) -> bool:
    return may_attack(ship) and is_working_rival(ship, team_of(board, seat))


def chance_against(board: Position, kind: int) -> Fraction:
    """That one attack on this kind of piece succeeds."""
    return Fraction(winning_rolls(board, kind), 36)


class Raiders:
    """The scouts of a seat's rivals, in the order of their turns."""

    def __init__(self, view: BeltView, board: Position, seat: int) -> None:
        self._view = view
        self._board = board
        self._seat = seat
        self._ships = board.ships[: board.ship_count]
        scouts = [
            ship
            for ship in self._ships
            if raids(board, ship, seat) and self._round_of(ship.owner) <= view.round_limit
        ]
        scouts.sort(key=lambda ship: (self._round_of(ship.owner), ship.owner))
        self._reaches = [(piece_of(scout), _reach_of(board, scout)) for scout in scouts]
        self._known: dict[tuple[tuple[Piece, ...], tuple[Piece, ...]], Raid] = {}

    def _round_of(self, seat: int) -> int:
        """Of its next turn."""
        return self._view.round + (seat <= self._view.turn)

    def reaching(self, cell: int) -> tuple[Piece, ...]:
        return tuple(scout for scout, reach in self._reaches if touches(reach, cell))

    def attacks(self, cell: int) -> list[int]:
        """The seat that makes each attack. A seat cannot move more scouts than a turn allows."""
        seats = [scout.owner for scout in self.reaching(cell)]
        most = self._board.components.moves_per_turn
        return [seat for index, seat in enumerate(seats) if seats[:index].count(seat) < most]

    def raid(self, cell: int, newcomer: Ship) -> Raid:
        """On a ship that the board lacks, and on those of its side that it joins in the hex."""
        side = side_of(self._board, self._seat)
        stack = [
            ship
            for ship in (newcomer, *self._ships)
            if ship.cell == cell and not ship.disabled and side_of(self._board, ship.owner) == side
        ]
        if not stack or not (raiders := self.reaching(cell)):
            return Raid()
        key = raiders, tuple(map(piece_of, stack))
        if key not in self._known:
            self._known[key] = self._play_out(cell, sorted(stack, key=self._order_of_defence))
        return self._known[key]

    def _order_of_defence(self, ship: Ship) -> tuple[Fraction, int, bool]:
        """Of ships that hold equally well, the one with the least to lose comes first."""
        return chance_against(self._board, ship.kind), ship.cargo, ship.kind == Kind.SCOUT

    def _play_out(self, cell: int, stack: list[Ship]) -> Raid:
        outcomes: dict[Wins, Fraction] = {(): Fraction(1)}
        for seat in self.attacks(cell):
            before, outcomes = outcomes, defaultdict(Fraction)
            for wins, share in before.items():
                defender = None if self._decide(wins) else self._defender(seat, cell, stack, wins)
                odds = chance_against(self._board, defender.kind) if defender else Fraction(0)
                if odds < 1:
                    outcomes[wins] += share * (1 - odds)
                if defender and odds:
                    outcomes[*wins, (seat, defender)] += share * odds
        beaten: dict[Piece, Fraction] = defaultdict(Fraction)
        for wins, share in outcomes.items():
            for _seat, piece in wins:
                beaten[piece] += share
        return Raid(
            self.reaching(cell),
            1 - outcomes.get((), Fraction(0)),
            tuple((piece, beaten[piece]) for piece in map(piece_of, stack) if piece in beaten),
            sum((share for wins, share in outcomes.items() if self._decide(wins)), Fraction(0)),
            is_stack=len(stack) > 1,
        )

    def _defender(self, attacker: int, cell: int, stack: list[Ship], wins: Wins) -> Piece | None:
        lost = {piece for _seat, piece in wins}
        left = [ship for ship in stack if piece_of(ship) not in lost]
        then = replace(
            self._board,
            ships=left,
            ship_count=len(left),
            turn=attacker,
            round=self._round_of(attacker),
        )
        seat = defending_seat(then, cell)
        return None if seat == NOBODY else next(piece_of(s) for s in left if s.owner == seat)

    def _decide(self, wins: Wins) -> bool:
        """Whether the salvage of these wins ends the game."""
        view, piles = self._view, list(self._view.ore)
        for seat, _piece in wins:
            piles[seat] += view.salvage
        if not view.salvage or all(piles[seat] < view.ore_goal for seat, _piece in wins):
            return False
        board = public_board(replace(view, ore=tuple(piles)))
        return check_ending(board, 0) and board.ending == Ending.ORE_GOAL


def _reach_of(board: Position, scout: Ship) -> Area:
    closed, reach = Area(), Area()
    find_closed(board, scout.owner, closed)
    find_reach(board, closed, scout, attack_range(board.components), reach)
    return reach
