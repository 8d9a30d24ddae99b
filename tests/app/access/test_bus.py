"""The real app, played by real keys, by a player who knows only what the accessibility bus says."""

import json
import random
import re

import pytest

from engine.registry import GAME_TYPES
from tests.app.access import blind_player
from tests.app.access.blind_player import NOISE, press, until
from tests.app.access.desktop import Desktop, missing

pytestmark = pytest.mark.long

SETTINGS = {"speed": "instant", "reduced_motion": True}
NO_WARNINGS = {"warn_unused_moves": False, "warn_costly_moves": False}


@pytest.fixture
def desktop(tmp_path):
    if lacking := missing():
        pytest.skip(f"the accessibility bus needs {', '.join(lacking)}")
    with Desktop(tmp_path) as made:
        yield made
    print("\n".join(made.transcript))


def check_all_that_shows(desktop):
    things = desktop.everything()
    assert len(things) > 10
    assert [it for it in things if NOISE.search(f"{it['name']} {it['description']}")] == []


@pytest.mark.parametrize("game_id", GAME_TYPES)
def test_a_whole_game_is_played(desktop, tmp_path, game_id):
    seats = [{"player": "human", "name": "Ann"}, {"player": "greedy", "name": "Bob"}]
    table = {"format": 1, "game": game_id, "players": 2, "seed": 3, "seats": seats}
    (file := tmp_path / "game.beltminer").write_text(json.dumps(table))
    heard = until(desktop, desktop.open(file, **SETTINGS, **NO_WARNINGS), "Ann to move")
    assert desktop.focus == ("Board", "canvas")
    assert press(desktop, "Down") != press(desktop, "Right")
    check_all_that_shows(desktop)
    heard = blind_player.play_to_the_end(desktop, random.Random(1), heard)
    assert re.search("Ann to move.*Bob.*Ann to move", heard)
    check_all_that_shows(desktop)


def test_a_mission_is_won_with_the_coach(desktop):
    desktop.open(**SETTINGS)
    press(desktop, "Ctrl+I")
    heard = press(desktop, "Return")
    while desktop.focus[0] not in {"On to the star chart", "Try again"}:
        if desktop.focus[0] == "Board":
            blind_player.ask_for_a_hint(desktop)
        heard = until(desktop, press(desktop, "Return"), r"(?<!is playing)\.$|\)$")
    assert "You met the goal" in until(desktop, heard, blind_player.RESULT)


def test_a_puzzle_is_solved(desktop):
    desktop.open(**SETTINGS)
    press(desktop, "Ctrl+U")
    until(desktop, press(desktop, "Return"), "Find the move")
    blind_player.solve_the_puzzle(desktop)


def test_a_lesson_is_followed(desktop):
    desktop.open(**SETTINGS)
    heard = until(desktop, press(desktop, "Return"), "Welcome")
    assert "Marked on the board" in blind_player.follow_the_lesson(desktop, heard)
