"""What "Place for me" picks. A newcomer should start unharmed, but not far from the ore."""

from app.games.belt_miner.move_draft import MoveDraft
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import Kind

ELBOW_ROOM = 5  # hexes to a rival's refinery
NEARBY = 4
INNER_RING = 3  # each hex further out costs about three points of the chance to win


def cautious_placement(draft: MoveDraft) -> BeltChoice:
    view = draft.view

    def as_a_site(choice: BeltChoice) -> tuple[int, bool, int, int]:
        """Out of the first drift if that can harm it, away from rivals, and then near the ore."""
        exposed = 0 if view.safe_start else choice.tokens_beside
        remote = max(INNER_RING, distance(choice.cell, CENTRE)) + choice.tokens_beside
        crowded = any(distance(each.cell, choice.cell) < ELBOW_ROOM for each in view.refineries)
        tokens = sum(distance(token.cell, choice.cell) <= NEARBY for token in view.tokens)
        return exposed, crowded, remote, -tokens

    def as_a_dock(choice: BeltChoice) -> tuple[int, int, int]:
        ships = sum(ship.cell == choice.cell for ship in view.ships)
        return choice.tokens_beside, ships, distance(choice.cell, CENTRE)

    if draft.choices[0].piece.kind == Kind.REFINERY:
        return min(draft.choices, key=as_a_site)
    return min(draft.choices, key=as_a_dock)
