"""Undo, resigning, changing players and the rematch, through the window."""

import pytest

from app.play.session import Phase
from engine.catalogue import GAME_IDS
from engine.game import CHECKPOINT_MOVES, Game
from tests.app.driver import new_game
from tests.app.screens import change_players, command, seated, texts
from tests.engine.games.belt_miner.tables import asteroid, ship, token

ATTACK = "attack scout1 I10 I9"
PIECES = (
    ship(1, "scout1", "I12"),
    ship(1, "driller1", "E11"),
    ship(1, "hauler1", "M9"),
    ship(2, "hauler1", "I9"),
    asteroid("E9"),
    asteroid("K11"),
    token("black-hole", "O9"),
)


def moves(app):
    return [step.move for step in app.game.history]


def make(app, *made):
    for move in made:
        app.session.choose(move)
        app.settle()


@pytest.fixture
def duel(app):
    app.play(seated("human greedy", *PIECES))
    return app


def test_undo_and_redo_are_free_while_nothing_is_rolled_or_shown(duel):
    start = duel.game.position()
    make(duel, "move scout1 I13", "build hauler K2")
    end = duel.game.position()
    for keys, position in (("Ctrl+Z", start), ("Ctrl+Y", end)):
        duel.key(keys)
        duel.key(keys)
        assert (duel.dialog, duel.game.position(), duel.game.assisted) == (None, position, False)
    duel.key("Ctrl+Z")
    make(duel, "end")
    assert not duel.screen.commands.redo.isEnabled()


@pytest.mark.parametrize("move", [ATTACK, "move scout1 J11", "move driller1 E9", "end"])
def test_a_take_back_is_asked_about_marks_the_save_and_rerolls_nothing(duel, move):
    make(duel, move)
    after = duel.game.position()
    duel.key("Ctrl+Z")
    duel.push("Cancel")
    assert (duel.game.position(), duel.game.assisted) == (after, False)
    assert duel.session.phase is Phase.CHOOSING
    duel.key("Ctrl+Z")
    duel.push("Take back")
    command(duel, "Home")
    duel.push("Continue")
    assert (moves(duel), duel.game.assisted) == ([], True)
    make(duel, move)
    assert duel.game.position() == after


def test_redo_brings_back_the_rivals_moves_too(duel):
    make(duel, "end")
    played = moves(duel)
    duel.key("Ctrl+Z")
    duel.push("Take back")
    duel.key("Ctrl+Y")
    assert (moves(duel), duel.session.phase) == (played, Phase.CHOOSING)


def test_nothing_moves_behind_a_question_asked_during_a_replay(duel):
    make(duel, "end")
    duel.key("L")
    duel.key("Ctrl+Z")
    assert not duel.screen.history_player.active
    assert duel.session.phase is Phase.SHOWING


def test_a_replay_in_a_rivals_turn_starts_at_the_humans_own_last_turn(app):
    app.window.navigator.play(seated("human greedy greedy", *PIECES, moves=["end"] * 4))
    app.session.pause(True)
    assert app.session.last_look() == 3


def test_resigning_a_duel_ends_it_and_the_card_says_so(duel):
    command(duel, "Resign")
    duel.push("Cancel")
    assert (moves(duel), duel.session.phase) == ([], Phase.CHOOSING)
    command(duel, "Resign")
    duel.push("Resign")
    duel.settle()
    card = duel.words(duel.screen.ending)
    assert "Greedy wins!" in card
    assert "Player 1 resigned." in card
    duel.key("Ctrl+R")
    duel.key("Right")
    assert "Player 1 resigned." in duel.log


def test_after_the_only_human_resigns_the_rivals_play_to_the_end(app, folders):
    app.play(seated("human greedy greedy", *PIECES, options={"quiet_limit": 3}))
    command(app, "Resign")
    app.push("Resign")
    app.settle()
    assert 0 not in app.game.result.winners
    assert app.window.navigator.files.is_safe()
    (autosave,) = folders.autosaves.glob("*.beltminer")
    assert Game.load(autosave).result == app.game.result


def test_the_rematch_of_a_game_that_the_computer_finished_seats_the_human_again(app):
    app.play(seated("human greedy", *PIECES, round=60, names=["A" * 30]))
    command(app, "Let the computer finish")
    app.push("Let it finish")
    app.settle()
    assert (app.game.seats[0].name, app.game.seats[0].player) == ("A" * 30, "level7")
    app.push("Rematch")
    assert [seat.player for seat in app.game.seats] == ["human", "greedy"]
    assert app.session.public.setting_up


@pytest.mark.parametrize(("players", "assisted"), [("human level1", False), ("level2 human", True)])
def test_a_change_of_players_is_saved_and_holds_for_the_rematch(duel, players, assisted):
    change_players(duel, players)
    duel.settle()
    command(duel, "Rematch")
    assert ([seat.player for seat in duel.game.seats], duel.game.assisted) == (
        players.split(),
        False,
    )
    command(duel, "Home")
    before = duel.services.library.games(())[-1].load()
    assert ([seat.player for seat in before.seats], before.assisted) == (players.split(), assisted)


def test_the_dice_statistics_count_each_seats_rolls_against_the_odds(app):
    played = [ATTACK, "move hauler1 N9", "end", "end"]
    app.play(seated("human human", *PIECES, moves=played, dice=[2, 4, 2], drift=["blue"]))
    app.key("Ctrl+D")
    words = app.words().split("\n")
    first, second = words.index("Player 1") + 1, words.index("Player 2") + 1
    none = "\N{EN DASH}"
    assert words[first : first + 11] == [
        *"020000", "0.3", "2.00", "0 of 1 (0.7 expected)", none, "1 of 1 (0.7 expected)"
    ]  # fmt: skip
    assert words[second : second + 11] == [
        *"000100", "0.2", "4.00", none, "1 of 1 (0.3 expected)", none
    ]  # fmt: skip
    assert "Drift die: Blue square: 1 of 1 (0.3 expected)" in texts(app.dialog)


def test_a_lone_human_keeps_their_own_view_when_the_computer_finishes_for_them(app):
    app.play(new_game("greedy", "human", game="mining-inc"))
    app.session.pause(True)
    app.session.leave_to_computer(app.session.players[1])
    assert (app.session.has_humans, app.session.viewer) == (False, 1)


def test_an_undo_after_a_rival_has_sold_from_its_hand_is_a_take_back(app):
    position = {"players": [{}, {"money": 3, "hand": ["gold", "gold"]}]}
    played = ["end", "sell gold", "end"]
    app.play(new_game("human", "level1", game="mining-inc", position=position, moves=played))
    app.key("Ctrl+Z")
    app.push("Take back")
    assert (moves(app), app.game.assisted) == ([], True)


def test_an_undo_after_a_rivals_turn_that_showed_nothing_is_free(app):
    app.play(new_game("human", "level1", game="mining-inc", position={}, moves=["end", "end"]))
    app.key("Ctrl+Z")
    assert (app.dialog, moves(app), app.game.assisted) == (None, [], False)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_playing_on_after_the_end_marks_the_game_for_good_even_on_another_day(app, game_id):
    game = new_game("human", "human", game=game_id)
    while game.view(None).setting_up or len(game.history) < 2:
        game.play(game.legal_moves()[0])
    game.play("resign")
    app.play(Game.from_json(game.to_json()))
    assert not app.game.assisted
    app.key("Ctrl+Z")
    app.push("Take back")
    command(app, "Home")
    app.push("Continue")
    assert (app.game.result, app.game.assisted) == (None, True)


def test_a_step_late_in_a_long_game_replays_no_more_than_one_early_in_it(app, monkeypatch):
    table = {"game": "mining-inc", "options": {"round_limit": 200}}
    app.play(new_game(*["human"] * 4, **table, moves=["scan I", "scan II", "end"] * 150))
    app.key("Return")
    replayed, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda *both: replayed.append(play(*both)))
    for key in "L", "Left", "Left", "Right", "Esc", "Ctrl+Z":
        replayed.clear()
        app.key(key)
        assert len(replayed) <= 3 * CHECKPOINT_MOVES


def test_taking_over_works_past_the_amounts_that_the_first_release_allowed(app):
    position = {"players": [{"energy": 999, "hand": ["fuel"]}]}
    played = ["use fuel", "scan I"]
    app.play(new_game("human", "level1", game="mining-inc", position=position, moves=played))
    app.key("Ctrl+R")
    app.key("Right")
    app.push("Take over")
    app.push("Play on")
    assert Game.from_json(app.game.to_json()).position()["players"][0]["energy"] == 1002


def test_an_earlier_save_opens_as_assisted_once_the_game_has_shown_its_secrets(duel, tmp_path):
    navigator = duel.window.navigator
    navigator.files.save_to(tmp_path / "early.beltminer")
    make(duel, "move scout1 I13")
    navigator.files.open_path(tmp_path / "early.beltminer")
    assert not duel.game.assisted
    make(duel, "resign")
    assert not duel.game.assisted
    navigator.files.open_path(tmp_path / "early.beltminer")
    assert (moves(duel), "Assisted game." in duel.words()) == ([], True)
    command(duel, "Rematch")
    navigator.play(Game.from_json(duel.game.to_json()))
    assert not duel.game.assisted
