"""Checking a board's links, and working them out once into tables that kernel code can hold."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import networkx as nx

from engine.errors import GameError, quote
from engine.i18n import _


class Routes:
    """Places are numbered in the order given. A table of pairs is read at `start * count + end`."""

    def __init__(self, places: Sequence[str], links: Iterable[tuple[int, int]] = ()) -> None:
        self.places = tuple(places)
        self.count = len(places)
        self.graph: nx.Graph[int] = nx.empty_graph(self.count)
        for one, other in links:
            self.join(one, other)

    def join(self, one: int, other: int) -> None:
        """Raises GameError unless they are two places that nothing joins yet."""
        if one == other or self.graph.has_edge(one, other):
            # Translators: "it" is a link between two places of a board, such as a road.
            to_itself = _("it joins {one} to itself")
            message = to_itself if one == other else _("{one} and {other} are joined already")
            names = {"one": quote(self.places[one]), "other": quote(self.places[other])}
            raise GameError(message.format(**names))
        self.graph.add_edge(one, other)

    def cut_off(self) -> set[int]:
        """The places outside the board's largest part."""
        return set(self.graph) - max(nx.connected_components(self.graph), key=len)

    def check_joined(self) -> None:
        """Raises GameError if the board falls into parts."""
        if cut_off := self.cut_off():
            message = _("{place} is cut off from the rest of the board")
            raise GameError(message.format(place=quote(self.places[min(cut_off)])))

    def distances(self) -> tuple[int, ...]:
        """The steps between each pair of places, on a board that is joined."""
        steps = dict(nx.all_pairs_shortest_path_length(self.graph))
        return tuple(steps[start][end] for start in self.graph for end in self.graph)

    def neighbours(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """`beside, first`: the neighbours of a place are `beside[first[n] : first[n + 1]]`."""
        lists = [sorted(self.graph[place]) for place in self.graph]
        beside = tuple(place for each in lists for place in each)
        return beside, (0, *accumulate(map(len, lists)))
