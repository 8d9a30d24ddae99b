import json
from array import array

import pytest

from ai.games.belt_miner.learned.features import Feature
from ai.games.belt_miner.learned.net import (
    INPUTS,
    LARGEST_SIGNAL,
    LARGEST_WEIGHT,
    SIGNAL_ONE,
    WEIGHT_ONE,
)
from ai.games.belt_miner.learned.storing import SHIPPED, read_weights, weights_text
from engine import GameError
from engine.kernel.seats import MAX_SEATS
from tests.ai.tables import asteroid, midgame, ship, strategy, table

CREWS = [ship(1, "hauler1", "K2"), ship(2, "hauler1", "G16")]
BELT = [asteroid(at, "S") for at in ["A9", "C8", "E6", "M9", "O7", "Q8"]]


def appraise(game):
    """Each seat's features, and each seat's chance."""
    state = game.referee.state()
    signals, chances = strategy(state).appraisal(state)
    numbers = [signal / SIGNAL_ONE for signal in array("h", signals)]
    rows = [numbers[seat * INPUTS :][:INPUTS] for seat in range(MAX_SEATS)]
    return rows, list(array("d", chances))


def chance(**position):
    return appraise(table(**{"ships": CREWS, "tokens": BELT, **position}))[1][0]


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_chances_add_up_to_one(players):
    assert sum(appraise(midgame(players))[1]) == pytest.approx(1)


def test_teammates_share_a_chance():
    chances = appraise(table(players=4, team_size=2, ore=[5, 2, 0, 1], ships=CREWS))[1]
    assert chances[0] == chances[2] == pytest.approx(1 - chances[1])


def test_ore_and_ships_raise_the_chance():
    assert chance(ore=[2, 6]) < chance(ore=[2, 2]) < chance(ore=[6, 2])
    assert chance(ships=[*CREWS, ship(1, "scout1", "I9")]) > chance()


def test_a_hauler_is_exposed_to_a_scout_that_moves_first_unless_a_driller_is_with_it():
    ships = [ship(1, "scout1", "G11"), ship(2, "hauler1", "G14", cargo=4)]
    bare = appraise(table(ships=ships))[0][1]
    guarded = appraise(table(ships=[*ships, ship(2, "driller1", "G14")]))[0][1]
    first = appraise(table(ships=ships, turn=2))[0][1]
    assert [row[Feature.CARGO_EXPOSED] for row in (bare, guarded, first)] == [1, 0, 0]
    assert first[Feature.HAULERS_WATCHED] > 0
    assert bare[Feature.BANKABLE] == 1


def test_a_card_is_first_for_the_hauler_in_reach_that_moves_sooner():
    ships = [ship(1, "hauler1", "I8"), ship(2, "hauler1", "I10")]
    for turn in (1, 2):
        rows = appraise(table(ships=ships, loose_ore=[{"at": "I9", "value": 4}], turn=turn))[0]
        assert [row[Feature.LOADABLE_FIRST] for row in rows[:2]] == [turn == 1, turn == 2]


def test_an_asteroid_that_heads_for_a_refinery_from_two_hexes_strikes_in_one_of_nine_ways():
    row = appraise(table(tokens=[asteroid("K3", "N")]))[0][0]
    assert row[Feature.SECOND_STRIKE] == pytest.approx(3 / 9, abs=1 / SIGNAL_ONE)
    assert row[Feature.ASTEROID_STRIKE] == 0


def test_the_features_fit_a_layer_and_no_sum_can_overflow():
    assert len(Feature) <= INPUTS
    largest = LARGEST_WEIGHT * WEIGHT_ONE * SIGNAL_ONE * (LARGEST_SIGNAL * INPUTS + 1)
    assert largest < 2**31
    assert (MAX_SEATS - 1) * LARGEST_SIGNAL * SIGNAL_ONE < 2**15


def test_the_shipped_file_is_as_training_writes_it():
    assert weights_text(read_weights(SHIPPED)) == SHIPPED.read_text("utf-8")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file["features"].reverse(), "other features"),
        (lambda file: file["weights"]["last"][0].pop(), "wrong sizes"),
        (lambda file: file["weights"].pop("first"), "wrong sizes"),
        (lambda file: file["weights"]["last"][0].__setitem__(0, 10**9), "out of range"),
        (lambda file: file["weights"]["last"][0].__setitem__(0, float("nan")), "malformed"),
        (lambda file: file["weights"]["last"][0].__setitem__(0, 0.5), "Expected `int`"),
    ],
)
def test_damaged_weights_are_refused_with_the_cause(damage, cause, tmp_path):
    file = json.loads(SHIPPED.read_bytes())
    damage(file)
    (tmp_path / "net.json").write_text(json.dumps(file))
    with pytest.raises(GameError, match=f"net.json.*{cause}"):
        read_weights(tmp_path / "net.json")


def test_missing_weights_are_named(tmp_path):
    with pytest.raises(GameError, match=r"gone\.json"):
        read_weights(tmp_path / "gone.json")
