"""Prospectors in the real window."""

from app.play.session import Phase
from app.shell.dialogs.rules_pages import read_topics
from tests.app.driver import new_game

ROLLS = {"cards": [5, 0, 1, 2, 3, 4], "dice": [1, 1, 6]}


def table_of(*players, **fields):
    return new_game(*players, game="prospectors", luck=ROLLS, **fields)


def test_two_humans_play_by_clicks_and_by_keys_and_keep_their_secrets(app):
    def turn(make, move):
        assert app.session.phase is Phase.HAND_OVER
        app.key("Return")
        secrets.append("saw 5 gold" in app.log)
        make(move)
        app.settle()

    secrets = []
    app.play(table_of("human", "human"))
    turn(app.click_move, "survey creek")
    turn(app.key_move, "dig ridge")
    turn(app.click_move, "rest")
    turn(app.key_move, "rest")
    turn(app.key_move, "dig creek")
    turn(app.click_move, "dig summit")
    assert secrets == [False, False, True, False, True, False]
    assert app.game.view(None).gold == (5, 3)
    assert "Player 1 rolled 1 at Creek and dug up 5 gold." in app.log
    assert "Round 3" in app.log


def test_a_game_against_the_computer_runs_from_the_home_screen_to_its_closing_card(app):
    app.push("Play Prospectors")
    app.dialog.count.setCurrentIndex(0)
    app.dialog.rules.options.fields["round_limit"].setValue(2)
    app.push("Start")
    for _round in range(2):
        app.settle()
        app.click_move("rest")
    app.settle()
    assert "The game ended in round 2." in app.words(app.screen.ending)


def test_the_log_tells_of_a_resignation(app):
    app.play(table_of("human", "human", moves=["resign"]))
    assert "Player 1 resigned." in app.log


def test_the_rules_pages_give_the_numbers_of_the_game_in_hand(app):
    topics = read_topics(table_of("human", "human", components={"goal": 31}).record())
    assert "with 31 gold wins" in topics[0].parts[0].text
    app.push("Rules of Prospectors")
    assert "with 18 gold wins" in app.dialog.page.toPlainText()


def test_a_game_without_lessons_says_so(app):
    app.push("Learn Prospectors")
    assert "no lessons" in app.words()
    assert not app.dialog.start.isEnabled()
