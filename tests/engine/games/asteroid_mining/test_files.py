import json
import re
from random import Random

import pytest

from engine import Game, GameError, GameFileError
from engine.games.asteroid_mining.components_reader import ComponentsEntry
from tests.engine.builds import ROOT
from tests.engine.games.asteroid_mining import extremes
from tests.engine.games.asteroid_mining.tables import (
    REVISED,
    game_file,
    new,
    pile,
    play,
    ship,
    table,
)
from tests.engine.playing import assert_one_line, random_move

DIG = {"ship": "mule", "drawn": 1, "left": 2}
DIGGING = {"stage": "dig", "actions": 1, "dig": DIG}
BAD = [
    (game_file(stage="nap"), 'position.stage: "nap" is unknown'),
    (game_file(stage="hire", options=REVISED), "no phases"),
    (game_file(stage="hire", round=2), "only with mining"),
    (game_file(stage="over"), "position.ending: it belongs"),
    (game_file(turn=3), "position.turn: there is no seat 3"),
    (game_file(actions=4), "position.actions: a turn has only 3"),
    (game_file(last_find=2), "still to come"),
    (game_file(probing="I0"), "position.probing"),
    (game_file(money=[1]), "position.money: there must be a number for each"),
    (game_file(reserve=[1, 10**6]), r"position.reserve\[1\]: Expected `int` <="),
    (game_file(out=[2]), "too few players"),
    (game_file(out=[1], players=3), "has resigned"),
    (game_file(asteroids=[]), "no tile left"),
    (game_file(pile("O4", "iron")), "is given twice"),
    (game_file(pile("base", "iron")), r"asteroids\[0\]: \"base\" is unknown"),
    (game_file(pile("I0", "gold")), '"a-gold" is unknown'),
    (game_file(pile("I0", "iron " * 6)), "at most 5 tiles"),
    (game_file(pile("I0", "water " * 3)), 'only 2 tiles of "A-water"'),
    (game_file(pile("I0", "iron iron", probed=[2, 0], dug=1)), "more tiles are seen"),
    (game_file(ship(1, "otter", "I0", 1, water=6)), 'only 5 tiles of "water"'),
    (game_file(ship(1, "mule", "I0", 1, water=1)), 'cannot carry "water"'),
    (game_file(ship(1, "mule", iron=1)), "cargo is sold"),
    (game_file(ship(1, "mule", "I0")), "would have been lost"),
    (game_file(ship(1, "mule"), ship(2, "mule")), r"ships\[1\]: .* is given twice"),
    (game_file(ship(1, "mule"), ship(1, "lynx"), ship(1, "otter")), "more than 2"),
    (game_file(ship(1, "mule"), stage="explore"), "while exploring"),
    (game_file(ship(1, "mule", "I0", 1), stage="hire"), "only while mining"),
    (game_file(ship(1, "mule"), ship(1, "lynx"), stage="hire"), "finished hiring"),
    (game_file(stage="hire", passes=2), "all have passed"),
    (game_file(market=["mule"]), "hiring is not open"),
    (game_file(market=["mule", "lynx", "otter"], stage="hire"), "only 2 ships can be on offer"),
    (game_file(market=["mule"], under=["mule"], options=REVISED), "is given twice"),
    (game_file(stage="dig"), "position.dig: it belongs"),
    (game_file(ship(2, "mule", "O4", 1), **DIGGING), "a ship of the player in turn"),
    (game_file(ship(1, "mule", "O4", 1), **DIGGING), "fewer tiles left"),
    (
        game_file(ship(1, "mule", "I0", 1), ship(2, "lynx", "I0", 1), options={"exclusive": True}),
        "exclusive",
    ),
    (game_file(luck={"ships": ["raft"]}), 'luck.ships: "raft" is unknown'),
    (game_file(luck={"deal": [["A-iron"]]}) | {"position": None}, "luck.deal: it must hold a pile"),
    (game_file(options={"pile_size": 7}), "options.pile_size: 7 is not allowed"),
]

ATOMS = [-1, 0, 1, 2, 3, 5, 10, 11, 9999, 2**31, 10**30, True, None, 1.5, [], {}, [0], [1, 1], ""]
WORDS = ["I0", "O4", "base", "mule", "atlas", "A-iron", "water", "dig", "hire", "last-call", "over"]
KEYS = ["stage", "turn", "out", "dug", "probed", "fuel", "at", "passes", "under", "probing", "dig"]


@pytest.mark.parametrize(("file", "cause"), BAD, ids=[cause for _file, cause in BAD])
def test_a_bad_file_is_refused_with_the_cause(file, cause):
    with pytest.raises(GameFileError, match=cause) as caught:
        Game.from_json(file)
    assert_one_line(caught.value)


def sound_files():
    digging = table(
        ship(1, "mule", "I0", 6, energite=1),
        ship(2, "atlas", "O1", 3, water=1),
        pile("I0", "iron water iron", markers=["water"], probed=[1, 2]),
        options=REVISED,
    )
    games = play(digging, "dig mule"), play(new(3), "probe I1", "end", "end", "end", "pass")
    for game in games:
        yield game.to_json() | {"snapshot": None}
        yield game.to_json() | {"position": game.position(), "moves": [], "luck": {}}


def slots(node):
    for key in node if isinstance(node, dict) else range(min(len(node), 3)):
        if key != "snapshot":
            yield node, key
            if isinstance(node[key], dict | list):
                yield from slots(node[key])


def test_a_damaged_file_is_refused_or_plays_and_saves():
    random, texts, opened = Random(1), [json.dumps(file) for file in sound_files()], 0
    for _ in range(1500):
        file = json.loads(random.choice(texts))
        node, key = random.choice(list(slots(file)))
        if isinstance(node, dict) and random.random() < 0.2:
            key = random.choice(KEYS)
        node[key] = random.choice(random.choice([ATOMS, WORDS]))
        try:
            game = Game.from_json(file)
        except GameError as error:
            assert_one_line(error)
            continue
        opened += 1
        while game.result is None and len(game.history) < 10:
            assert game.knowledge().legal_moves()
            game.play(random_move(game, random))
        assert Game.from_json(json.loads(json.dumps(game.to_json()))).position() == game.position()
    assert opened > 100


def test_extreme_files_play_to_their_end():
    for file in extremes.files():
        assert extremes.play_out(Game.from_json(file).referee.state(), Random(0)) > 0


def test_the_documented_examples_play_as_described():
    page = (ROOT / "docs" / "asteroid-mining.md").read_text("utf-8")
    examples = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    variant, trip = (Game.from_json(json.loads(example)) for example in examples)
    assert [site.name for site in variant.components.sites] == ["Ceres", "Vesta", "Far Rock"]
    assert trip.position()["money"] == [20, 15]


def test_every_component_is_documented():
    page = (ROOT / "docs" / "asteroid-mining.md").read_text("utf-8")
    keys = ComponentsEntry.__struct_fields__
    assert [key for key in keys if not re.search(rf"\| `{key}[`.]", page)] == []
