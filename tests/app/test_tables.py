"""What every game that is played on a table must do in the window."""

import random
import re
import tomllib

import pytest
from PySide6.QtCore import QObject

import resources
from app.games.registry import GAME_UIS, LISTINGS
from app.play.lesson import LessonSession
from app.play.seating import players_of
from app.play.session import Phase, seen
from app.shell.dialogs.rules_pages import read_topics
from app.table.interface import Tone
from engine.catalogue import FLAGSHIP
from engine.registry import GAME_TYPES
from tests.app.driver import new_game
from tests.app.test_lessons import click_step, key_step, play_lesson
from tests.app.test_whole_games import good_move, play_out
from tests.engine.playing import random_move

pytestmark = pytest.mark.parametrize("game_id", [each for each in GAME_UIS if each != FLAGSHIP])


def unusual_options(game_id):
    return {
        option.key: [each for each in option.choices if each != option.default][-1]
        for option in GAME_TYPES[game_id].options
    }


@pytest.mark.long
def test_a_game_is_played_by_clicks_from_the_home_screen_to_its_closing_card(app, game_id):
    app.push(f"Play {LISTINGS[game_id].title}")
    app.dialog.count.setCurrentIndex(0)
    app.dialog.seed.setText("11")
    app.push("Start")
    app.settle()
    play_out(app, app.click_move)
    card = app.words(app.screen.ending)
    assert all(app.session.players[seat].name in card for seat in app.game.result.winners)


@pytest.mark.parametrize("moves", [30, pytest.param(120, marks=pytest.mark.long)])
def test_two_humans_play_any_move_by_clicks_and_by_keys(app, game_id, moves):
    dice = random.Random(1)
    app.play(new_game("human", "human", game=game_id, seed=2, options=unusual_options(game_id)))
    while app.session.phase is not Phase.OVER and len(app.game.history) < moves:
        if app.session.phase is Phase.HAND_OVER:
            app.key("Return")
        move = random_move(app.game, dice) if dice.random() < 0.5 else good_move(app.game)
        dice.choice([app.click_move, app.key_move])(move)
        app.settle()
    assert len({step.move.split()[0] for step in app.game.history}) > 2


@pytest.mark.parametrize("take_step", [pytest.param(click_step, marks=pytest.mark.long), key_step])
def test_the_lessons_can_be_followed_to_their_end(app, game_id, take_step):
    for name in GAME_UIS[game_id].lessons:
        app.window.navigator.teach(name)
        app.settle()
        play_lesson(app, take_step)
        assert isinstance(app.session, LessonSession)
        assert app.session.is_finished


def test_secret_choices_wait_for_a_hand_over_even_if_peeking_is_preferred(open_app, game_id):
    app = open_app(secrets="peek")
    app.play(new_game("human", "human", game=game_id))
    expected = Phase.HAND_OVER if app.session.public.has_secrets else Phase.CHOOSING
    assert app.session.phase is expected
    assert bool(app.table.choices) is (expected is Phase.CHOOSING)


def test_enter_plays_the_hint_that_is_pointed_out(app, game_id):
    app.play(new_game("human", "greedy", game=game_id, seed=2))
    while not (moves := [m for m, play in app.table.selection.bindings.items() if play.ways]):
        app.click_move(good_move(app.game))
        app.settle()
    made = len(app.game.history)
    app.table.suggest(moves[-1], {})
    app.key("Return")
    assert app.game.history[made].move == moves[-1]


def test_every_move_of_a_full_table_is_offered_told_and_animated(qapp, game_id):
    ui, dice = GAME_UIS[game_id], random.Random(3)
    seats = ["human"] * max(GAME_TYPES[game_id].team_sizes)
    game, owner = new_game(*seats, game=game_id, seed=4), QObject()
    players = players_of(game.seats)
    table = ui.table(players, game.components, owner)
    while game.result is None:
        seat, watched = game.to_move, len(game.history) < 40 or dice.random() < 0.1
        if watched:
            table.show(game.view(seat), game.referee.choices())
            check_offers(table)
        game.play(random_move(game, dice) if dice.random() < 0.15 else good_move(game))
        assert all(
            line.text for line in ui.narrate(seen(game.history[-1], None), players, game.components)
        )
        if watched:
            show = table.animate(seen(game.history[-1], seat), game.view(seat), own_turn=False)
            for beat in show.beats:
                beat.update(0.5)
                beat.update(1.0)
    table.show(game.view(None), ())
    assert ui.verdict(game.view(None), players)
    for standing in ui.standings(game.view(None), players):
        assert standing.goal or standing.unit or standing.progress
        assert not standing.progress or 0 <= standing.progress.done <= standing.progress.total


def test_a_players_card_names_a_goal_only_if_the_rules_set_one(app, game_id):
    app.play(new_game("human", "greedy", game=game_id, edition="printed"))
    told = app.screen.display.players.cards[0].accessibleName()
    assert bool(re.search(r"Score: \d+ of", told)) == (game_id == "time-miners")


def check_offers(table):
    spots, plays = table.layout.spots, table.selection.bindings
    assert all(table.bounds.contains(spot.box) for spot in spots.values())
    assert all(table.describe(place)[0].tone is Tone.HEADING for place in spots)
    assert table.prompt(())
    assert sum(bool(play.button and play.button.main) for play in plays.values()) <= 1
    for move, play in plays.items():
        assert play.ways or play.button, move
        assert play.deed, move
        for way in play.ways:
            assert set(way) <= set(spots), move
            deeds = [plays[other].deed for other in table.selection.completed(way)]
            assert deeds.count(play.deed) == 1, move


def test_the_rules_have_their_pictures_and_fill_their_blanks_under_any_options(qapp, game_id):
    pages = tomllib.loads((resources.ROOT / "rules" / f"{game_id}.toml").read_text("utf-8"))
    parts = [part for topic in pages["topic"] for part in topic["part"]]
    names = {part[key] for part in parts for key in ("picture", "diagram") if key in part}
    used = {name for name in names if "{" not in name}
    for options in {}, unusual_options(game_id):
        topics = read_topics(new_game("human", "human", game=game_id, options=options).record())
        assert all(topic.parts for topic in topics)
        used |= {
            name
            for topic in topics
            for part in topic.parts
            for name in (part.picture, part.diagram)
        }
    assert used - {""} == set(GAME_UIS[game_id].illustrations(GAME_TYPES[game_id].components({})))
