"""The coach's marks on a table: some moves with their tags, and the plan that follows one."""

from collections.abc import Mapping, Sequence

from app.table.layout import Layout, MoveBinding, Spot, Way
from app.table.marks import Marks
from app.table.scene import Stage
from app.table.sprites import Depth
from app.toolkit.pictures import Tag
from app.toolkit.theme import theme

GHOST_OPACITY = 0.6
PLAN_PLATE = "#c8f7de"  # a paler green than a hint's, since white tags give odds and prices


class Suggestion:
    def __init__(self, stage: Stage, tag_height: float, *, has_ground: bool) -> None:
        self._marks = Marks(stage, tag_height, air=Depth.MARKS + 0.5)
        self._has_ground = has_ground
        self._ways: dict[str, Way] = {}  # of the marked moves
        self.move: str | None = None  # the one that Enter plays

    def clear(self) -> None:
        self._marks.clear()
        self.release()

    def release(self) -> None:
        """Keep the marks only to look at."""
        self._ways, self.move = {}, None

    def show(
        self,
        layout: Layout,
        bindings: Mapping[str, MoveBinding],
        move: str,
        tags: Mapping[str, Tag],
        plan: Sequence[MoveBinding],
    ) -> None:
        """Where several moves end in one place, it goes to this move, or else to the first."""
        self.clear()
        self.move = move
        for each in dict.fromkeys([move, *tags]):
            way = next(iter(bindings[each].ways), ())
            if way and all(way[-1] != other[-1] for other in self._ways.values()):
                self._ways[each] = way
        steps: dict[int, list[str]] = {}  # by place
        haunted = set(self._ways.get(move, ())[-1:])  # ghosts in one place would be a smudge
        for number, binding in enumerate(plan, 2):
            self._marks.trail(binding.route, PLAN_PLATE)
            if _end_of(layout, binding):
                place = binding.ways[0][-1]
                steps.setdefault(place, []).append(str(number))
                if place not in haunted and binding.ghost:
                    self._draw_ghost(layout, binding)
                    haunted.add(place)
        pins = []
        for each, way in self._ways.items():
            if each in tags:
                pins.append((way[-1], tags[each], True))
                self._marks.trail(bindings[each].route, tags[each].plate, beneath=self._has_ground)
        pins += [(at, Tag(",".join(numbers), PLAN_PLATE), False) for at, numbers in steps.items()]
        self.pin(layout, pins)
        colour = tags[move].plate if move in tags else theme().good
        self._marks.frame(layout, self._ways.get(move, ())[-1:], colour, 9)
        self._marks.trail(bindings[move].route, colour)
        self._draw_ghost(layout, bindings[move])

    def pin(self, layout: Layout, tags: list[tuple[int, Tag, bool]]) -> None:
        """Each comes with its place, and whether it is a hint's own and not a plan's number."""
        for place, tag, is_hint in tags:
            self._marks.tag(layout.spots[place], tag, above=is_hint)

    def move_at(self, picked: Way, place: int) -> str | None:
        """The marked move that a click there plays, unless the player has begun another."""
        ways = self._ways.items()
        found = (move for move, way in ways if way[-1] == place and way[: len(picked)] == picked)
        return next(found, None)

    def _draw_ghost(self, layout: Layout, binding: MoveBinding) -> None:
        if binding.ghost and (spot := _end_of(layout, binding)):
            at = binding.route[-1] if binding.route else spot.at
            ghost = self._marks.air.sprite(binding.ghost.picture, binding.ghost.height, at)
            ghost.setZValue(Depth.PIECES - 0.5)
            ghost.setOpacity(GHOST_OPACITY)


def _end_of(layout: Layout, binding: MoveBinding) -> Spot | None:
    return layout.spots.get(binding.ways[0][-1]) if binding.ways else None
