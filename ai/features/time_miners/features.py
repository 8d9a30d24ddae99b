# kernel
"""Time Miners as the net reads it."""

from ai.features.time_miners.battles import fight_out
from ai.features.time_miners.choices import note_choices
from ai.features.time_miners.deck import count_unseen, shuffle_unseen
from ai.features.time_miners.facts import Fact
from ai.features.time_miners.needs import Need, find_need
from ai.features.time_miners.shopping import ARMING
from ai.features.time_miners.standing import note_seat, note_table
from ai.features.time_miners.survey import (
    AIM_PLACES,
    Survey,
    leading_rival,
    study_goals,
    take_survey,
)
from ai.features.time_miners.things import note_aim, note_things
from ai.net.description import Description, add_seat, note, note_pair
from ai.net.features import Features
from engine.games.time_miners.building import grant_miners
from engine.games.time_miners.ending import points_of
from engine.games.time_miners.model import ABSENT, Position
from engine.games.time_miners.search_state import TimeMinersState
from engine.games.time_miners.turn import deciding_seat
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, assign, cast
from engine.kernel.state import State


class TimeMinersFeatures(Features):
    _survey: Survey
    _settled: Position

    def __init__(self) -> None:
        self._survey = Survey()
        self._settled = Position()

    def describe_decision(self, state: State, legal: MoveList, description: Description) -> None:
        position = cast(TimeMinersState, state).position
        survey = self._survey
        seat = deciding_seat(position)
        take_survey(survey, position)
        study_goals(survey, position, seat)
        note_table(description, survey, position)
        note_seat(description, survey, position, seat)
        for prospect in survey.estates[seat].prospects[:AIM_PLACES]:
            if prospect.aim != ABSENT:
                note_aim(description, survey, position, seat, prospect)
        rival = survey.estates[leading_rival(survey, position, seat)]
        arming = Need()
        find_need(arming, rival.tally, ARMING)
        note_pair(description, Fact.RIVAL_ARMING, arming.work, rival.strength)
        note_choices(description, survey, position, legal)

    def describe_position(self, state: State, description: Description) -> None:
        position = self._settled
        survey = self._survey
        assign(position, cast(TimeMinersState, state).position)
        _settle(position)
        take_survey(survey, position)
        for seat in range(position.rules.players):
            if not among(position.out, seat):
                study_goals(survey, position, seat)
        note_table(description, survey, position)
        for seat in range(position.rules.players):
            add_seat(description)
            if among(position.out, seat):
                note(description, Fact.IS_OUT, 0)
            else:
                note_seat(description, survey, position, seat)
                note_things(description, survey, position, seat)

    def score(self, state: State, seat: int) -> float:
        position = cast(TimeMinersState, state).position
        return points_of(position, seat) * (1.0 / position.components.points_to_win)

    def seats_out(self, state: State) -> int:
        return cast(TimeMinersState, state).position.out

    def luck_used(self, state: State) -> int:
        return count_unseen(cast(TimeMinersState, state).position)

    def redraw_luck(self, state: State, seed: Word) -> None:
        shuffle_unseen(cast(TimeMinersState, state).position, seed)


def _settle(position: Position) -> None:
    """Take a battle's losses off the board, and give the waiting seats their free ships."""
    fight_out(position)
    for seat in range(position.rules.players):
        if seat != position.turn and not among(position.out, seat):
            grant_miners(position, seat)
