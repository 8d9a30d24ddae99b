import json
import re
from random import Random

import pytest

from engine import Game, GameError, GameFileError
from tests.engine.builds import ROOT
from tests.engine.games.time_miners import extremes
from tests.engine.games.time_miners.tables import PLANETOIDS, file_of, fleet, hand, play, table
from tests.engine.playing import assert_one_line, random_move
from tests.engine.variants import damaged

SIX = ["hoard", "variety", "fleet", "spread", "raid", "time"]
FIGHT = {"at": "B0", "defender": 2, "attackers": ["corvette1"]}
PICKS = {"stage": "attacker-picks"}
DAMAGE = [None, True, -1, 0, 1, 2, 5, 1 << 40, 0.5, [], {}, [[]], ""]
DAMAGE += ["B0", "Star", "solar1", "time", "iron", "over", "defender-picks", "active"]


def ship(**fields):
    return {"owner": 1, "id": "solar1", "at": "A0"} | fields


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"round": 61}, "position.round: the last round is 60"),
        ({"turn": 3}, "position.turn: there is no seat 3"),
        ({"first": 0}, "position.first: there is no seat 0"),
        ({"out": [1, 2]}, "position.out: somebody must"),
        ({"out": [2]}, r"position.ships\[1\]: the ship's owner is out"),
        ({"time": [1]}, "position.time: there must be one entry for each"),
        ({"time": [-1, 0]}, r"position.time\[0\]: Expected `int` >="),
        ({"stock": [{"gold": 1}, {}]}, r'position.stock\[0\]: "gold" is unknown'),
        ({"planetoids": {"cinder": "B0"}}, "belongs in orbit A"),
        ({"planetoids": {"halo": "B5"}}, "two planetoids are on B5"),
        ({"ships": [ship(id="solar5")]}, r'position.ships\[0\]: "solar5" is unknown'),
        ({"ships": [ship(at="A4")]}, '"a4" is unknown'),
        ({"ships": [ship(), ship()]}, "given twice"),
        ({"ships": [ship(immune=True)]}, "only a ship of the first type"),
        ({"ships": [ship(status="unbuilt")]}, "not built"),
        ({"ships": [ship(owner=2, status="done")]}, "seat in turn"),
        ({"ships": [ship(status="active"), ship(id="miner1", status="active")]}, "only one ship"),
        ({"goals": [["time", "time"], []]}, r"position.goals\[0\]: the player already holds"),
        ({"scored": [["uranium"], []]}, "already holds or has scored"),
        ({"scored": [SIX, SIX]}, "only one player can have won"),
        ({"deck": ["uranium"]}, "position.deck: there are only 2 cards"),
        ({"deck": [{"goal": "time", "seen_by": [4]}]}, "no seat 4"),
        ({"stage": "over"}, "nothing has ended the game"),
        ({"battle": FIGHT}, "a battle goes with"),
        ({**PICKS, "battle": FIGHT | {"at": "B1"}}, "position.battle: a battle needs ships of two"),
        ({**PICKS, "battle": FIGHT | {"attacker_losses": ["corvette1"]}}, "could not have caused"),
        ({**PICKS, "battle": FIGHT | {"defender_losses": ["solar1"]}}, "no victim left"),
        ({"shifted": ["halo", "halo"]}, "position.shifted: .* twice"),
        ({"shps": []}, "unknown field"),
    ],
)
def test_a_bad_position_is_refused_with_its_place_and_cause(fields, cause):
    with pytest.raises(GameFileError, match=cause):
        table("corvette1 B0", "solar1 B0", **fields)


@pytest.mark.parametrize(
    ("luck", "cause"),
    [
        ({"first": 3}, "luck.first: there is no seat 3"),
        ({"goals": ["time"] * 3}, r"luck.goals\[2\]: the deck has no such card left"),
        ({"planetoids": {"glow": "A0"}}, "luck.planetoids: .* orbit D"),
    ],
)
def test_bad_luck_is_refused(luck, cause):
    with pytest.raises(GameFileError, match=cause):
        Game.from_json({"format": 1, "game": "time-miners", "players": 2, "luck": luck})


def test_luck_settles_the_set_up():
    luck = {"first": 2, "planetoids": PLANETOIDS, "goals": ["raid", "raid", "time", "fleet"]}
    game = Game.from_json({"format": 1, "game": "time-miners", "players": 2, "luck": luck})
    assert (game.to_move, game.position()["planetoids"]) == (1, PLANETOIDS)
    assert hand(game) == ["raid", "time", "fleet"]


def test_an_empty_position_is_a_set_up_that_seat_1_begins():
    game = Game.from_json({"format": 1, "game": "time-miners", "players": 3, "position": {}})
    assert (game.to_move, fleet(game, 3), len(set(hand(game, 3)))) == (0, {"solar1": "Star"}, 3)


def test_a_damaged_file_is_refused_in_one_line_or_plays_on():
    random, opened = Random(0), 0
    fight = play(table("corvette1 B0, solar1 A0", "miner1 B0"), "mine solar1", "attack B0 seat2")
    files = [
        file_of("", "") | {"position": fight.position()},
        Game.new("time-miners", 3).to_json(),
        extremes.crowd(1),
    ]
    for _try in range(600):
        file = json.loads(json.dumps(random.choice(files)))
        part = "position" if "position" in file else "luck"
        file[part] = damaged(file[part], random, DAMAGE)
        try:
            game = Game.from_json(file)
        except GameError as error:
            assert_one_line(error)
            continue
        opened += 1
        for _move in range(4):
            if game.result is None:
                assert game.knowledge().legal_moves() == game.referee.legal_moves()
                game.play(random_move(game, random))
    assert 60 < opened < 540


def test_extreme_files_and_random_games_play_to_their_end(capsys):
    extremes.main()
    assert capsys.readouterr().out == ""


def test_the_manuals_example_plays():
    page = (ROOT / "docs" / "time-miners.md").read_text("utf-8")
    _variant, example = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    assert Game.from_json(json.loads(example)).position()["scored"] == [["raid"], []]
