# kernel
"""Belt Miner as the net reads it."""

from ai.features.belt_miner.choices import note_choices
from ai.features.belt_miner.facts import Fact
from ai.features.belt_miner.places import Surroundings, note_refinery
from ai.features.belt_miner.races import Races, note_finish, time_races
from ai.features.belt_miner.standing import leading_rival, note_belt, note_seat, note_table
from ai.features.belt_miner.survey import take_survey
from ai.features.belt_miner.things import note_cards, note_pieces
from ai.features.belt_miner.viewpoint import take_viewpoint
from ai.net.description import Description, add_seat, note
from ai.net.features import Features
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.knowledge import seed_luck
from engine.games.belt_miner.model import Stage
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.pieces import refinery_of
from engine.games.belt_miner.search_state import BeltMinerState
from engine.games.belt_miner.turn import deciding_seat
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.moves import verb_of
from engine.kernel.native import Word, cast
from engine.kernel.state import State


class BeltMinerFeatures(Features):
    _around: Surroundings
    _races: Races

    def __init__(self) -> None:
        self._around = Surroundings()
        self._races = Races()

    def describe_decision(self, state: State, legal: MoveList, description: Description) -> None:
        position = cast(BeltMinerState, state).position
        around = self._around
        survey = around.survey
        seat = deciding_seat(position)
        take_survey(survey, position)
        take_viewpoint(around.view, position, seat)
        note_table(description, position)
        ore_left = note_belt(description, survey, position, seat)
        note_seat(description, survey, position, seat, 0, ore_left)
        note_seat(description, survey, position, leading_rival(survey, position, seat), 1, ore_left)
        if position.stage != Stage.SETUP:
            for number in range(1, MAX_REFINERY_SUPPLY + 1):
                refinery = refinery_of(position, seat, number)
                if refinery.health > 0:
                    note_refinery(description, around, position, refinery.cell, refinery.health)
        note_choices(description, around, position, legal, ore_left)

    def describe_position(self, state: State, description: Description) -> None:
        position = cast(BeltMinerState, state).position
        around = self._around
        take_survey(around.survey, position)
        time_races(self._races, around.survey, position)
        note_table(description, position)
        ore_left = note_belt(description, around.survey, position, position.turn)
        for seat in range(position.rules.players):
            add_seat(description)
            if among(position.out, seat):
                note(description, Fact.IS_OUT, 0)
            else:
                take_viewpoint(around.view, position, seat)
                note_seat(description, around.survey, position, seat, 0, ore_left)
                note_finish(description, self._races, position, seat)
                note_pieces(description, around, position)
                note_cards(description, around, self._races, position)

    def score(self, state: State, seat: int) -> float:
        position = cast(BeltMinerState, state).position
        return position.ore[seat] * (1.0 / position.rules.ore_goal)

    def sides(self, state: State) -> int:
        return cast(BeltMinerState, state).position.rules.sides

    def is_hostile(self, state: State, move: int) -> bool:
        return verb_of(move) == Verb.ATTACK

    def seats_out(self, state: State) -> int:
        return cast(BeltMinerState, state).position.out

    def luck_used(self, state: State) -> int:
        position = cast(BeltMinerState, state).position
        return (
            position.dice.index
            + position.drift.index
            + position.cards.index
            + position.renewal.index
        )

    def redraw_luck(self, state: State, seed: Word) -> None:
        seed_luck(cast(BeltMinerState, state).position, seed)
