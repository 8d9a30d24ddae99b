"""A batch's descriptions, and cutting minibatches of a fixed shape from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, log
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ai.self_play.embedding_bag import EmbeddingBag
from ai.self_play.layout import Tier

Indexes: TypeAlias = NDArray[np.integer[Any]]

GROWTH = 1.2  # from one size of array to the next; JAX compiles anew for each


class Shape(NamedTuple):
    """How many bags of each Tier a minibatch has room for."""

    positions: int
    groups: int
    members: int


@dataclass(frozen=True)
class Minibatch:
    """The parents are padded with one past the last place, which a segment sum drops."""

    shape: Shape
    descriptions: Indexes
    positions: Indexes  # these three are bags
    groups: Indexes
    members: Indexes
    position_of_group: Indexes
    group_of_member: Indexes
    first_members: Indexes  # by description


@dataclass(frozen=True)
class Bags:
    embedding: EmbeddingBag
    tiers: Indexes
    firsts: Indexes  # each description's first bag, and then the number of bags
    counts: Indexes  # by description and Tier

    @classmethod
    def joined(cls, recordings: Sequence[tuple[bytes, bytes, bytes]]) -> Self:
        rows, sizes, tiers = (
            np.frombuffer(b"".join(parts), kind)
            for parts, kind in zip(zip(*recordings, strict=True), "hii", strict=True)
        )
        ends = np.concatenate([[0], np.cumsum(sizes)]).astype(np.int32)
        firsts = np.flatnonzero(tiers == Tier.POSITION)
        counts = np.stack([np.add.reduceat(tiers == tier, firsts, dtype=int) for tier in Tier], 1)
        return cls(EmbeddingBag(rows, ends), tiers, np.append(firsts, len(tiers)), counts)

    def __len__(self) -> int:
        return len(self.counts)

    def shape(self, positions: int, previous: Shape | None) -> Shape:
        """Room for so many usual descriptions. The previous shape stays if it is near enough."""
        wanted = positions * self.counts.mean(axis=0)[1:]
        if previous and np.all((0.97 * wanted <= previous[1:]) & (previous[1:] <= 1.35 * wanted)):
            return previous
        return Shape(positions, *(ceil(GROWTH ** ceil(log(1 + n, GROWTH))) for n in wanted))

    def minibatch(self, descriptions: Indexes, shape: Shape) -> Minibatch:
        """Those of the descriptions that fit."""
        totals = np.cumsum(self.counts[descriptions], axis=0)
        fits = (totals <= shape).all(axis=1)
        descriptions, totals = descriptions[fits], totals[fits]
        lengths = self.firsts[descriptions + 1] - self.firsts[descriptions]
        offsets = self.firsts[descriptions] - (np.cumsum(lengths) - lengths)
        bags = (np.repeat(offsets, lengths) + np.arange(lengths.sum())).astype(np.int32)
        position, group, member = (self.tiers[bags] == tier for tier in Tier)
        return Minibatch(
            shape,
            descriptions,
            bags[position],
            bags[group],
            bags[member],
            padded(np.cumsum(position, dtype=np.int32)[group] - 1, shape.groups, shape.positions),
            padded(np.cumsum(group, dtype=np.int32)[member] - 1, shape.members, shape.groups),
            (totals - self.counts[descriptions])[:, Tier.MEMBER].astype(np.int32),
        )


def padded(numbers: NDArray[Any], length: int, filler: float = 0) -> NDArray[Any]:
    whole = np.full((length, *numbers.shape[1:]), filler, numbers.dtype)
    whole[: len(numbers)] = numbers
    return whole
