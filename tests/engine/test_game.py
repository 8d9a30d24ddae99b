"""A save from other rules: its history if that still replays, or else its snapshot."""

import pytest

from engine import Game, GameFileError, IllegalMoveError
from engine.registry import game_type
from tests.engine.games.belt_miner.tables import asteroid, play, ship, table

REVISION = game_type("belt-miner").revision
OLDER, NEWER = {"revision": REVISION - 1}, {"revision": REVISION + 1}
UNPLAYABLE = {"moves": ["move scout1 A9"]}
UNREADABLE = {"snapshot": {"wormholes": []}}


@pytest.fixture
def game():
    start = table(ship(1, "scout1", "I12"), asteroid("I9"), options={"hauler_cost": 2})
    return play(start, "move scout1 I10", "end", "end", "build hauler K2")


def test_a_save_holds_the_revision_and_a_snapshot(game):
    saved = game.to_json()
    assert (saved["revision"], saved["snapshot"]) == (REVISION, game.position())


@pytest.mark.parametrize("changes", [OLDER, NEWER, OLDER | UNREADABLE, UNREADABLE])
def test_a_history_that_still_replays_is_kept(game, changes):
    again = Game.from_json(game.to_json() | changes)
    assert (again.history, again.notice) == (game.history, None)


@pytest.mark.parametrize("moves", [UNPLAYABLE, {"moves": ["end"]}], ids=["illegal", "astray"])
def test_an_older_history_that_does_not_replay_gives_way_to_the_snapshot(game, moves):
    again = Game.from_json(game.to_json() | OLDER | moves)
    assert (again.position(), again.legal_moves()) == (game.position(), game.legal_moves())
    assert again.history == []
    assert "continues from the saved position" in again.notice


def test_a_game_that_continued_from_its_snapshot_saves_as_any_other(game):
    resumed = play(Game.from_json(game.to_json() | OLDER | UNPLAYABLE), "end", "end")
    again = Game.from_json(resumed.to_json())
    assert (again.history, again.notice) == (resumed.history, None)
    assert again.to_json()["options"] == {"hauler_cost": 2}


@pytest.mark.parametrize("changes", [{}, OLDER | UNREADABLE], ids=["same rules", "no way out"])
def test_an_illegal_move_is_an_error_when_the_snapshot_cannot_excuse_it(game, changes):
    with pytest.raises(IllegalMoveError, match="move 1 "):
        Game.from_json(game.to_json() | UNPLAYABLE | changes)


@pytest.mark.parametrize("changes", [UNPLAYABLE, UNREADABLE])
def test_a_save_from_newer_rules_that_plays_otherwise_asks_for_an_update(game, changes):
    with pytest.raises(GameFileError, match="newer rules; update"):
        Game.from_json(game.to_json() | NEWER | changes)


def test_moves_may_be_added_to_a_save_or_cut_from_it(game):
    saved = game.to_json()
    for moves in saved["moves"][:1], [*saved["moves"], "end"]:
        assert len(Game.from_json(saved | {"moves": moves}).history) == len(moves)


def test_a_step_tells_whether_it_drew_luck(game):
    assert [step.drew_luck for step in game.history] == [True, False, True, False]
