from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from ai.net.description import STYLE_ROWS, Description, magnitude, note, note_pair
from ai.net.edition import edition_named
from ai.net.facts import Facts
from ai.net.game_features import GAME_FEATURES
from ai.net.shipped import shipped_path
from ai.net.sizes import weight_count
from ai.net.weights_file import LARGEST, packed_weights, read_net, read_recipe, read_stored
from ai.rivals.ladder import ladder_of
from engine import GameError
from engine.catalogue import GAME_IDS
from engine.editions import EDITIONS


class Fact(Facts):
    HEALTH = 4
    RACE = 2, 3


class Renamed(Facts):
    WEALTH = 4
    RACE = 2, 3


MEMORY = bytes(2 * weight_count(Fact.rows()))


def test_each_value_of_each_fact_has_a_row_of_its_own_and_is_capped():
    told = Description()
    for health in -5, 0, 3, 9:
        note(told, Fact.HEALTH, health)
    for pair in (0, 0), (0, 7), (1, -1), (5, 5):
        note_pair(told, Fact.RACE, *pair)
    assert [row - STYLE_ROWS for row in told.rows[: told.size]] == [0, 0, 3, 3, 4, 6, 7, 9]
    assert Fact.rows() == STYLE_ROWS + 10


def test_a_magnitude_grows_by_four_steps_for_each_doubling():
    assert [magnitude(n) for n in (-1, 7, 8, 9, 10, 15, 16, 32)] == [0, 7, 8, 8, 9, 11, 12, 16]


def test_a_file_gives_back_its_weights_facts_and_recipe(tmp_path):
    (path := tmp_path / "net").write_bytes(packed_weights(MEMORY, Fact, {"batches": 3}))
    assert read_stored(path) == (MEMORY, {"HEALTH": (4,), "RACE": (2, 3)})
    assert read_recipe(path) == {"batches": 3}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (packed_weights(MEMORY, Renamed, {}), "other facts"),
        (packed_weights(MEMORY[2:], Fact, {}), "do not fit"),
        (packed_weights(MEMORY, Fact, {})[:-30], "cannot be read"),
        (b"", "cannot be read"),
    ],
    ids=["renamed", "short", "cut", "empty"],
)
def test_a_wrong_file_is_refused_with_the_cause(tmp_path, content, cause):
    (path := tmp_path / "net").write_bytes(content)
    with pytest.raises(GameError, match=cause):
        read_net(path, Fact)


def test_a_file_that_unpacks_to_too_much_is_refused(tmp_path):
    with ZipFile(path := tmp_path / "net", "w", ZIP_DEFLATED) as archive:
        archive.writestr("weights.bin", bytes(LARGEST + 1))
    with pytest.raises(GameError, match="too large"):
        read_net(path, Fact)


@pytest.mark.parametrize("name", EDITIONS)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_shipped_weights_are_used_fit_the_facts_and_carry_their_recipe(game_id, name):
    edition = edition_named(game_id, name)
    paths = {shipped_path(edition, rung.weights) for rung in ladder_of(edition)}
    assert paths == set(edition.folder.glob("*.weights"))
    for path in paths:
        assert read_stored(path)[1] == GAME_FEATURES[game_id].facts.shapes()
        recipe = read_recipe(path)
        assert (recipe["game"], recipe.get("edition", "printed")) == edition
