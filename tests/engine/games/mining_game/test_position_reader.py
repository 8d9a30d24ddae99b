import copy
from random import Random

import pytest

from engine import Game, GameError, GameFileError
from engine.games.mining_game.schema import PlayerEntry, PositionEntry
from tests.engine.builds import ROOT
from tests.engine.games.mining_game import extremes
from tests.engine.games.mining_game.tables import BOARD, FOUR_SITES, MINER, data, table
from tests.engine.playing import assert_one_line, random_move

JUNK = [None, True, -1, 0, 1, 2, 6, 7, 61, 2**40, 1.5, "", "kemi", "museum", "over", "failed",
        "roll-off", "business", "finish", [], ["kemi"], [[]], {}]  # fmt: skip


def test_an_empty_position_is_the_first_turn():
    game = Game.from_json({"format": 1, "game": "mining-game", "players": 2, "position": {}})
    players = [{"at": "museum", "money": 5000}] * 2
    assert game.position() == {
        "round": 1,
        "first": 1,
        "turn": 1,
        "stage": "start",
        "players": players,
    }


def test_an_announcement_that_the_rules_force_may_be_left_out():
    assert (
        table({}, round=BOARD.announcing_round + 5).position()["announced"]
        == BOARD.announcing_round
    )


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (data({"at": "oslo"}), r'players\[0\].at: "oslo" is unknown'),
        (data({"money": -1}), r"players\[0\].money: Expected `int` >="),
        (data({"money": 10**7}), "money: Expected `int` <="),
        (data({"degrees": ["kemi"]}), "degrees: .* use aalto, turku, oulu"),
        (data({"equipment": ["forcit", "forcit"]}), "equipment: .* given twice"),
        (data({"sites": ["kemi"]}, {"sites": ["kemi"]}), r"\[1\].sites: kemi has an owner"),
        (data({"product": "kemi"}), "product: it must come from one of the player's sites"),
        (data({"halved": True}), "halved: there is no Product"),
        (data({"memberships": ["open-day"]}), "memberships: .* unknown"),
        (data({"rerolls": 2}, {"rerolls": 1}), 'more "expert-advice" cards than the deck has'),
        (data(*[{"memberships": ["engineers-guild"]}] * 3), 'more "engineers-guild" cards'),
        (data({"tries": 3}), "tries: it can be at most 2"),
        (data({"cash": 1}), "unknown field"),
        (data({"out": True}, {}, {}), "the player whose turn it is has resigned"),
        (data({"out": True}, {"out": True}), "everybody is out"),
        (data({"museum_card": True}), 'must be "over"'),
        (data(*[{"museum_card": True}] * 2, stage="over"), "only one Museum card"),
        (data({}, stage="over"), "nothing has ended the game"),
        (data({}, stage="move"), "needs a `die`"),
        (data({}, die=3), "no other stage has one"),
        (data({"at": "aalto"}, stage="failed"), "a reroll card"),
        (data({"at": "forcit", "rerolls": 1}, stage="failed"), "a try that is allowed"),
        (data({}, stage="roll-off", round=2), "before round 1"),
        (data({}, turn=3), "position.turn: there is no seat 3"),
        (data({}, first=0), "position.first: there is no seat 0"),
        (data({}, announced=2), "position.announced: the race would then run from round 2"),
        (data({}) | {"players": 3}, "one entry for each player"),
        (data({}, dice=[7]), r"luck.dice\[0\]: Expected `int` <="),
        (data({}, events=["jackpot"]), 'luck.events: "jackpot" is unknown'),
        (data({}, options={"equipment": "free"}), "options.equipment"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(file, cause):
    with pytest.raises(GameFileError, match=cause) as caught:
        Game.from_json(file)
    assert_one_line(caught.value)


def test_a_damaged_file_is_refused_in_one_line_or_plays_on_and_saves():
    me = {**MINER, "at": "pampalo", "sites": FOUR_SITES, "rerolls": 1}
    whole, random, refusals = data(me, {}, {}, round=9), Random(5), []
    for _file in range(1500):
        file = copy.deepcopy(whole)
        for _damage in range(random.randint(1, 2)):
            entry, fields = random.choice(
                [
                    (file["position"], PositionEntry.__struct_fields__),
                    (file["luck"], ("dice", "events")),
                ]
                + [(each, PlayerEntry.__struct_fields__) for each in whole_players(file)]
            )
            entry[random.choice(fields)] = copy.deepcopy(random.choice(JUNK))
        try:
            game = Game.from_json(file)
        except GameError as error:
            refusals.append(error)
            continue
        while game.result is None and len(game.history) < 8:
            assert game.referee.choices()
            game.play(random_move(game, random))
            snapshot = game.to_json() | {"position": game.position(), "moves": []}
            assert Game.from_json(snapshot).position() == game.position()
    assert 500 < len(refusals) < 1450
    for error in refusals:
        assert_one_line(error)


def whole_players(file):
    players = file["position"]["players"]
    return [each for each in players if isinstance(each, dict)] if isinstance(players, list) else []


def test_extreme_files_play_to_their_end(capsys):
    extremes.main(games=2)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("schema", [PositionEntry, PlayerEntry])
def test_every_field_of_a_file_is_described(schema):
    page = (ROOT / "docs" / "mining-game.md").read_text("utf-8")
    assert [name for name in schema.__struct_fields__ if f"`{name}`" not in page] == []
