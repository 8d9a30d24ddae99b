# kernel
"""Luck. An outcome depends only on its stream's key and its index, so nothing is ever rerolled."""

from dataclasses import dataclass

from engine.kernel.native import INTERPRETED, Word, below, mix, python_only

KEY_LIMIT = 0x7FFFFFFF


@dataclass
class Stream:
    """One list of a game file's `luck`, such as the dice."""

    key: int = 0
    index: int = 0
    outcomes: list[int] | None = python_only()
    """In a real game: what has happened, and after it what the file says will happen."""
    overruled: int | None = python_only()  # the first of those that could not happen


def reseed(stream: Stream, seed: Word, name: int) -> None:
    """Start the stream afresh. `name` tells apart the streams that share a seed."""
    stream.key = below(mix(mix(0, seed), name), KEY_LIMIT)
    stream.index = 0


def chance(stream: Stream, sides: int) -> int:
    """The number below `sides` that the seed holds for the next outcome."""
    return below(mix(stream.key, stream.index), sides)


def settle(stream: Stream, outcome: int) -> int:
    """Use up the next outcome: the recorded one if there is one, or else this one."""
    if INTERPRETED:  # noqa: SIM102
        if stream.outcomes is not None:
            if stream.index == len(stream.outcomes):
                stream.outcomes.append(outcome)
            outcome = stream.outcomes[stream.index]
    stream.index += 1
    return outcome


def draw(stream: Stream, sides: int) -> int:
    """The next outcome, from 0 to `sides` - 1."""
    return settle(stream, chance(stream, sides))


def roll_die(stream: Stream) -> int:
    return settle(stream, 1 + chance(stream, 6))
