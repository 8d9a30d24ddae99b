"""The home screen leads with what to do next."""

import pytest
from PySide6.QtWidgets import QScrollArea

from app.games.registry import GAME_UIS
from app.play.campaign import Campaign
from tests.app.driver import new_game
from tests.app.screens import command, finish_layout

LESSONS = GAME_UIS["belt-miner"].lessons


def ways(app):
    app.window.navigator.go_home()
    finish_layout()
    return {
        it.accessibleName(): it.accessibleDescription() for it in app.window.centralWidget().buttons
    }


def test_a_newcomer_is_led_to_the_first_lesson(app):
    assert list(ways(app))[:3] == ["First lesson", "Next mission", "Daily game"]
    app.key("Return")
    assert app.session.name == LESSONS[0]


def test_lessons_belong_to_the_profile_that_did_them(open_app):
    app = open_app(lessons_done=LESSONS[:2])
    first = app.services.profile()
    app.services.settings.change(profile=app.services.profiles.create("Bo").id)
    assert next(iter(ways(app))) == "First lesson"
    app.close()
    app = open_app(profile=first.id)
    assert ways(app)["Next lesson"] == f"Lessons done: 2 of {len(LESSONS)}"
    app.push("Next lesson")
    assert app.session.name == LESSONS[2]


def test_then_come_the_game_in_hand_the_next_mission_and_todays_game(app):
    first, second, *_later = (missions := Campaign.of("belt-miner", []).missions)
    app.services.mission_tries.start(app.services.profile(), "t", "belt-miner", first, "easy")
    app.services.mission_tries.finish("t", (True, True, False), 5)
    assert ways(app)["Daily game"].startswith("Not yet played: ")
    command(app, "Daily game")
    app.push("Play today's game")
    app.settle()
    app.session.choose(app.game.legal_moves()[0])
    found = ways(app)
    assert list(found)[:5] == ["Continue", "Next mission", "Daily game", "Puzzles", "Quick game"]
    assert found["Next mission"].startswith(f"{missions[second].name} · Stars: 2 of ")
    assert found["Daily game"].startswith("Under way: ")


@pytest.mark.parametrize("text_size", [100, pytest.param(150, marks=pytest.mark.long)])
def test_it_fits_a_small_screen_or_scrolls_only_downwards(open_app, text_size):
    app = open_app(text_size=text_size)
    app.play(new_game("human", "human"))
    app.session.hand_over()
    app.session.choose(app.game.legal_moves()[0])
    assert list(ways(app))[:2] == ["Continue", "First lesson"]
    area = app.window.centralWidget().findChild(QScrollArea)
    assert area.horizontalScrollBar().maximum() == 0
    assert text_size > 100 or area.verticalScrollBar().maximum() == 0


def test_a_games_card_leads_to_its_missions_and_puzzles(app):
    for way in ("Missions", "Puzzles"):
        ways(app)
        app.push(f"{way} of Belt Miner")
        assert app.window.centralWidget().accessibleName() == way
