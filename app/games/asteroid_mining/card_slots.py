"""Where cards lie in a column, so that none moves because another has come or gone."""

from collections.abc import Collection, Hashable
from itertools import count


class CardSlots:
    """It remembers each column, since a view does not tell in which order the cards came."""

    def __init__(self) -> None:
        self._columns: dict[Hashable, dict[int, int]] = {}

    def arrange(self, column: Hashable, cards: Collection[int]) -> dict[int, int]:
        """The cards by slot. A new one takes the first that is free."""
        held = self._columns.get(column, {})
        slots = {slot: card for slot, card in held.items() if card in cards}
        free = (slot for slot in count() if slot not in slots)
        for card in cards:
            if card not in slots.values():
                slots[next(free)] = card
        self._columns[column] = slots
        return slots
