"""What every registered game must do with the components that a game file gives."""

import json

import pytest

from engine import Game, GameFileError
from engine.core.routes import Routes
from engine.errors import GameError
from engine.files.components import read_printed
from engine.registry import GAME_TYPES
from tests.engine.variants import assert_names_a_component, play_variants

each_game = pytest.mark.parametrize("game_id", GAME_TYPES)


@each_game
@pytest.mark.parametrize(
    ("tries", "moves"), [(60, 60), pytest.param(400, 20_000, marks=pytest.mark.long)]
)
def test_a_random_variant_is_refused_in_one_line_or_plays_saves_and_loads(game_id, tries, moves):
    play_variants(game_id, tries, moves)


@each_game
def test_letter_case_means_nothing_in_components(game_id):
    text = json.dumps(read_printed(game_id), ensure_ascii=False)
    shouted = json.loads(text.upper().replace("TRUE", "true"))
    assert Game.new(game_id, 2, components=shouted).position() == Game.new(game_id, 2).position()


def fields(data, path="components"):
    """The path, the holder and the key of each value, but of a list only the first."""
    for key in data if isinstance(data, dict) else range(min(1, len(data))):
        inner = f"{path}.{key}" if isinstance(data, dict) else f"{path}[{key}]"
        yield inner, data, key
        if isinstance(data[key], dict | list):
            yield from fields(data[key], inner)


def spoilt_values(key, value):
    if key == "id":
        return ["two words", "9lives", "", "x" * 31]
    if key == "name":
        return ["two\nlines", " ", "x" * 31]
    if isinstance(value, list):
        return ["many", (value or ["x"]) * 300]
    return ["many", 10**30] if type(value) is int else [1.5]


@each_game
def test_a_spoilt_value_is_refused_with_its_field(game_id):
    components = read_printed(game_id)
    for path, holder, key in fields(components):
        printed = holder[key]
        for spoilt in spoilt_values(key, printed):
            holder[key] = spoilt
            with pytest.raises(GameFileError) as caught:
                GAME_TYPES[game_id].components(components)
            assert_names_a_component(caught.value)
            assert str(caught.value).lower().startswith(path.removesuffix(".id"))
        holder[key] = printed


@pytest.mark.parametrize(
    ("links", "cause"),
    [
        ([(1, 1)], 'it joins "b" to itself'),
        ([(0, 1), (1, 0)], '"b" and "a" are joined already'),
        ([(1, 2)], '"a" is cut off from the rest of the board'),
    ],
)
def test_links_join_every_place_and_no_pair_twice(links, cause):
    with pytest.raises(GameError, match=cause):
        Routes("abc", links).check_joined()
