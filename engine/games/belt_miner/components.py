# kernel
"""The components of Belt Miner, as the tables that the rules read."""

from dataclasses import dataclass

from engine.games.belt_miner.bitboard import Area, has
from engine.games.belt_miner.hexes import CELL_LIMIT, GRID_SIZE
from engine.games.belt_miner.kinds import KINDS, TERRAINS, Kind
from engine.kernel.native import array, nested, python_only

QUADRANT_COUNT = 6
MAX_SHIP_SUPPLY = 10  # of each kind, for each player
MAX_REFINERY_SUPPLY = 2
MAX_TOKENS = 48
MAX_CARDS = 30
MAX_CARD_VALUE = 7  # with rich ore; a view's hash has three bits for a card
RICH_BONUS = 1  # what the option of rich ore adds to every card


@dataclass
class Quadrant:
    size: int = 0
    cells: list[int] = array(int, GRID_SIZE)


@dataclass(eq=False, repr=False)
class Components:
    """An option can overrule the hauler's price, and the refinery's strength and health.

    The numbers in force are in the position's `rules`.
    """

    starting_ore: int = 0
    moves_per_turn: int = 0
    repair_price: int = 0
    top_card: int = 0  # the most that a card can be worth, even with rich ore
    refinery_health: int = 0
    asteroid_damage: int = 0
    debris_damage: int = 0
    attack_damage: int = 0
    black_hole_roll: int = 0  # the lowest on which it strikes
    white_dwarf_roll: int = 0
    ranges: list[int] = array(int, KINDS)  # these four go by Kind
    prices: list[int] = array(int, KINDS)
    strengths: list[int] = array(int, KINDS)
    supplies: list[int] = array(int, KINDS)
    token_supply: list[int] = array(int, TERRAINS)  # by Terrain
    tokens_dealt: int = 0  # with the fixed ones; with too few anchors, the rest stay in the box
    off_board: Area = nested(Area)
    quadrant_of: list[int] = array(int, CELL_LIMIT)  # by cell: from 1, or 0 for none
    quadrants: list[Quadrant] = array(Quadrant, QUADRANT_COUNT)
    cells: tuple[int, ...] = python_only()  # the hexes of the board, in order
    anchors: tuple[int, ...] = python_only()  # without those that a fixed token takes
    fixed: dict[int, int] = python_only()  # by cell, the Terrain that starts there face up
    extra_ore: tuple[int, ...] = python_only()  # by seat, on top of the starting ore
    ore_cards: tuple[int, ...] = python_only()
    solo_goals: dict[int, int] = python_only()  # by the number of players
    team_goals: dict[int, int] = python_only()


def is_on_board(components: Components, cell: int) -> bool:
    """For a hex of the grid, or a neighbour of one."""
    return not has(components.off_board, cell)


def attack_range(components: Components) -> int:
    """How far a scout travels in a move in which it attacks."""
    return components.ranges[Kind.SCOUT] - 1
