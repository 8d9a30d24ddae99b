"""What stands between a player and the deck of treasures."""

from collections.abc import Sequence

from engine.games.mining_inc.components import Components, level_value, values_of
from engine.games.mining_inc.kinds import TRACKS, Track


def lacking(components: Components, levels: Sequence[int]) -> dict[Track, int]:
    """What the deck needs of each track that is still too weak at these levels."""
    deck = components.decks[components.treasure_deck]
    return {
        track: need
        for track, need in ((Track.DRILL, deck.drill), (Track.HULL, deck.hull))
        if level_value(components, track, levels[track]) < need
    }


def upgrades_to_dig(components: Components, levels: Sequence[int]) -> int:
    return sum(
        value < need
        for track, need in lacking(components, levels).items()
        for value in values_of(components, track)[levels[track] - 1 :]
    )


def upgrades_from_start(components: Components) -> int:
    return upgrades_to_dig(components, [1] * TRACKS)
