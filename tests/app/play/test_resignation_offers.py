"""A rival that has no chance left offers to resign."""

import threading
from random import Random

import pytest
from PySide6.QtCore import Qt

from ai.rivals.resignation import is_hopeless
from app.play import rival_task
from app.play.resignation_offers import is_offer_welcome, may_resign
from app.play.seating import players_of
from app.play.session import Phase
from app.storage.profiles import new_ticket
from engine.catalogue import GAME_IDS
from engine.core.events import TurnEnded
from tests.app.driver import new_game
from tests.app.screens import seated
from tests.app.toolkit.input.desk import PRESS, RELEASE, Clumsy, Steady
from tests.engine.games.belt_miner.tables import asteroid, ore, refinery, ship
from tests.engine.playing import random_move

SCOUTS = ship(1, "scout1", "K3"), ship(2, "scout1", "G15")


@pytest.fixture
def judged(open_app, monkeypatch):
    """Every rival that is asked has no chance. For each time, the thread and what it was told."""
    asked = []

    def judge(_game_id, knowledge):
        asked.append((threading.current_thread().name, knowledge.memory()))
        return True

    monkeypatch.setattr(rival_task, "is_hopeless", judge)
    return asked


def end_turn(app):
    if app.session.phase is Phase.HAND_OVER:
        app.session.hand_over()
    app.session.choose("end")
    app.settle()


def moves(app):
    return [step.move for step in app.game.history]


def card(app):
    return app.words(app.screen.cards) + app.words(app.screen.ending)


@pytest.fixture
def offered(app, judged):
    app.play(seated("human greedy", *SCOUTS))
    end_turn(app)
    return app


@pytest.mark.parametrize(("helpless", "phase"), [(2, Phase.OFFERING), (1, Phase.CHOOSING)])
def test_a_rival_offers_by_its_own_judgment_of_who_is_lost(app, monkeypatch, helpless, phase):
    monkeypatch.setattr(rival_task, "is_hopeless", is_hopeless)
    monkeypatch.setattr("ai.rivals.resignation.HOPELESS", 0.5)  # any trained net can tell so much
    other, site, near = (1, "G17", "K5") if helpless == 2 else (2, "K1", "G13")
    fleet = ship(other, "hauler1", near), ship(other, "driller1", near)
    things = *fleet, refinery(helpless, site, health=1), ore("M4", 2)
    app.play(seated("human greedy", *things, ore=[9, 0] if other == 1 else [0, 9], round=10))
    end_turn(app)
    assert app.session.phase is phase


def test_accepting_plays_the_rivals_resignation(offered):
    assert "Greedy offers to resign" in card(offered)
    assert "the game ends and you win" in card(offered)
    offered.push("Accept")
    offered.settle()
    assert (moves(offered), offered.game.result.winners) == (["end", "resign"], (0,))
    assert "Greedy resigned." in card(offered)


def test_a_rival_that_was_refused_plays_on_and_never_offers_again(offered, judged):
    offered.push("Play on")
    offered.settle()
    end_turn(offered)
    assert (offered.session.phase, offered.session.public.round) == (Phase.CHOOSING, 3)
    assert len(judged) == 1


def test_the_rival_judges_on_its_own_thread_by_its_own_knowledge(app, judged):
    for hidden in (1, 4):
        app.play(seated("human greedy", asteroid("E9", card=hidden, seen_by=[1])))
        end_turn(app)
    assert judged == [("rival", app.game.knowledge().memory())] * 2


@pytest.mark.parametrize(
    ("keys", "accepted"),
    [
        (["Return"], False),
        (["Esc"], False),
        (["Left", "Return"], True),
        (["Shift+Backtab", "Space"], True),
    ],
)
def test_the_keys_answer_it_and_a_stray_enter_plays_on(open_app, judged, keys, accepted):
    app = open_app(Steady)
    app.play(seated("human greedy"))
    end_turn(app)
    for key in keys:
        app.key(key)
    app.settle()
    assert moves(app) == ["end", "resign" if accepted else "end"]


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Escape])
def test_a_key_that_is_held_as_the_offer_comes_does_not_answer_it(open_app, judged, key):
    app = open_app(Steady)
    app.play(seated("human greedy"))
    app.press(key)
    end_turn(app)
    for flagged in (True, False, True):
        app.key_event(RELEASE, key, after=500, repeat=flagged, then_more=True)
        app.key_event(PRESS, key, repeat=flagged)
    app.key_event(RELEASE, key, after=20)
    app.qtbot.wait(300)  # a button goes off a moment after its key
    assert (moves(app), app.session.phase) == (["end"], Phase.OFFERING)


def test_a_double_click_on_accept_stops_at_the_closing_card(open_app, judged):
    app = open_app(Clumsy)
    app.play(seated("human greedy"))
    end_turn(app)
    app.push("Accept")
    app.settle()
    assert "Greedy resigned." in card(app)


def test_an_undo_withdraws_an_offer_and_a_redo_brings_it_back(offered):
    offered.key("Ctrl+Z")
    assert (moves(offered), card(offered), offered.game.assisted) == ([], "", False)
    offered.key("Ctrl+Y")
    offered.settle()
    assert (moves(offered), offered.session.phase) == (["end"], Phase.OFFERING)


def test_an_undo_keeps_a_refusal(app, judged):
    app.play(seated("human greedy"))
    end_turn(app)
    app.push("Play on")
    app.settle()
    app.session.undo()
    end_turn(app)
    assert (moves(app), app.session.phase) == (["end", "end"], Phase.CHOOSING)


def test_undoing_an_accepted_offer_is_a_take_back(offered):
    offered.push("Accept")
    offered.settle()
    offered.key("Ctrl+Z")
    offered.push("Take back")
    assert (moves(offered), offered.game.assisted) == ([], True)


@pytest.mark.parametrize("keys", [("Ctrl+R", "Esc"), ("Ctrl+G", "Esc"), ("P", "P")])
def test_an_offer_waits_through_a_review_or_a_pause(offered, keys):
    offered.key(keys[0])
    assert card(offered) == ""
    offered.key(keys[1])
    offered.settle()
    assert (moves(offered), "offers to resign" in card(offered)) == (["end"], True)


def test_an_accepted_offer_is_a_rated_win(app, judged):
    profiles, game = app.services.profiles, seated("human level1")
    ann, game.rated = profiles.create("Ann"), new_ticket()
    profiles.start(ann, game, "level1")
    app.play(game)
    end_turn(app)
    assert "counts as a win for your rating" in card(app)
    app.push("Accept")
    assert [(each.rated, each.score) for each in profiles.entries(ann)] == [(True, 1)]


def test_at_a_larger_table_each_rival_is_answered_by_itself_and_no_secret_shows(app, judged):
    secret = asteroid("E9", card=4, seen_by=[1])
    app.play(seated("human greedy greedy human", secret))
    end_turn(app)
    assert "Greedy offers to resign" in card(app)
    app.push("Play on")
    app.settle()
    assert "Greedy II offers to resign" in card(app)
    assert ("the others play on" in card(app), app.session.viewer) == (True, None)
    app.push("Accept")
    app.settle()
    assert (app.session.public.out, app.session.phase) == ((2,), Phase.HAND_OVER)


def test_a_team_resigns_seat_by_seat_and_the_humans_teammate_never_offers(app, judged):
    app.play(seated("human greedy greedy greedy", *SCOUTS, team_size=2))
    end_turn(app)
    for name, outcome in ("Greedy", "the others play on"), ("Greedy III", "you win"):
        assert (name in card(app), outcome in card(app)) == (True, True)
        app.push("Accept")
        app.settle()
    assert app.game.result.winners == (0, 2)


def test_a_refusal_holds_for_the_whole_team(app, judged):
    app.play(seated("human greedy greedy greedy", team_size=2))
    end_turn(app)
    app.push("Play on")
    app.settle()
    assert (moves(app).count("end"), app.session.phase) == (4, Phase.CHOOSING)


@pytest.mark.parametrize(
    ("players", "move"),
    [("human random", "end"), ("greedy greedy", ""), ("human greedy greedy", "resign")],
)
def test_random_never_offers_nor_does_anyone_without_a_human_to_ask(app, judged, players, move):
    app.play(seated(players, options={"quiet_limit": 3}, moves=[move] if move else []))
    assert (app.session.phase in {Phase.CHOOSING, Phase.OVER}, judged) == (True, [])


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_has_a_moment_for_an_offer_and_at_most_one_in_a_turn(game_id):
    game, random, turns = new_game("human", "greedy", game=game_id, seed=1), Random(1), []
    players = players_of(game.seats)
    while game.result is None and len(turns) < 4:
        if is_offer_welcome(game, game.view(None), players) and may_resign(game):
            turns.append(
                sum(isinstance(e, TurnEnded) for step in game.history for e in step.events)
            )
        game.play(random_move(game, random))
    assert len(set(turns)) == 4
