"""A board's places and links, worked out once into tables that kernel code can hold."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

import networkx as nx

from engine.errors import GameError, quote
from engine.files.components import check_distinct
from engine.i18n import _


class Routes:
    """Places are numbered in the order given. A table of pairs is read at `start * count + end`."""

    def __init__(self, places: Sequence[str], links: Iterable[tuple[str, str]]) -> None:
        """Raises GameError unless the links join all the places, and nothing else."""
        check_distinct(places)
        self.places = tuple(places)
        self.count = len(places)
        self.graph: nx.Graph[int] = nx.empty_graph(self.count)
        self.graph.add_edges_from((self.number(one), self.number(other)) for one, other in links)
        if cut_off := set(self.graph) - nx.node_connected_component(self.graph, 0):
            message = _("no route leads to {place}")
            raise GameError(message.format(place=quote(places[min(cut_off)])))

    def number(self, place: str) -> int:
        if place not in self.places:
            raise GameError(_("there is no place {place}").format(place=quote(place)))
        return self.places.index(place)

    def links(self) -> list[tuple[int, int]]:
        return sorted((min(link), max(link)) for link in self.graph.edges)

    def distances(self) -> tuple[int, ...]:
        """The steps between each pair of places."""
        steps = dict(nx.all_pairs_shortest_path_length(self.graph))
        return tuple(steps[start][end] for start in self.graph for end in self.graph)

    def neighbours(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """`beside, first`: the neighbours of a place are `beside[first[n] : first[n + 1]]`."""
        lists = [sorted(self.graph[place]) for place in self.graph]
        beside = tuple(place for each in lists for place in each)
        return beside, (0, *accumulate(map(len, lists)))

    def path(self, start: int, end: int, closed: Iterable[int] = ()) -> tuple[int, ...]:
        """A shortest route with both its ends, round the closed places. There must be one."""
        open_board = self.graph.subgraph(set(self.graph) - set(closed) | {start, end})
        return tuple(min(nx.all_shortest_paths(open_board, start, end)))
