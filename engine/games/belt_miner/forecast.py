"""What may befall a ship before the next round, if no other piece moves and the game goes on.

It is worked out from a view, so it can tell nothing that is hidden.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import prod

from engine.games.belt_miner.bitboard import Area, touches
from engine.games.belt_miner.combat import may_attack, winning_rolls
from engine.games.belt_miner.components import Components, attack_range
from engine.games.belt_miner.drift import COLOURS, drift, landing
from engine.games.belt_miner.events import Piece, piece_of
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.model import Position, Rules, Ship, Token, side_of
from engine.games.belt_miner.movement import find_closed, find_reach
from engine.games.belt_miner.pieces import refinery_of
from engine.games.belt_miner.tokens import chart_tokens, drifts, is_asteroid, sort_tokens
from engine.games.belt_miner.view import BeltView
from engine.kernel.luck import Stream


def black_hole_chance(components: Components) -> Fraction:
    """That one roll strikes."""
    return 1 - Fraction(components.black_hole_roll - 1, 6)


def white_dwarf_chance(components: Components) -> Fraction:
    return 1 - Fraction(components.white_dwarf_roll - 1, 6)


@dataclass(frozen=True)
class Danger:
    """The chances of losing a ship to each cause. They exclude each other, so they add up."""

    black_hole: Fraction
    white_dwarf: Fraction
    drift: Fraction
    raiders: tuple[Piece, ...]  # rival scouts that can attack the hex as the board stands
    raid: Fraction  # the chance that one attack on the ship succeeds

    @property
    def loss(self) -> Fraction:
        return self.black_hole + self.white_dwarf + self.drift


class Forecast:
    """Answers for one ship of the seat in turn, which may be yet to be built."""

    def __init__(self, view: BeltView, piece: Piece) -> None:
        self._view = view
        self._piece = piece
        self._board = _board_without(view, piece)
        self._tokens = self._board.tokens[: self._board.token_count]
        is_disabled = any(ship.disabled for ship in view.ships if ship.piece == piece)
        self._reaches = [] if is_disabled else list(_scout_reaches(self._board, piece.owner))
        self._trial = Position(rules=Rules(drift_each=view.drift_each), components=view.components)
        self._raid = Fraction(winning_rolls(self._board, piece.kind), 36)
        self._known: dict[int, Danger] = {}

    def danger(self, cell: int) -> Danger:
        """What threatens the ship if it ends the turn in this hex."""
        if cell not in self._known:
            spared = self._spared_by_hole(cell)
            dwarf = struck = Fraction(0)
            for chance, blasts in self._blasts(cell):
                if any(distance(blast, cell) <= 1 for blast in blasts):
                    dwarf += spared * chance
                elif self._view.round < self._view.round_limit:
                    struck += spared * chance * self._drift_chance(cell, blasts)
            raiders = tuple(scout for scout, reach in self._reaches if touches(reach, cell))
            self._known[cell] = Danger(1 - spared, dwarf, struck, raiders, self._raid)
        return self._known[cell]

    def _spared_by_hole(self, cell: int) -> Fraction:
        beside = touches(self._board.chart.black_holes, cell)
        return 1 - beside * black_hole_chance(self._view.components)

    def _blasts(self, cell: int) -> list[tuple[Fraction, tuple[int, ...]]]:
        """Which dwarfs may explode this round, and how likely that is.

        Several dwarfs count as independent of each other.
        """
        outcomes: list[tuple[Fraction, tuple[int, ...]]] = [(Fraction(1), ())]
        for token in self._tokens:
            # From three hexes away, it can still take a planet that would turn a token this way.
            if token.terrain == Terrain.WHITE_DWARF and distance(token.cell, cell) <= 3:
                calm = self._stays_calm(token.cell, cell)
                fates = [(calm, ()), (1 - calm, (token.cell,))]
                outcomes = [(p * q, a + b) for p, a in outcomes for q, b in fates if q]
        return outcomes

    def _stays_calm(self, dwarf: int, cell: int) -> Fraction:
        """Each seat still to end its turn rolls, unless the hole has taken all its ships there."""
        calm = Fraction(1)
        ships = self._board.ships[: self._board.ship_count]
        beside = [s for s in ships if distance(s.cell, dwarf) == 1 and not self._is_beaten(s, cell)]
        for seat in range(self._view.turn, len(self._view.sides)):
            absent = prod(1 - self._spared_by_hole(s.cell) for s in beside if s.owner == seat)
            if seat == self._piece.owner and distance(cell, dwarf) == 1:
                absent = Fraction(0)
            calm *= 1 - (1 - absent) * white_dwarf_chance(self._view.components)
        return calm

    def _is_beaten(self, other: Ship, cell: int) -> bool:
        """The only way into the hex of a rival's scout is to destroy it."""
        is_there = any((ship.piece, ship.cell) == (self._piece, cell) for ship in self._view.ships)
        return other.cell == cell and not is_there and _raids(self._board, other, self._piece.owner)

    def _drift_chance(self, cell: int, blasts: tuple[int, ...]) -> Fraction:
        """Try the drift itself, with only the tokens that can end in the hex."""
        left = [
            token
            for token in self._tokens
            if distance(token.cell, cell) <= 2
            and not self._is_drilled(token, cell)
            and all(distance(token.cell, blast) > 1 for blast in blasts)
        ]
        fixed = [token for token in left if not drifts(token)]
        near = [token for token in left if drifts(token) and distance(token.cell, cell) <= 1]
        if not near:
            return Fraction(0)
        self._lay(fixed)
        comers = [token for token in near if any(self._arrivals(token, cell))]
        if not comers:
            return Fraction(0)
        if not self._view.drift_each:
            hits = sum(self._is_fatal(fixed + comers, [colour], cell) for colour in range(COLOURS))
            return Fraction(hits, COLOURS)
        # Debris meets no other token, so each field is a risk of its own.
        groups = [[token for token in comers if is_asteroid(token)]]
        groups += [[token] for token in comers if not is_asteroid(token)]
        return 1 - prod(
            (1 - self._chance_by_own_rolls(fixed, group, cell) for group in groups),
            start=Fraction(1),
        )

    def _is_drilled(self, token: Token, cell: int) -> bool:
        return token.cell == cell and is_asteroid(token) and self._piece.kind == Kind.DRILLER

    def _arrivals(self, token: Token, cell: int) -> list[bool]:
        return [landing(self._trial, token, colour) == cell for colour in range(COLOURS)]

    def _chance_by_own_rolls(self, fixed: list[Token], group: list[Token], cell: int) -> Fraction:
        """All that matters of a token's roll is whether it arrives, so try one colour for each."""
        self._lay(fixed)
        rolls = []
        for token in group:
            arrivals = self._arrivals(token, cell)
            rolls.append([(arrivals.index(way), n) for way, n in Counter(arrivals).items()])
        fatal = sum(
            prod(count for _colour, count in roll)
            for roll in product(*rolls)
            if self._is_fatal(fixed + group, [colour for colour, _count in roll], cell)
        )
        return Fraction(fatal, COLOURS ** len(group))

    def _lay(self, tokens: list[Token]) -> None:
        self._trial.token_count = len(tokens)
        self._trial.tokens[: len(tokens)] = map(replace, tokens)
        chart_tokens(self._trial)

    def _is_fatal(self, tokens: list[Token], colours: list[int], cell: int) -> bool:
        trial = self._trial
        self._lay(tokens)
        trial.ships[0] = Ship(kind=self._piece.kind, cell=cell)
        trial.ship_count, trial.loose_count = 1, 0
        trial.drift = Stream(outcomes=colours)
        drift(trial)
        return trial.ship_count == 0


def _board_without(view: BeltView, piece: Piece) -> Position:
    rules = Rules(players=len(view.sides), sides=len(set(view.sides)))
    board = Position(rules=rules, components=view.components)
    ships = [
        Ship(*ship.piece, ship.cell, disabled=ship.disabled)
        for ship in view.ships
        if ship.piece != piece
    ]
    board.ship_count = len(ships)
    board.ships[: len(ships)] = ships
    for refinery in view.refineries:
        refinery_of(board, refinery.piece.owner, refinery.piece.number).cell = refinery.cell
    for index, token in enumerate(view.tokens):
        # Any card will do: an asteroid that shatters in a trial then draws none.
        cell = NOWHERE if token.terrain is None else token.cell
        board.tokens[index] = Token(token.terrain or 0, cell, token.facing or 0, card=1)
    board.token_count = len(view.tokens)
    chart_tokens(board)
    sort_tokens(board)
    return board


def _raids(board: Position, ship: Ship, seat: int) -> bool:
    is_rival = side_of(board, ship.owner) != side_of(board, seat)
    return is_rival and may_attack(ship) and not ship.disabled


def _scout_reaches(board: Position, seat: int) -> Iterator[tuple[Piece, Area]]:
    for ship in board.ships[: board.ship_count]:
        if _raids(board, ship, seat):
            closed, reach = Area(), Area()
            find_closed(board, ship.owner, closed)
            find_reach(board, closed, ship, attack_range(board.components), reach)
            yield piece_of(ship), reach
