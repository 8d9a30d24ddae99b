"""No mishap costs the last good save."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from engine.game import Game
from tests.app.screens import command, seated
from tests.engine.games.belt_miner.tables import asteroid, ship

MOVES = ["move scout1 I13", "build hauler K2", "end", "end"]


def start(app, moves):
    app.play(seated("human human", ship(1, "scout1", "I12"), asteroid("E9")))
    make(app, moves)


def make(app, moves):
    """Each is on the disk, or has failed to get there, before the next."""
    for move in moves:
        app.session.hand_over()
        app.session.choose(move)
        app.window.navigator.files.is_safe()
        app.settle()


def moves_of(game):
    return list(game.record().moves)


def autosaves(folders):
    return sorted(moves_of(Game.load(path)) for path in folders.autosaves.glob("*.beltminer"))


def continued(open_app):
    app = open_app()
    app.push("Continue")
    return app


@contextmanager
def full_disk():
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


def test_every_move_is_autosaved_and_continue_goes_on_in_the_same_file(app, open_app, folders):
    start(app, [])
    assert autosaves(folders) == []
    for count in (1, 2, 3):
        make(app, MOVES[count - 1 : count])
        assert autosaves(folders) == [MOVES[:count]]
    app.close()
    make(continued(open_app), MOVES[3:])
    assert autosaves(folders) == [MOVES]


def test_continue_passes_over_a_finished_game_and_a_new_game_costs_no_old_one(app, folders):
    start(app, MOVES[:1])
    start(app, ["resign"])
    command(app, "Home")
    app.push("Continue")
    assert (moves_of(app.game), autosaves(folders)) == (MOVES[:1], [MOVES[:1], ["resign"]])


def test_a_full_disk_is_told_once_and_play_goes_on_until_there_is_room(app, folders):
    start(app, MOVES[:1])
    with full_disk():
        make(app, MOVES[1:3])
        assert (len(app.dialogs()), autosaves(folders)) == (1, [MOVES[:1]])
        assert "No space left on device" in app.words()
        app.push("OK")
        for leave in ("Home", "Quick game", "Quit"):
            command(app, leave)
            assert "Leave this game unsaved?" in app.words()
            app.push("Cancel")
            assert (moves_of(app.game), app.window.isVisible()) == (MOVES[:3], True)
    command(app, "Home")
    assert (app.session, autosaves(folders)) == (None, [MOVES[:3]])
    assert not list(folders.autosaves.glob("*.tmp"))


def test_without_a_folder_a_game_can_be_saved_elsewhere_and_then_left(open_app, folders, tmp_path):
    folders.data.write_text("a file where the folder should be")
    app = open_app()
    app.wait_until(lambda: app.dialog)
    assert "Your profiles and settings could not be read." in app.words()
    app.push("OK")
    start(app, MOVES[:1])
    assert "could not be autosaved" in app.words()
    app.push("OK")
    app.key("Ctrl+S")
    dialog = app.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "kept"))
    dialog.accept()
    command(app, "Home")
    assert (app.session, moves_of(Game.load(tmp_path / "kept.beltminer"))) == (None, MOVES[:1])


def test_a_failed_save_names_its_cause_and_leaves_the_earlier_file(app, tmp_path):
    path = tmp_path / "mine.beltminer"
    start(app, MOVES[:1])
    app.window.navigator.files.save_to(path)
    make(app, MOVES[1:2])
    with full_disk():
        app.key("Ctrl+S")
    assert "mine.beltminer could not be saved.\nNo space left" in app.words()
    assert moves_of(Game.load(path)) == MOVES[:1]


KILLED = """
import os, sys
from pathlib import Path
from app.storage.autosave import Autosave
from engine.game import Game

path, writes = Path(sys.argv[1]), iter(range(int(sys.argv[2])))
game = Game.load(path)
autosave = Autosave(path.parent, game, path)
os.fsync = lambda file: next(writes, None) is None and (os.ftruncate(file, 9), os._exit(9))
game.play("end")
autosave.save(game)
autosave.flush()
"""


@pytest.mark.parametrize("whole_writes", ["0", "1"])
def test_a_kill_in_mid_write_costs_one_move_and_leaves_no_claim(
    app, open_app, folders, whole_writes
):
    start(app, MOVES[:2])
    app.close()
    (path,) = folders.autosaves.glob("*.beltminer")
    run = [sys.executable, "-c", KILLED, path, whole_writes]
    assert subprocess.run(run, cwd=Path(__file__).parents[3], check=False).returncode == 9
    make(continued(open_app), MOVES[2:])
    assert autosaves(folders) == [MOVES]


@pytest.mark.parametrize("damage", [b"", b"\0" * 500, b'{"format": 1, "game": "belt-m'])
def test_a_damaged_autosave_gives_way_to_the_one_before_also_after_continue(
    app, open_app, folders, damage
):
    start(app, MOVES[:2])
    app.close()
    again = continued(open_app)
    make(again, MOVES[2:3])
    again.close()
    (path,) = folders.autosaves.glob("*.beltminer")
    path.write_bytes(damage)
    again = continued(open_app)
    assert "this is the one before it" in again.words()
    assert moves_of(again.game) == MOVES[:2]


def test_two_copies_that_continue_one_game_each_keep_their_own(app, open_app, folders):
    start(app, MOVES[:1])
    app.close()
    idle, busy = continued(open_app), continued(open_app)
    make(busy, MOVES[1:])
    busy.close()
    make(idle, ["end"])
    assert autosaves(folders) == [MOVES, [MOVES[0], "end"]]
