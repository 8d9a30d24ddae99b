"""The asteroids that have formed since a player's last turn."""

from collections.abc import Sequence

from app.toolkit.pictures import Tag
from engine.core.events import Event
from engine.games.belt_miner.events import Clumped, Drifted, DriftRolled
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.view import BeltView
from engine.i18n import pgettext

NEW = "#c9b8ff"


def new_tag() -> Tag:
    # Translators: at most 7 letters.
    return Tag(pgettext("tag on an asteroid", "New"), NEW)


def new_asteroids(events: Sequence[Event], after: BeltView) -> set[int]:
    """Where those that formed in these events lie now, if they are still whole."""
    cells: set[int] = set()
    before_drift: set[int] = set()
    for event in events:
        match event:
            case Clumped(cell):
                cells.add(cell)
            case DriftRolled():
                before_drift, cells = cells, set()
            case Drifted(Terrain.SMALL_ASTEROID, origin, _farthest, cell) if origin in before_drift:
                cells.add(cell)
    return cells & {token.cell for token in after.tokens if token.terrain == Terrain.SMALL_ASTEROID}
