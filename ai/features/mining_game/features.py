# kernel
"""The Mining Game as the net reads it. Nothing in it is secret but the luck to come."""

from ai.features.mining_game.cards import note_cards
from ai.features.mining_game.choices import note_choices
from ai.features.mining_game.facts import Fact
from ai.features.mining_game.seats import note_seat, note_table
from ai.features.mining_game.standing import Standings, find_standings
from ai.features.mining_game.stops import Destinations
from ai.features.mining_game.survey import Survey, take_survey
from ai.net.description import Description, add_choice, add_group, add_seat, note
from ai.net.features import Features
from engine.games.mining_game.ending import points_of
from engine.games.mining_game.knowledge import seed_luck
from engine.games.mining_game.search_state import MiningGameState
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, cast
from engine.kernel.state import State

WINNING_POINTS = 20  # about what a winner ends with


class MiningGameFeatures(Features):
    _survey: Survey
    _standings: Standings
    _destinations: Destinations

    def __init__(self) -> None:
        self._survey = Survey()
        self._standings = Standings()
        self._destinations = Destinations()

    def describe_decision(self, state: State, legal: MoveList, description: Description) -> None:
        if legal.count == 1:  # most turns begin with a forced roll, which needs no facts
            add_group(description)
            add_choice(description, legal.moves[0])
            return
        position = cast(MiningGameState, state).position
        survey = self._survey
        standings = self._standings
        take_survey(survey, position)
        find_standings(standings, survey, position)
        note_table(description, standings, survey, position)
        note_seat(description, standings, survey, position, position.turn)
        note_choices(description, self._destinations, standings, survey, position, legal)

    def describe_position(self, state: State, description: Description) -> None:
        position = cast(MiningGameState, state).position
        survey = self._survey
        standings = self._standings
        take_survey(survey, position)
        find_standings(standings, survey, position)
        note_table(description, standings, survey, position)
        for seat in range(position.rules.players):
            add_seat(description)
            if among(position.out, seat):
                note(description, Fact.IS_OUT, 0)
            else:
                note_seat(description, standings, survey, position, seat)
                note_cards(description, standings, survey, position, seat)

    def score(self, state: State, seat: int) -> float:
        position = cast(MiningGameState, state).position
        return points_of(position.components, position.players[seat]) * (1.0 / WINNING_POINTS)

    def seats_out(self, state: State) -> int:
        return cast(MiningGameState, state).position.out

    def luck_used(self, state: State) -> int:
        """In an imagined game it also changes with every turn, which moves both streams on.

        That must count: it hides the die of a try and the card of an Event, which end turns.
        """
        position = cast(MiningGameState, state).position
        return position.dice.index + position.draws.index

    def redraw_luck(self, state: State, seed: Word) -> None:
        seed_luck(cast(MiningGameState, state).position, seed)
