# kernel
"""Mining Inc as the net reads it."""

from ai.features.mining_inc.cards import note_decks, note_treasures
from ai.features.mining_inc.choices import note_choices, note_stock
from ai.features.mining_inc.luck import luck_count, shuffle_unseen
from ai.features.mining_inc.race import Races, is_seeking, reckon
from ai.features.mining_inc.sight import ALL_SEATS, Sight, take_sight
from ai.features.mining_inc.standing import note_rival, note_seat, note_table
from ai.net.description import Description, add_seat
from ai.net.features import Features
from engine.games.mining_inc.model import NO_KIND, Position
from engine.games.mining_inc.search_state import MiningIncState
from engine.games.mining_inc.treasures import goal_of, progress
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, cast
from engine.kernel.state import State


class MiningIncFeatures(Features):
    _sight: Sight
    _races: Races

    def describe_decision(self, state: State, legal: MoveList, description: Description) -> None:
        position = cast(MiningIncState, state).position
        self._survey(position, position.turn)
        note_table(description, position, self._sight)
        note_seat(description, position, self._sight, self._races, position.turn)
        note_rival(description, position, self._sight, self._races)
        note_stock(description, position, self._sight)
        note_choices(description, position, self._sight, self._races, legal)

    def describe_position(self, state: State, description: Description) -> None:
        position = cast(MiningIncState, state).position
        self._survey(position, ALL_SEATS)
        note_table(description, position, self._sight)
        for seat in range(position.rules.players):
            add_seat(description)
            note_seat(description, position, self._sight, self._races, seat)
            note_decks(description, position, self._sight, self._races.of[seat])
            if is_seeking(self._races.of[seat]):
                note_treasures(description, position, self._sight, self._races, seat)

    def score(self, state: State, seat: int) -> float:
        """Half for a treasure, and half for completing it."""
        position = cast(MiningIncState, state).position
        treasure = position.players[seat].treasure
        if treasure == NO_KIND:
            return 0.0
        done = progress(position, position.players[seat], treasure)
        return 0.5 + min(0.5, 0.5 * done / max(1, goal_of(position.components, treasure)))

    def seats_out(self, state: State) -> int:
        return cast(MiningIncState, state).position.out

    def luck_used(self, state: State) -> int:
        return luck_count(cast(MiningIncState, state).position)

    def redraw_luck(self, state: State, seed: Word) -> None:
        shuffle_unseen(cast(MiningIncState, state).position, seed)

    def _survey(self, position: Position, viewer: int) -> None:
        self._sight = Sight()
        self._races = Races()
        take_sight(self._sight, position, viewer)
        for seat in range(position.rules.players):
            reckon(self._races.of[seat], position, self._sight, seat)
