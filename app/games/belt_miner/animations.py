"""Turning a move's events into an animation."""

from collections.abc import Sequence
from itertools import groupby

from app.games.belt_miner.animated_pieces import AnimatedPieces
from app.games.belt_miner.ship_animations import ShipAnimations
from app.games.belt_miner.token_animations import TokenAnimations
from app.table.animation import Animation
from engine.core.events import Event
from engine.games.belt_miner import events as happened


def stage_move(events: Sequence[Event], show: Animation, pieces: AnimatedPieces) -> None:
    timeline = show.time
    ships, belt = ShipAnimations(show, pieces), TokenAnimations(show, pieces, events)
    for _kind, run in groupby(events, type):
        # Events of one kind in a row, such as the tokens' drifts, are shown at the same time.
        start = end = timeline.now
        for event in run:
            timeline.now = end if isinstance(event, happened.HazardRolled) else start
            ships.play(event)
            belt.play(event)
            end = max(end, timeline.now)
        timeline.now = end
