"""What kernel code may use beyond plain Python. native.pxd holds the C twin of each function.

A kernel file starts with the line `# kernel`. The build turns its dataclasses into C structs and
its functions into C that runs without the GIL; docs/architecture.md lists what such a file may say.
"""

from array import array as packed
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import field, fields
from itertools import chain
from math import sqrt
from operator import attrgetter
from struct import calcsize
from typing import Annotated, Any, TypeAlias, TypeVar, cast

__all__ = [
    "INTERPRETED", "Array", "Short", "Word", "allocated", "array", "assign", "below", "cast",
    "dump", "dump_position", "exp", "interpreted_only", "load", "load_position", "loaded",
    "lowest_bit", "mix", "nested", "nogil", "python_only", "seal", "shared", "sqrt", "to_word",
]  # fmt: skip

T = TypeVar("T")

Word: TypeAlias = int
"""An unsigned 64-bit integer. A plain `int` has 32 bits in C."""

Short: TypeAlias = Annotated[int, "16 bits"]
"""A signed 16-bit integer, for arrays."""

Array: TypeAlias = list[T]
"""An attribute of a class that `allocated` fills: in C, a pointer."""

INTERPRETED = True
"""False in compiled code, which leaves out the body of `if INTERPRETED:`."""

nogil = nullcontext()

_WORD_MASK = (1 << 64) - 1
_POINTER_BYTES = calcsize("P")
_NUMBER = (int, float)
_c_fields: dict[type, tuple[str, ...]] = {}


def array(item: Callable[[], T], length: int) -> list[T]:
    """A struct field that is an array of a fixed length."""
    if isinstance(item(), _NUMBER):
        return field(default_factory=lambda: [item()] * length)
    return field(default_factory=lambda: [item() for _ in range(length)])


def allocated(item: Callable[[], T], length: int) -> list[T]:
    """The value of an `Array` attribute: so many zeros. In C they start at a cache line."""
    if isinstance(item(), _NUMBER):
        return [item()] * length
    return [item() for _ in range(length)]


def nested(struct: Callable[[], T]) -> T:
    """A struct field that is another struct."""
    return field(default_factory=struct)


def python_only() -> Any:
    """A field, None at first, that C leaves out and that `assign`, `dump` and `load` pass over."""
    return field(default=None, compare=False, metadata={"python_only": True})


def shared() -> Any:
    """The last field of a position, `components`: a struct that never changes in a game.

    C holds a pointer to it, so that copying a position does not copy the board.
    """
    return field(default=None, compare=False, repr=False, metadata={"shared": True})


def seal(components: T) -> T:
    """Make finished components ready for `load_position`. Not for kernel code."""
    setattr(components, "sealed_memory", dump(components))  # noqa: B010
    return components


def interpreted_only(function: T) -> T:
    """Mark a function whose calls are left out of compiled code, arguments and all."""
    setattr(function, "interpreted_only", True)  # noqa: B010
    return function


def c_fields(struct: Any) -> tuple[str, ...]:
    """The names of the fields that a struct has in C, other than a shared one."""
    if type(struct) not in _c_fields:
        names = (item.name for item in fields(struct) if not item.metadata)
        _c_fields[type(struct)] = tuple(names)
    return _c_fields[type(struct)]


def assign(target: T, source: T) -> None:
    """Copy a struct into another, sharing nothing but a position's components."""
    if hasattr(source, "components"):
        setattr(target, "components", source.components)  # noqa: B010
    for name in c_fields(source):
        value = getattr(source, name)
        if isinstance(value, _NUMBER):
            setattr(target, name, value)
        elif not isinstance(value, list):
            assign(getattr(target, name), value)
        elif isinstance(value[0], _NUMBER):
            getattr(target, name)[:] = value
        else:
            for mine, theirs in zip(getattr(target, name), value, strict=True):
                assign(mine, theirs)


def dump(struct: object) -> bytes:
    """The memory of a struct, which is how one passes from Python to C.

    Its numbers must be all integers, all floats or all Shorts.
    """
    numbers: list[Any] = []
    _flatten(struct, numbers)
    return packed(_type_code(struct), numbers).tobytes()


def load(struct: object, memory: bytes) -> None:
    """Fill a struct from what `dump` gave for one of its type."""
    _fill(struct, iter(packed(_type_code(struct), memory)))


def dump_position(position: object) -> bytes:
    """The memory of a position, up to the pointer to its components."""
    memory = dump(position)
    return memory + bytes(-len(memory) % _POINTER_BYTES)


def load_position(position: Any, memory: bytes, components: object) -> None:
    """The reverse. In C, the caller must keep the sealed components for as long as the position."""
    load(position, memory)
    position.components = components


def loaded(struct: Callable[[], T], memory: bytes) -> T:
    """A new struct from a `dump`. Not for kernel code."""
    made = struct()
    load(made, memory)
    return made


def _type_code(struct: Any) -> str:
    """The type of a struct's first number."""
    first = fields(struct)[0]
    value = getattr(struct, first.name)
    item = value[0] if isinstance(value, list) else value
    if not isinstance(item, _NUMBER):
        return _type_code(item)
    return "h" if first.type == list[Short] else "d" if isinstance(item, float) else "i"


def _flatten(struct: object, numbers: list[Any]) -> None:
    for name in c_fields(struct):
        value = getattr(struct, name)
        if isinstance(value, _NUMBER):
            numbers.append(value)
        elif not isinstance(value, list):
            _flatten(value, numbers)
        elif isinstance(value[0], _NUMBER):
            numbers += value
        elif _has_only_numbers(value[0]):  # such as 180 ships, which are too slow one by one
            numbers += chain.from_iterable(map(attrgetter(*c_fields(value[0])), value))
        else:
            for item in value:
                _flatten(item, numbers)


def _has_only_numbers(struct: object) -> bool:
    """And more than one, since `attrgetter` gives a single one without a tuple."""
    names = c_fields(struct)
    return len(names) > 1 and all(isinstance(getattr(struct, name), _NUMBER) for name in names)


def _fill(struct: object, numbers: Iterator[Any]) -> None:
    for name in c_fields(struct):
        value = getattr(struct, name)
        if isinstance(value, _NUMBER):
            setattr(struct, name, next(numbers))
        elif not isinstance(value, list):
            _fill(value, numbers)
        elif isinstance(value[0], _NUMBER):
            value[:] = [next(numbers) for _ in value]
        else:
            for item in value:
                _fill(item, numbers)


def to_word(number: int) -> Word:
    """Any integer, such as a seed, as one that C can hold. Not for kernel code."""
    return number & _WORD_MASK


def lowest_bit(bits: int) -> int:
    """The index of the lowest set bit; there must be one."""
    return (bits & -bits).bit_length() - 1


def mix(word: Word, number: Word) -> Word:
    """Stir a number into a hash, with the SplitMix64 finaliser."""
    word = (word + (number + 1) * 0x9E3779B97F4A7C15) & _WORD_MASK
    word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _WORD_MASK
    word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _WORD_MASK
    return word ^ (word >> 31)


def below(word: Word, limit: int) -> int:
    """A number from 0 to `limit` - 1, taken from a hash."""
    return ((word >> 32) * limit) >> 32


def exp(power: float) -> float:
    """Nearly e to a power, which counts as -200 to 200. Libraries differ in its last bit."""
    small = max(-200.0, min(200.0, power)) / 1024
    result = 1 + small * (1 + small * (0.5 + small * (1 / 6 + small / 24)))
    for _ in range(10):
        result *= result
    return result
