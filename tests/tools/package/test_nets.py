"""A bundle's nets take less room, and have exactly the weights of the checkout's."""

import struct
from random import Random

import pytest

from ai.net.facts import Facts
from ai.net.sizes import weight_count
from ai.net.weights_file import packed_weights, read_recipe, read_stored
from engine import GameError
from tools.package.nets import store_differences


class Fact(Facts):
    HEALTH = 4


class Wider(Facts):
    HEALTH = 5


EXTREMES = [0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF]


def noise(seed, facts=Fact):
    return Random(seed).randbytes(2 * weight_count(facts.rows()))


def starting_with(numbers):
    return struct.pack(f"<{len(numbers)}H", *numbers) + noise(0)[2 * len(numbers) :]


@pytest.fixture
def nets(tmp_path):
    """The two best are near, and between them have every pair of extremes."""
    contents = {
        "tuned/game/best": (starting_with(EXTREMES * len(EXTREMES)), Fact),
        "printed/game/best": (starting_with(sorted(EXTREMES * len(EXTREMES))), Fact),
        "printed/game/novice": (noise(1), Fact),
        "printed/game/wider": (noise(0, Wider), Wider),
    }
    paths = {name: tmp_path / f"{name}.weights" for name in contents}
    for name, (memory, facts) in contents.items():
        paths[name].parent.mkdir(parents=True, exist_ok=True)
        paths[name].write_bytes(packed_weights(memory, facts, {"name": name}))
    return paths


def test_every_net_keeps_its_weights_facts_and_recipe_wherever_the_folder_goes(nets, tmp_path):
    before = {name: (read_stored(path), read_recipe(path)) for name, path in nets.items()}
    store_differences(tmp_path)
    moved = tmp_path.rename(tmp_path.with_suffix(".moved"))
    paths = {name: moved / f"{name}.weights" for name in nets}
    assert {name: (read_stored(it), read_recipe(it)) for name, it in paths.items()} == before


def test_only_a_near_copy_is_rewritten_and_the_tuned_net_stays_whole(nets, tmp_path):
    before = {name: path.read_bytes() for name, path in nets.items()}
    store_differences(tmp_path)
    assert [name for name in nets if nets[name].read_bytes() != before[name]] == [
        "printed/game/best"
    ]
    assert nets["printed/game/best"].stat().st_size < len(before["printed/game/best"]) / 10


def test_a_net_whose_base_is_replaced_or_lost_is_refused(nets, tmp_path):
    store_differences(tmp_path)
    nets["tuned/game/best"].write_bytes(packed_weights(noise(2), Fact, {}))
    with pytest.raises(GameError, match=r"build on those in .*tuned.*, which have changed"):
        read_stored(nets["printed/game/best"])
    nets["tuned/game/best"].unlink()
    with pytest.raises(GameError, match=r"tuned.*cannot be read"):
        read_stored(nets["printed/game/best"])
