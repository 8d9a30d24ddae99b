# kernel
"""What a game tells the net: bags of facts, in two tiers under a first bag about the position.

For the policy, each group of moves is followed by its moves. For the value, each seat is followed
by its things, such as ships and cards. A fact goes into the bag that was added last.
"""

from dataclasses import dataclass

from engine.kernel.move_list import MAX_MOVES
from engine.kernel.native import Short, array
from engine.kernel.seats import MAX_SEATS

SIZE_BITS = 8
SIZE_MASK = (1 << SIZE_BITS) - 1
STYLE_ROWS = 3  # the first rows of each table are those of the rivals' styles

MOST_GROUPS = 256
MOST_BAGS = 1 + MOST_GROUPS + MAX_MOVES
MOST_FACTS = 32 * MOST_BAGS


@dataclass
class Description:
    size: int = 0
    bags: int = 0
    groups: int = 0  # or seats
    styles: list[int] = array(int, MAX_SEATS)
    heads: list[int] = array(int, MOST_GROUPS + 1)  # each group's own bag, and then `bags`
    ends: list[int] = array(int, MOST_BAGS + 1)  # a bag runs from its entry here to the next
    moves: list[int] = array(int, MOST_BAGS)  # by bag
    rows: list[Short] = array(int, MOST_FACTS)


def note(description: Description, fact: int, value: int) -> None:
    """A value outside the fact's range counts as the nearest that is inside."""
    note_pair(description, fact, 0, value)


def note_pair(description: Description, fact: int, major: int, minor: int) -> None:
    """Two values that matter together."""
    minors = fact & SIZE_MASK
    place = joined(capped(major, fact >> SIZE_BITS & SIZE_MASK), minor, minors)
    note_row(description, (fact >> 2 * SIZE_BITS) + place)


def note_row(description: Description, row: int) -> None:
    description.rows[description.size] = row
    description.size += 1


def capped(value: int, size: int) -> int:
    return max(0, min(size - 1, value))


def joined(major: int, minor: int, minors: int) -> int:
    """Two values as one, of which the second has `minors` values."""
    return major * minors + capped(minor, minors)


def magnitude(amount: int) -> int:
    """For large amounts: 0 to 8 as they are, and then four steps each time that it doubles."""
    steps = 0
    while amount >= 8:
        amount >>= 1
        steps += 4
    return steps + max(0, amount)


def signed_magnitude(amount: int) -> int:
    return magnitude(amount) if amount >= 0 else -magnitude(-amount)


def add_group(description: Description) -> None:
    """Moves that have much in common, such as those of one ship. It must get at least one."""
    description.heads[description.groups] = description.bags
    description.groups += 1
    _add_bag(description)


def add_choice(description: Description, move: int) -> None:
    """A legal move of the latest group."""
    description.moves[description.bags] = move
    _add_bag(description)


def add_seat(description: Description) -> None:
    """The next seat, from seat 0 on."""
    add_group(description)
    note_row(description, description.styles[description.groups - 1])


def add_thing(description: Description) -> None:
    """Something that the latest seat has, or might get."""
    _add_bag(description)


def begin(description: Description) -> None:
    description.size = 0
    description.bags = 1
    description.groups = 0


def finish(description: Description) -> None:
    description.ends[description.bags] = description.size
    description.heads[description.groups] = description.bags


def _add_bag(description: Description) -> None:
    description.ends[description.bags] = description.size
    description.bags += 1
