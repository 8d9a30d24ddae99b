"""Turning a move's events into an animation."""

from collections.abc import Sequence
from itertools import groupby

from app.belt_miner.belt_scenes import BeltScenes
from app.belt_miner.cast import Cast
from app.belt_miner.pieces import Pieces
from app.belt_miner.ship_scenes import ShipScenes
from app.gui.effects import Effects
from app.gui.timeline import Timeline
from app.play.seating import Player
from engine.belt_miner import events as happened
from engine.belt_miner.view import BeltView
from engine.events import Event


def choreograph(
    events: Sequence[Event], after: BeltView, pieces: Pieces, players: Sequence[Player]
) -> Timeline:
    timeline = Timeline()
    cast, effects = Cast(pieces, after, players), Effects(timeline, pieces)
    ships = ShipScenes(timeline, effects, cast)
    belt = BeltScenes(timeline, effects, cast, events)
    for _kind, run in groupby(events, type):
        # Events of one kind in a row, such as the tokens' drifts, are shown at the same time.
        start = end = timeline.now
        for event in run:
            timeline.now = end if isinstance(event, happened.HazardRolled) else start
            ships.play(event)
            belt.play(event)
            end = max(end, timeline.now)
        timeline.now = end
    return timeline
