"""What "Place for me" picks. Rivals gamble on the centre; a newcomer should start unharmed."""

from app.games.belt_miner.move_draft import MoveDraft
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.hexes import CENTRE, distance
from engine.games.belt_miner.kinds import Kind

ELBOW_ROOM = 5  # hexes to a rival's refinery
NEARBY = 4


def cautious_placement(draft: MoveDraft) -> BeltChoice:
    view = draft.view

    def as_a_site(choice: BeltChoice) -> tuple[int, bool, int, int]:
        """Beside no token if possible, away from rivals, and then with much to mine nearby."""
        crowded = any(distance(each.cell, choice.cell) < ELBOW_ROOM for each in view.refineries)
        tokens = sum(distance(token.cell, choice.cell) <= NEARBY for token in view.tokens)
        return choice.tokens_beside, crowded, -tokens, distance(choice.cell, CENTRE)

    def as_a_dock(choice: BeltChoice) -> tuple[int, int, int]:
        ships = sum(ship.cell == choice.cell for ship in view.ships)
        return choice.tokens_beside, ships, distance(choice.cell, CENTRE)

    if draft.choices[0].piece.kind == Kind.REFINERY:
        return min(draft.choices, key=as_a_site)
    return min(draft.choices, key=as_a_dock)
