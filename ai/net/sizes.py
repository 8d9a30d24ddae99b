# kernel
"""The sizes of the net, and where each of its parts starts among the weights.

A number is kept as a 16-bit integer: times ONE, or times MATRIX_ONE in a matrix.
"""

WIDTH = 64
MOVE_WIDTH = WIDTH // 2  # a group's gate has a bias and a gain for each of these units
ONE = 256
MATRIX_BITS = 10
MATRIX_ONE = 1 << MATRIX_BITS
FACTOR_BITS = 13
COARSE_BITS = 3  # dropped from the units before they are squared, so that the sum fits
EPSILON = 0.0625  # added to the mean square, which keeps a normalising factor small

GROUP_BIAS = 0
GATE_BIAS = GROUP_BIAS + WIDTH
THING_BIAS = GATE_BIAS + WIDTH
SEAT_BIAS = THING_BIAS + WIDTH
SIDE_BIAS = SEAT_BIAS + WIDTH
SCORE = SIDE_BIAS + WIDTH
EARNINGS = SCORE + WIDTH
GATE_MATRIX = EARNINGS + WIDTH
POOL_MATRIX = GATE_MATRIX + WIDTH * WIDTH
OWN_MATRIX = POOL_MATRIX + WIDTH * WIDTH
OTHERS_MATRIX = OWN_MATRIX + WIDTH * WIDTH
TABLES = OTHERS_MATRIX + WIDTH * WIDTH
"""Then come three embedding tables: of groups, of the value, and of moves."""


def weight_count(rows: int) -> int:
    return TABLES + rows * (2 * WIDTH + MOVE_WIDTH)
