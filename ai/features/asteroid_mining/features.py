# kernel
"""Asteroid Mining as the net reads it.

The value reads every face that some seat has seen, and only the odds of the rest. Turning one of
those up is therefore luck, which training can average out.
"""

from ai.features.asteroid_mining.choices import note_choices
from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.offers import DeckProfits, may_hire, note_deck, note_offer
from ai.features.asteroid_mining.standing import note_leads, note_seat, note_standing, note_table
from ai.features.asteroid_mining.survey import take_survey
from ai.features.asteroid_mining.things import deepest_probe, note_pile, note_ship
from ai.features.asteroid_mining.viewpoint import Viewpoint, take_viewpoint
from ai.net.description import Description, add_seat, add_thing, note
from ai.net.features import Features
from engine.games.asteroid_mining.components import MAX_ASTEROIDS
from engine.games.asteroid_mining.hiring import can_afford
from engine.games.asteroid_mining.knowledge import resample_unseen
from engine.games.asteroid_mining.model import ONLOOKER, Position
from engine.games.asteroid_mining.search_state import AsteroidMiningState
from engine.games.asteroid_mining.selling import cargo_value
from engine.games.asteroid_mining.tiles import TALLEST_PILE
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, assign, cast
from engine.kernel.state import State

FORTUNE = 80  # about what a winner ends with, in cells of fuel


class AsteroidMiningFeatures(Features):
    _view: Viewpoint
    _pooled: Position
    _ended: Position

    def __init__(self) -> None:
        self._view = Viewpoint()
        self._pooled = Position()
        self._ended = Position()

    def describe_decision(self, state: State, legal: MoveList, description: Description) -> None:
        position = cast(AsteroidMiningState, state).position
        view = self._view
        deck = DeckProfits()
        take_survey(view.survey, position, position.turn, self._ended)
        take_viewpoint(view, position, position.turn)
        note_table(description, view.survey.yields, position)
        note_seat(description, view, position)
        note_standing(description, view, position)
        if may_hire(position, position.turn):
            note_deck(description, deck, view, position)
        note_choices(description, deck, view, position, legal)

    def describe_position(self, state: State, description: Description) -> None:
        position = self._pooled
        view = self._view
        assign(position, cast(AsteroidMiningState, state).position)
        _show_onlooker(position)
        take_survey(view.survey, position, ONLOOKER, self._ended)
        note_table(description, view.survey.yields, position)
        for seat in range(position.rules.players):
            add_seat(description)
            if among(position.out, seat):
                note(description, Fact.IS_OUT, 0)
            else:
                take_viewpoint(view, position, seat)
                note_seat(description, view, position)
                note_leads(description, view, position)
                _note_things(description, view, position)

    def score(self, state: State, seat: int) -> float:
        position = cast(AsteroidMiningState, state).position
        wealth: int = position.money[seat]
        for ship in position.ships[: position.components.ship_count]:
            wealth += cargo_value(position, ship) if ship.owner == seat else 0
        return wealth * (1.0 / (FORTUNE * position.components.fuel_price))

    def seats_out(self, state: State) -> int:
        return cast(AsteroidMiningState, state).position.out

    def luck_used(self, state: State) -> int:
        position = cast(AsteroidMiningState, state).position
        used: int = position.yard.luck.index * MAX_ASTEROIDS * TALLEST_PILE
        for asteroid in position.asteroids[: position.components.asteroid_count]:
            used -= max(0, asteroid.count - asteroid.dug - deepest_probe(asteroid))
        return used

    def redraw_luck(self, state: State, seed: Word) -> None:
        position = cast(AsteroidMiningState, state).position
        _show_onlooker(position)
        resample_unseen(position, ONLOOKER, seed)
        for asteroid in position.asteroids[: position.components.asteroid_count]:
            asteroid.probed[ONLOOKER] = 0


def _show_onlooker(position: Position) -> None:
    """Let the onlooker see all that any seat has seen."""
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        asteroid.probed[ONLOOKER] = deepest_probe(asteroid)


def _note_things(told: Description, view: Viewpoint, position: Position) -> None:
    deck = DeckProfits()
    if may_hire(position, view.seat):
        note_deck(told, deck, view, position)
        for offer in position.yard.market[: position.yard.showing]:
            if can_afford(position, view.seat, offer):
                add_thing(told)
                note_offer(told, deck, view, position, offer)
    for card in range(position.components.ship_count):
        if position.ships[card].owner == view.seat:
            add_thing(told)
            note_ship(told, view, position, card)
    for place in range(position.components.asteroid_count):
        if view.survey.yields.piles[place].worth > 0:
            add_thing(told)
            note_pile(told, view, position, place)
