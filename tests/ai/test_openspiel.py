import doctest
import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from ai.matches.match import Match
from ai.rivals.decision import COMPILED
from engine import Game, GameError

pyspiel = pytest.importorskip("pyspiel")

from ai.openspiel.actions import MOVES  # noqa: E402
from ai.openspiel.bot import Ismcts  # noqa: E402

PAGE = Path(__file__).parents[2] / "docs" / "openspiel.md"
compiled_only = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
HOMES = [{"owner": 1, "id": "refinery1", "at": "K1"}, {"owner": 2, "id": "refinery1", "at": "G17"}]


def load(**params):
    return pyspiel.load_game("python_belt_miner", {"rng_seed": 1, **params})


def staged(**position):
    table = {"format": 1, "game": "belt-miner", "players": 2}
    return Game.from_json({**table, "position": {"refineries": HOMES, **position}})


def state_at(**position):
    state = load().new_initial_state()
    state.arrive(staged(**position).referee.state().memory())
    return state


def after(state, *moves):
    for move in moves:
        state = state.child(state.string_to_action(move))
    return state


def asteroid(at="E9", **more):
    return {"kind": "small-asteroid", "at": at, "facing": "N", **more}


def ship(name, at, owner=1, **more):
    return {"owner": owner, "id": name, "at": at, **more}


def strings(state, seat):
    return state.information_state_string(seat), state.observation_string(seat)


def random_states(game, random):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        yield state


@compiled_only
@pytest.mark.parametrize(
    "params",
    [{}, {"players": 3, "ore_deck": "rich"}, {"players": 6, "team_size": 2, "drift_roll": "each"}],
)
def test_openspiels_own_random_games_pass(params):
    pyspiel.random_sim_test(load(round_limit=10, **params), 1, serialize=False, verbose=False)


def test_the_example_runs_and_the_page_counts_the_actions():
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)
    assert f"{len(MOVES):,} moves" in PAGE.read_text("utf-8")


@compiled_only
def test_its_actions_are_the_legal_moves_of_the_apps_game():
    table = {"format": 1, "game": "belt-miner", "players": 4, "team_size": 2}
    game = load(players=4, team_size=2, hauler_cost=2, round_limit=10)
    for state in random_states(game, Random(1)):
        if state.is_player_node():
            position, options = json.loads(str(state)), {"hauler_cost": 2}
            ours = Game.from_json({**table, "options": options, "position": position})
            spelled = sorted(map(state.action_to_string, state.legal_actions()))
            assert (state.current_player(), spelled) == (ours.to_move, sorted(ours.legal_moves()))
    assert state.returns()[:2] == state.returns()[2:]


def test_bad_parameters_and_illegal_actions_are_refused():
    with pytest.raises(GameError, match="team_size"):
        load(players=3, team_size=2)
    state = state_at()
    for action in (0, len(MOVES)):
        with pytest.raises(ValueError, match="illegal"):
            state.apply_action(action)
    assert state.history() == []


@compiled_only
def test_clones_of_a_chance_node_roll_their_own_dice_with_the_true_odds():
    state = state_at(ships=[ship("scout1", "I7"), ship("hauler1", "I8", 2)], tokens=[asteroid()])
    assert not after(state, "move scout1 I6").is_chance_node()
    fight = after(state, "attack scout1 I7 I8")
    wins = Counter("disabled" in str(fight.child(0)) for _ in range(600))
    assert wins[True] / 600 == pytest.approx(26 / 36, abs=0.05)


def test_a_seat_sees_its_own_scans_and_no_others():
    one, other = (state_at(tokens=[asteroid(card=card, seen_by=[2])]) for card in (1, 4))
    assert strings(one, 0) == strings(other, 0)
    assert not set(strings(one, 1)) & set(strings(other, 1))


def test_a_seat_remembers_a_card_that_has_left_the_game():
    one, other = (
        state_at(tokens=[asteroid()], lost_cards=[{"value": card, "seen_by": [2]}])
        for card in (1, 4)
    )
    assert strings(one, 0) == strings(other, 0)
    assert one.information_state_string(1) != other.information_state_string(1)


def test_the_information_state_recalls_the_order_of_moves():
    state = state_at(ships=[ship("scout1", "I7"), ship("scout2", "K7")], tokens=[asteroid()])
    moves = "move scout1 I6", "move scout2 K6"
    one, other = after(state, *moves), after(state, *reversed(moves))
    assert one.observation_string(1) == other.observation_string(1)
    assert one.information_state_string(1) != other.information_state_string(1)


@compiled_only
def test_resampling_changes_the_world_and_nothing_that_the_seat_knows():
    random, changed = Random(2), Counter()
    for state in random_states(load(players=3, round_limit=10), random):
        other = state.resample_from_infostate(seat := random.randrange(3), random.random)
        assert strings(other, seat) == strings(state, seat)
        changed["setup" in str(state)] += str(other) != str(state)
    assert min(changed[True], changed[False]) > 5


def test_a_state_survives_serialising():
    state = after(state_at(ships=[ship("driller1", "E8")], tokens=[asteroid()]), "move driller1 E9")
    copy = state.get_game().deserialize_state(state.serialize())
    assert (str(copy), strings(copy, 0)) == (str(state), strings(state, 0))
    assert copy.is_chance_node()


@compiled_only
def test_the_bot_takes_a_win():
    game = staged(
        ore=[10, 11], ships=[ship("hauler1", "K4", cargo=2), ship("hauler1", "G15", 2, cargo=1)]
    )
    game.play(game.referee.spell(Ismcts().move(game.record(), game.knowledge(), 0, None)))
    assert game.result.winners == (0,)


def test_the_bot_stops_when_its_time_is_up_and_repeats_for_a_seed():
    game, bot = staged(ships=[ship("scout1", "I7")], tokens=[asteroid()]), Ismcts()
    assert len({bot.move(game.record(), game.knowledge(), 3, 0.0) for _ in range(3)}) == 1
    assert bot.simulated == 3 * 2


@compiled_only
def test_the_bot_plays_a_match():
    match = Match("belt-miner", ("ismcts", "greedy"), 1, seconds=0.001)
    (outcome,) = match.outcomes(1)
    assert match.replayed(outcome).result == outcome.result
