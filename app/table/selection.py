"""The moves on offer, and how far the player has clicked towards one of them."""

from collections.abc import Iterator, Mapping

from app.table.layout import MoveBinding, Way


class Selection:
    def __init__(self, bindings: Mapping[str, MoveBinding]) -> None:
        self.bindings = bindings  # by move
        self.picked: Way = ()

    def ahead(self, picked: Way) -> list[int]:
        """The places that lead on from these."""
        ways = (way for _move, way in self._ways() if way[: len(picked)] == picked != way)
        return list(dict.fromkeys(way[len(picked)] for way in ways))

    def completed(self, picked: Way) -> list[str]:
        return [move for move, way in self._ways() if way == picked]

    def after(self, place: int) -> Way | None:
        """What a click there would have picked: it goes on, takes back, or starts elsewhere."""
        if place in self.ahead(self.picked):
            return (*self.picked, place)
        if place in self.picked:
            return self.picked[: self.picked.index(place)]
        for kept in reversed(range(len(self.picked))):
            way = (*self.picked[:kept], place)
            # A stray click may change the selection, but must not make some other move.
            if self.ahead(way):
                return way
        return None

    def ending_at(self, place: int) -> list[MoveBinding]:
        """The moves that one click there would complete."""
        return [self.bindings[move] for move in self.completed((*self.picked, place))]

    def _ways(self) -> Iterator[tuple[str, Way]]:
        return ((move, way) for move, binding in self.bindings.items() for way in binding.ways)
