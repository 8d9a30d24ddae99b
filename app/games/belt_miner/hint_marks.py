"""The coach's marks among the hexes, where a tag on the rim would pass for a neighbour's."""

from app.games.belt_miner.badges import Room
from app.table.layout import Layout
from app.table.suggestion import Suggestion
from app.toolkit.pictures import Tag

HEIGHT = 32
BELOW_NAME = 24


class HintMarks(Suggestion):
    _taken: Room | None = None

    def keep_clear_of(self, taken: Room) -> None:
        self._taken = taken

    def pin(self, layout: Layout, tags: list[tuple[int, Tag, bool]]) -> None:
        room = Room(self._taken)
        for place, tag, _is_hint in tags:
            self._marks.air.sprite(tag, HEIGHT, room.find(place, tag, HEIGHT, 0, BELOW_NAME))
