# kernel
"""The space tokens: their order, their chart and their removal."""

from engine.core.events import note
from engine.games.belt_miner.bitboard import empty, has, insert
from engine.games.belt_miner.components import is_on_board
from engine.games.belt_miner.events import TokenLost
from engine.games.belt_miner.hexes import NOWHERE, STEP
from engine.games.belt_miner.kinds import ASTEROIDS, Terrain
from engine.games.belt_miner.model import NO_CARD, Cause, Position, Token, discard_card
from engine.kernel.native import Word, assign, below, mix

TALLY = 1 << 25  # so that the sum for all tokens fits an int
_BY_LUCK = (*ASTEROIDS, Terrain.DEBRIS, Terrain.PLANET, Terrain.BLACK_HOLE, Terrain.WHITE_DWARF)
LUCK_ORDER = tuple(_BY_LUCK.index(terrain) for terrain in Terrain)


def is_asteroid(token: Token) -> bool:
    return token.terrain in (Terrain.SMALL_ASTEROID, Terrain.MEDIUM_ASTEROID, Terrain.BIG_ASTEROID)


def drifts(token: Token) -> bool:
    return is_asteroid(token) or token.terrain == Terrain.DEBRIS


def asteroid_at(position: Position, cell: int) -> Token:
    """The asteroid in a hex that has one."""
    index = 0
    while position.tokens[index].cell != cell or not is_asteroid(position.tokens[index]):
        index += 1
    return position.tokens[index]


def has_token_at(position: Position, cell: int) -> bool:
    """Also true off the board, where nothing can be put either."""
    chart = position.chart
    if has(chart.walls, cell) or has(chart.black_holes, cell):
        return True
    return has(chart.asteroids, cell) or has(chart.debris, cell)


def count_tokens_beside(position: Position, cell: int) -> int:
    count = 0
    for step in STEP[:6]:
        if is_on_board(position.components, cell + step):
            count += has_token_at(position, cell + step)
    return count


def sort_tokens(position: Position) -> None:
    """Into the order of their luck: by hex, smaller asteroids first, debris last and by facing."""
    held = Token()
    for start in range(1, position.token_count):
        assign(held, position.tokens[start])
        index = start
        while index > 0 and _rank(position.tokens[index - 1]) > _rank(held):
            assign(position.tokens[index], position.tokens[index - 1])
            index -= 1
        assign(position.tokens[index], held)


def _rank(token: Token) -> int:
    return token.cell << 6 | LUCK_ORDER[token.terrain] << 3 | token.facing


def tally_token(position: Position, token: Token, times: int) -> None:
    """Add what everyone sees of a token to the chart's `layout`, or with -1 take it away."""
    word: Word = mix(token.facing, token.cell << 3 | token.terrain)
    position.chart.layout[0] += times * below(word, TALLY)
    position.chart.layout[1] += times * below(mix(word, 0), TALLY)


def layout_of(position: Position) -> Word:
    return mix(position.chart.layout[0], position.chart.layout[1])


def remove_token(position: Position, token: Token, cause: Cause) -> None:
    """It goes with its card, face down. It keeps its place in the list until `chart_tokens`."""
    note(position, TokenLost(token.terrain, token.cell, cause))
    if token.card != NO_CARD and position.rules.renewal:
        discard_card(position, token.card)
    elif token.card != NO_CARD:
        position.lost[position.lost_count].value = token.card
        position.lost[position.lost_count].seen_by = token.seen_by
        position.lost_count += 1
    token.cell = NOWHERE


def chart_tokens(position: Position) -> None:
    """After tokens have moved or gone: drop the gone ones from the list, and redraw the chart."""
    chart = position.chart
    empty(chart.asteroids)
    empty(chart.debris)
    empty(chart.black_holes)
    empty(chart.white_dwarfs)
    assign(chart.walls, position.components.off_board)
    chart.layout[0] = 0
    chart.layout[1] = 0
    kept = 0
    for index in range(position.token_count):
        token = position.tokens[index]
        if token.cell == NOWHERE:
            continue
        tally_token(position, token, 1)
        if is_asteroid(token):
            insert(chart.asteroids, token.cell)
        elif token.terrain == Terrain.DEBRIS:
            insert(chart.debris, token.cell)
        elif token.terrain == Terrain.BLACK_HOLE:
            insert(chart.black_holes, token.cell)
        else:
            insert(chart.walls, token.cell)
            if token.terrain == Terrain.WHITE_DWARF:
                insert(chart.white_dwarfs, token.cell)
        if kept != index:
            assign(position.tokens[kept], token)
        kept += 1
    position.token_count = kept
