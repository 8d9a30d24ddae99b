"""What winners use, and which turns have no real choice."""

import pytest

from ai.lab.plan import Plan
from ai.lab.series import Series, longest_idle
from engine import Game
from engine.core.events import TurnEnded
from engine.core.metrics import GAME_METRICS
from engine.games.belt_miner.events import Damaged, Destroyed, Disabled
from engine.games.mining_game.components import Kind
from engine.games.mining_game.events import EndAnnounced
from tests.engine.games.belt_miner import tables as belt
from tests.engine.games.mining_game import tables as mining


def events_of(game):
    return [event for step in game.history for event in step.events]


def choices_of(game, seat=0):
    turns = GAME_METRICS[game.type.id].agency.turns(events_of(game), game.view(None))
    return [had_choice for owner, had_choice in turns if owner == seat]


def counts_of(game):
    return GAME_METRICS[game.type.id].count(events_of(game), game.view(None))


def test_a_run_of_idle_turns_is_one_seats_own():
    turns = [(0, False), (1, False), (0, False), (1, True), (0, True), (1, False), (0, False)]
    assert longest_idle(turns) == 2


def test_passing_is_idle_and_a_rivals_deed_does_not_change_that():
    game = belt.table(belt.ship(1, "scout1", "I7"), belt.ship(2, "scout1", "I12"))
    belt.play(game, "move scout1 I6", "end", "move scout1 I13", "end", "end")
    assert choices_of(game) == [True, False]


def test_rolling_again_on_the_spot_and_standing_still_are_idle():
    game = mining.table({"at": "helsinki"}, dice=[1] * 9)
    for turn in (("roll", "go aalto", "study"), ("study",), ("study",)):
        mining.idle(mining.play(game, *turn))
    assert (choices_of(game), choices_of(game, 1)) == ([True, False, False], [False] * 3)


@pytest.mark.parametrize(("announced", "has_choice"), [(None, True), (1, False)])
def test_only_in_the_race_home_is_a_walk_beside_the_museum_idle(announced, has_choice):
    game = mining.table({"at": "pampalo"}, dice=[1])
    mining.play(
        game, "roll", f"go {min(mining.stops(mining.play(game.rewound(0), 'roll')) - {'pampalo'})}"
    )
    events = events_of(game)
    if announced:
        events = [EndAnnounced(1, 0, 9), TurnEnded(1), *events]
    turns = GAME_METRICS["mining-game"].agency.turns(events, game.view(None))
    assert list(turns)[-1] == (0, has_choice)


@pytest.mark.parametrize(("card", "idle"), [("inspection", [False]), ("snowstorm", [False, True])])
def test_a_missed_turn_and_one_without_a_permit_are_idle(card, idle):
    game = mining.table({"at": "pampalo"}, dice=[1] * 9, events=[card])
    board = mining.BOARD
    beside = mining.stops(mining.play(game, "roll"))
    event = next(it for it in beside if board.kind[board.space_words.number(it)] == Kind.EVENT)
    mining.play(game, f"go {event}")
    while game.to_move:
        mining.idle(game)
    mining.play(game, "roll", "go pampalo")
    assert choices_of(game) == [True, *idle]
    lost = card == "inspection"
    assert (counts_of(game)["permits_lost"], counts_of(game)["permit_rounds"]) == (lost, lost)


def test_early_harm_is_harm_to_a_seat_whose_first_turn_has_not_come():
    series, seen = Series(Plan(game="belt-miner", rivals=("random",) * 3, games=1), False), set()
    for seed in range(12):
        game, harmed = series.plan.deal(0, seed), False
        while (view := game.view(None)).setting_up or (view.round, view.turn) < (1, 2):
            game.play(game.legal_moves()[seed % 2 * -1])
            come = -1 if view.setting_up else view.turn
            harms = [
                it
                for it in game.history[-1].events
                if isinstance(it, Damaged | Destroyed | Disabled)
            ]
            harmed |= any(it.piece.owner > come for it in harms)
        assert counts_of(game).get("early_harm.any", 0) == harmed
        seen.add(harmed)
    assert seen == {False, True}


def test_only_what_the_winner_used_counts():
    series = Series(Plan(game="time-miners", rivals=("greedy",) * 2, games=1), False)
    trial = series.play(0)
    view, (winner,) = series.replayed(trial).view(None), trial.result.winners
    goals = view.components.vocabulary.goals
    won, lost = ({goals[it] for it in view.players[seat].scored} for seat in (winner, 1 - winner))
    assert {key.partition(".")[2] for key in trial.counts if key.startswith("used_goals")} == won
    assert lost - won


def test_paying_with_emergency_ore_as_a_first_act_is_no_early_harm():
    game = Game.new("belt-miner", 2, options={"opening_drift": False})
    while game.view(None).setting_up:
        game.play(game.legal_moves()[0])
    game.play(next(move for move in game.legal_moves() if move.startswith("build driller")))
    assert game.view(None).refineries[0].health == 5
    assert "early_harm.any" not in counts_of(game)
