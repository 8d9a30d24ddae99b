"""Opening files, and the browser of saved games."""

import gc
import json
import os
import sys
from datetime import datetime

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QGraphicsItem

from app.shell.dialogs.saved_games import PICTURE
from app.storage.library import SavedGame
from engine.game import Game
from tests.app.driver import collect_garbage, new_game
from tests.app.screens import browse, seated
from tests.engine.games.belt_miner.tables import asteroid, ship

TABLE = {"format": 1, "game": "belt-miner", "players": 2}


def sample(moves=("move scout1 I13", "end"), **fields):
    things = ship(1, "scout1", "I12"), asteroid("E9")
    return seated("human human", *things, names=["Ann", "Bo"], moves=moves, **fields)


def store(folder, name, game, day=1):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.beltminer"
    game.save(path)
    os.utime(path, (0, datetime(2020, 3, day, 12, 30).timestamp()))
    return path


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ("", "empty"),
        ('{"format": 1,', "not valid JSON"),
        (" " * 6_000_000, "5 MB"),
        (TABLE | {"format": 2}, "newer"),
        (TABLE | {"players": 7}, "use 2 to 6"),
        (TABLE | {"moves": ["end"]}, "move 1"),
        (TABLE | {"seats": [{}, {"player": "level9"}]}, "level9"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_gets_its_cause_and_the_game_in_progress_stays(app, tmp_path, content, cause):
    path = tmp_path / "bad.beltminer"
    if content is not None:
        path.write_text(content if isinstance(content, str) else json.dumps(content))
    app.play(game := sample())
    app.key("Ctrl+O")
    app.dialog.fileSelected.emit(str(path))
    assert "bad.beltminer could not be opened." in app.words()
    assert cause in app.words()
    assert (app.game, app.services.settings.now.recent_files) == (game, ())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_whose_name_is_not_unicode_opens(app, tmp_path):
    app.window.navigator.files.open_path(store(tmp_path, os.fsdecode(b"caf\xe9"), sample()))
    assert len(app.game.history) == 2
    assert browse(app).list.count() == 1


def test_the_browser_lists_every_game_newest_first_with_its_picture_and_facts(
    app, folders, tmp_path
):
    store(folders.autosaves, "a", sample(round=4, ore=[5, 1]), day=4)
    store(folders.saves, "over", sample(["end", "end"], round=60, ore=[3, 5]), day=3)
    app.window.navigator.files.open_path(
        store(tmp_path, "elsewhere", new_game("human", "greedy"), day=2)
    )
    store(folders.saves, "broken", sample()).write_text("{")
    os.utime(folders.saves / "broken.beltminer", (0, 1e9))
    rows = browse(app).list
    rows.scrollToBottom()
    app.wait_until(lambda: "Cannot be opened" in rows.item(3).text())
    assert [rows.item(row).text().splitlines() for row in range(3)] == [
        ["Ann (5) and Bo (1)", "Belt Miner · As printed · Round 4", "Autosave · 04/03/2020 12:30"],
        [
            "Ann (3) and Bo (5)",
            "Belt Miner · As printed · Round 60 · Bo wins!",
            "over.beltminer · 03/03/2020 12:30",
        ],
        [
            "Player 1 (2) and Greedy (2)",
            "Belt Miner · As printed · Setting up",
            "elsewhere.beltminer · 02/03/2020 12:30",
        ],
    ]
    assert (
        rows.item(0).icon().pixmap(PICTURE).toImage()
        != rows.item(2).icon().pixmap(PICTURE).toImage()
    )


def test_stepping_through_a_saved_game_changes_nothing(app, folders):
    path = store(folders.autosaves, "a", sample())
    before = path.read_bytes()
    browse(app)
    app.push("Step through")
    assert (app.screen.history_player.active, app.log) == (True, "")
    app.key("Right")
    assert "Ann moved scout 1 to I13" in app.log
    app.key("Esc")
    app.close()
    assert path.read_bytes() == before


def test_delete_asks_first_and_takes_the_backup_too(app, folders):
    kept = store(folders.saves, "kept", sample(round=2))
    path = store(folders.autosaves, "a", sample(), day=2)
    path.with_suffix(".previous").write_bytes(path.read_bytes())
    dialog = browse(app)
    for answer, left in (("Cancel", 2), ("Delete", 0)):
        app.push("Delete")
        app.push(answer)
        assert len(list(folders.autosaves.iterdir())) == left
    assert [saved.path for saved in dialog.games] == [kept]
    app.push("Open")
    assert len(app.game.history) == 2


def test_of_hundreds_of_games_only_those_in_sight_are_read(open_app, folders):
    content = store(folders.autosaves, "0", sample(["resign"])).read_bytes()
    for number in range(1, 400):
        (folders.autosaves / f"{number}.beltminer").write_bytes(content)
    app = open_app()
    rows = browse(app).list
    rows.scrollToBottom()
    app.wait_until(lambda: "wins" in rows.item(399).text())
    assert sum("wins" in rows.item(row).text() for row in range(400)) < 20


def test_pictures_leave_no_object_behind(app, folders):
    def census():
        browse(app)
        app.push("Close")
        for _pass in range(2):
            collect_garbage()
            gc.collect()
        kinds = QObject | QGraphicsItem
        return sum(isinstance(each, kinds) for each in gc.get_objects()), len(
            QApplication.allWidgets()
        )

    store(folders.saves, "a", sample())
    assert census() == census()


def test_continue_finds_a_game_behind_any_number_of_finished_ones_and_reads_each_once(
    open_app, folders, monkeypatch
):
    store(folders.autosaves, "old", sample())
    for number in range(30):
        store(folders.autosaves, f"{number}", sample(["resign"]), day=2)
    open_app().close()
    read, glimpse = [], SavedGame.glimpse
    monkeypatch.setattr(SavedGame, "glimpse", lambda it: read.append(it.path.stem) or glimpse(it))
    app = open_app()
    app.push("Continue")
    assert (len(app.game.history), set(read)) == (2, {"old"})


def test_continue_finds_a_finished_game_that_was_taken_back(app, folders):
    path = store(folders.autosaves, "a", sample(["resign"]))
    assert app.services.library.resumable() is None
    store(folders.autosaves, "a", sample(), day=2)
    assert app.services.library.resumable()[0].path == path


def test_a_game_that_was_just_saved_is_listed_once_until_play_goes_on(app, folders):
    def listed():
        app.window.navigator.files.is_safe()
        return app.services.library.games(app.services.settings.now.recent_files)

    app.play(sample([]))
    app.session.hand_over()
    app.session.choose("move scout1 I13")
    folders.saves.mkdir()
    app.window.navigator.files.save_to(folders.saves / ".." / "saves" / "mine.beltminer")
    assert [each.path.name for each in listed()] == ["mine.beltminer"]
    app.session.choose("end")
    assert sorted(each.automatic for each in listed()) == [False, True]
    app.window.navigator.files.save()
    app.window.navigator.go_home()
    (only,) = listed()
    only.delete()
    assert listed() == []


def test_save_asks_for_a_name_for_a_file_written_by_hand_but_not_for_a_save(app, tmp_path):
    path, files = tmp_path / "mine.json", app.window.navigator.files
    text = '{"format": 1, "game": "belt-miner", "players": 2, "components": {"starting_ore": 3}}'
    path.write_text(text)
    files.open_path(path)
    app.settle()
    assert "As printed, changed." in app.words()
    files.save()
    assert (path.read_text(), app.dialog.windowTitle()) == (text, "Save the game")
    app.dialog.reject()
    files.save_to(path)
    files.open_path(path)
    app.settle()
    app.session.choose(app.game.legal_moves()[0])
    files.save()
    assert len(Game.load(path).history) == 1
