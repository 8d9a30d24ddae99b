# kernel
"""What can forbid a move. The rule files find these, and refusals.py puts them into words."""

from enum import IntEnum, auto


class Obstacle(IntEnum):
    NONE = 0

    # The stage
    MUST_PLACE = auto()
    MUST_DEFEND = auto()
    SET_UP_IS_OVER = auto()
    NO_ATTACK = auto()
    TOO_LATE_TO_MOVE = auto()
    TOO_LATE_TO_BUILD = auto()
    ALREADY_REPAIRED = auto()

    # The piece
    NO_SUCH_SHIP = auto()
    NO_SUCH_REFINERY = auto()
    DISABLED = auto()
    ALREADY_MOVED = auto()
    NO_MOVES_LEFT = auto()
    NOT_A_SCOUT = auto()
    NOT_DISABLED = auto()
    NOT_DAMAGED = auto()

    # The hex
    OUTSIDE_QUADRANT = auto()
    NO_ROOM_FOR_REFINERY = auto()
    NO_ROOM_FOR_SHIP = auto()
    SITE_NOT_CLEAR = auto()
    NOT_BESIDE_REFINERY = auto()
    MAY_NOT_STAND = auto()
    MAY_NOT_ENTER = auto()
    NO_ROUTE = auto()
    NO_WORK_IN_PLACE = auto()
    NO_TARGET = auto()
    SHELTERED = auto()

    # The means
    NO_REFINERY = auto()
    NONE_IN_SUPPLY = auto()
    PILE_TOO_SMALL = auto()
    BUDGET_TOO_SMALL = auto()
