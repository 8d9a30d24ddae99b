"""What may befall a ship before the next round, if no other piece moves and the game goes on.

It is worked out from a view, so it can tell nothing that is hidden.
"""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import prod

from engine.games.belt_miner.bitboard import touches
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.drift import COLOURS, drift, landing
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.model import Position, Rules, Ship, Token
from engine.games.belt_miner.public_board import public_board
from engine.games.belt_miner.raids import Raid, Raiders, raids
from engine.games.belt_miner.tokens import chart_tokens, drifts, is_asteroid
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
    raid: Raid  # which is no part of `loss`, since a rival need not attack

    @property
    def loss(self) -> Fraction:
        return self.black_hole + self.white_dwarf + self.drift


class Belt:
    """The hazards and tokens round a hex, as they may be when the next drift comes."""

    def __init__(self, view: BeltView, board: Position) -> None:
        self._view = view
        self._board = board
        self._tokens = board.tokens[: board.token_count]
        self._trial = Position(rules=Rules(drift_each=view.drift_each), components=view.components)

    def spared_by_hole(self, cell: int) -> Fraction:
        beside = touches(self._board.chart.black_holes, cell)
        return 1 - beside * black_hole_chance(self._view.components)

    def blasts(
        self, cell: int, piece: Piece | None = None
    ) -> list[tuple[Fraction, tuple[int, ...]]]:
        """Which dwarfs may explode this round, and how likely that is, with this ship in the hex.

        Several dwarfs count as independent of each other.
        """
        outcomes: list[tuple[Fraction, tuple[int, ...]]] = [(Fraction(1), ())]
        for token in self._tokens:
            # From three hexes away, it can still take a planet that would turn a token this way.
            if token.terrain == Terrain.WHITE_DWARF and distance(token.cell, cell) <= 3:
                calm = self._stays_calm(token.cell, cell, piece)
                fates = [(calm, ()), (1 - calm, (token.cell,))]
                outcomes = [(p * q, a + b) for p, a in outcomes for q, b in fates if q]
        return outcomes

    def _stays_calm(self, dwarf: int, cell: int, piece: Piece | None) -> Fraction:
        """Each seat still to end its turn rolls, unless the hole has taken all its ships there."""
        calm = Fraction(1)
        beside = [
            ship
            for ship in self._board.ships[: self._board.ship_count]
            if distance(ship.cell, dwarf) == 1 and not (piece and self._beats(piece, ship, cell))
        ]
        for seat in range(self._view.turn, len(self._view.sides)):
            absent = prod(1 - self.spared_by_hole(s.cell) for s in beside if s.owner == seat)
            if piece and seat == piece.owner and distance(cell, dwarf) == 1:
                absent = Fraction(0)
            calm *= 1 - (1 - absent) * white_dwarf_chance(self._view.components)
        return calm

    def _beats(self, piece: Piece, other: Ship, cell: int) -> bool:
        """The only way into the hex of a rival's scout is to destroy it."""
        is_there = any((ship.piece, ship.cell) == (piece, cell) for ship in self._view.ships)
        return other.cell == cell and not is_there and raids(self._board, other, piece.owner)

    def around(self, cell: int, blasts: tuple[int, ...]) -> list[Token]:
        """The tokens that these blasts leave, and that are near enough to matter to the hex."""
        return [
            token
            for token in self._tokens
            if distance(token.cell, cell) <= 2
            and all(distance(token.cell, blast) > 1 for blast in blasts)
        ]

    def lay(self, tokens: list[Token]) -> Position:
        """A board for a trial, with only these tokens. The next call lays it anew."""
        self._trial.token_count = len(tokens)
        self._trial.tokens[: len(tokens)] = map(replace, tokens)
        chart_tokens(self._trial)
        return self._trial


class Forecast:
    """Answers for one ship of the seat in turn, which may be yet to be built."""

    def __init__(self, view: BeltView, piece: Piece) -> None:
        self._view = view
        self._piece = piece
        board = public_board(view, without=piece)
        self._belt = Belt(view, board)
        self._raiders = Raiders(view, board, piece.owner)
        own = (each for each in view.ships if each.piece == piece)
        self._ship = next(
            (Ship(*piece, cargo=each.cargo, disabled=each.disabled) for each in own), Ship(*piece)
        )
        self._known: dict[int, Danger] = {}

    def danger(self, cell: int) -> Danger:
        """What threatens the ship if it ends the turn in this hex."""
        if cell not in self._known:
            spared = self._belt.spared_by_hole(cell)
            dwarf = struck = Fraction(0)
            for chance, blasts in self._belt.blasts(cell, self._piece):
                if any(distance(blast, cell) <= 1 for blast in blasts):
                    dwarf += spared * chance
                elif self._view.round < self._view.round_limit:
                    struck += spared * chance * self._drift_chance(cell, blasts)
            raid = self._raiders.raid(cell, replace(self._ship, cell=cell))
            self._known[cell] = Danger(1 - spared, dwarf, struck, raid)
        return self._known[cell]

    def _drift_chance(self, cell: int, blasts: tuple[int, ...]) -> Fraction:
        """Try the drift itself, with only the tokens that can end in the hex."""
        around = self._belt.around(cell, blasts)
        left = [token for token in around if not self._is_drilled(token, cell)]
        fixed = [token for token in left if not drifts(token)]
        near = [token for token in left if drifts(token) and distance(token.cell, cell) <= 1]
        if not near:
            return Fraction(0)
        trial = self._belt.lay(fixed)
        comers = [token for token in near if any(_arrivals(trial, token, cell))]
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

    def _chance_by_own_rolls(self, fixed: list[Token], group: list[Token], cell: int) -> Fraction:
        """All that matters of a token's roll is whether it arrives, so try one colour for each."""
        trial, rolls = self._belt.lay(fixed), []
        for token in group:
            arrivals = _arrivals(trial, token, cell)
            rolls.append([(arrivals.index(way), n) for way, n in Counter(arrivals).items()])
        fatal = sum(
            prod(count for _colour, count in roll)
            for roll in product(*rolls)
            if self._is_fatal(fixed + group, [colour for colour, _count in roll], cell)
        )
        return Fraction(fatal, COLOURS ** len(group))

    def _is_fatal(self, tokens: list[Token], colours: list[int], cell: int) -> bool:
        trial = self._belt.lay(tokens)
        trial.ships[0] = Ship(kind=self._piece.kind, cell=cell)
        trial.ship_count, trial.loose_count = 1, 0
        trial.drift = Stream(outcomes=colours)
        drift(trial)
        return trial.ship_count == 0


def _arrivals(trial: Position, token: Token, cell: int) -> list[bool]:
    return [landing(trial, token, colour) == cell for colour in range(COLOURS)]
