"""Whole games through the window."""

import random

import pytest

from ai.net.edition import Edition
from ai.rivals.decision import choose_move
from app.play.session import Phase
from app.toolkit.sound import Sound
from engine.game import Game
from tests.app.driver import new_game


def good_move(game):
    return game.referee.spell(choose_move(Edition(game.type.id), game.knowledge(), "greedy"))


def play_out(app, make, choose=good_move):
    while app.session.phase is not Phase.OVER:
        if app.session.phase is Phase.HAND_OVER:
            app.key("Return")
        assert app.banner
        make(choose(app.game))
        app.settle()


def test_a_game_is_played_by_clicks_from_the_home_screen_to_its_closing_card(app, folders):
    app.push("Play Belt Miner")
    app.dialog.seed.setText("11")
    app.dialog.grid.names[0].setText("Ann")
    app.push("Start")
    app.settle()
    play_out(app, app.click_move)
    result = app.game.result
    card = app.words(app.screen.ending)
    assert all(app.session.players[seat].name in card.splitlines()[1] for seat in result.winners)
    assert f"round {app.game.position()['round']}" in card.lower() or result.reason == "stalemate"
    assert (Sound.WIN if 0 in result.winners else Sound.LOSE) in app.services.speaker.played
    assert app.window.navigator.files.is_safe()
    (autosave,) = folders.autosaves.glob("*.beltminer")
    assert Game.load(autosave).position() == app.game.position()
    app.push("Rematch")
    assert (app.game.history, app.game.seats[0].name) == ([], "Ann")


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.long)])
def test_every_kind_of_move_can_be_made_by_clicks(app, seed):
    """Two humans, each picking a verb at random and then a move, so that rare verbs come up."""
    dice = random.Random(seed)

    def choose(game):
        moves = game.legal_moves()
        verb = dice.choice(sorted({move.split()[0] for move in moves}))
        if verb in {"end", "build"} and dice.random() < 0.7:
            return good_move(game)
        return dice.choice([move for move in moves if move.startswith(verb)])

    app.play(new_game("human", "human", seed=seed, quadrants=[1, 2], options={"round_limit": 12}))
    play_out(app, app.click_move, choose)
    verbs = {step.move.split()[0] for step in app.game.history}
    assert verbs >= {"place", "move", "attack", "build", "end"}


@pytest.mark.long
def test_a_game_is_played_by_keys_alone(app):
    app.key("Ctrl+N")
    app.dialog.seed.setText("5")
    app.key("Return")
    app.settle()
    play_out(app, app.key_move)
    finished = app.game
    app.key("Return")
    assert finished.result
    assert app.game is not finished


def test_a_game_of_computers_can_be_watched_and_paused(app):
    app.window.navigator.play(new_game("greedy", "level1", "level2", seed=4))
    app.wait_until(lambda: len(app.game.history) > 20)
    app.push("Pause")
    app.settle()
    made = len(app.game.history)
    app.qtbot.wait(100)
    assert (app.session.phase, len(app.game.history)) == (Phase.PAUSED, made)
    assert "paused" in app.banner
    app.push("Resume")
    app.settle()
    assert app.game.result
    assert "win" in app.words(app.screen.ending)
