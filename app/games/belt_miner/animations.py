"""Turning a move's events into an animation."""

from collections.abc import Sequence
from itertools import groupby

from app.games.belt_miner.animated_pieces import AnimatedPieces
from app.games.belt_miner.pieces import Pieces
from app.games.belt_miner.ship_animations import ShipAnimations
from app.games.belt_miner.token_animations import TokenAnimations
from app.play.seating import Player
from app.table.effects import Effects
from app.table.timeline import Timeline
from engine.core.events import Event
from engine.games.belt_miner import events as happened
from engine.games.belt_miner.view import BeltView


def animate_events(
    events: Sequence[Event], after: BeltView, pieces: Pieces, players: Sequence[Player]
) -> Timeline:
    timeline = Timeline()
    cast, effects = AnimatedPieces(pieces, after, players), Effects(timeline, pieces)
    ships = ShipAnimations(timeline, effects, cast)
    belt = TokenAnimations(timeline, effects, cast, events)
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
