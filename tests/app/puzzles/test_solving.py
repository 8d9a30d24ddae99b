import pytest

from app.play.puzzle import PuzzleSession, Stage
from app.storage.database import StorageError
from app.storage.puzzle_tries import PuzzleTries
from engine.game import Game
from tests.ai.puzzles.positions import FIRST, SECOND, WRONG, last_ore

LINES = {"answers": [FIRST, SECOND], "lines": [[FIRST, SECOND], [SECOND, FIRST]]}

pytestmark = pytest.mark.usefixtures("two_puzzles")


def open_page(app):
    app.key("Ctrl+U")
    return app.window.centralWidget()


def begin(app):
    open_page(app)
    app.push("Next puzzle")
    app.settle()


def move(app, text):
    """The driver's own way looks for the move in the game, which a verdict replaces."""
    app.table.chosen.emit(text)
    app.settle()


def tries(app):
    found = PuzzleTries(app.services.database).of(app.services.profile())
    return [(each.puzzle, each.solved, each.rating) for each in found]


def said(app):
    return app.words(app.screen.guide)


def test_a_right_answer_raises_the_rating_and_nothing_is_autosaved(app, folders):
    begin(app)
    assert "Player 1 to move" in said(app)
    assert "Finish it" not in said(app)
    app.click("L7")
    app.click("L5")
    app.settle()
    assert "Solved!\nRating: 1060 (+60)" in said(app)
    assert "Theme: Finish it." in said(app)
    assert not app.screen.ending.isVisible()
    assert tries(app) == [("one", True, 1000)]
    assert app.services.library.games([]) == []
    assert app.services.profiles.entries(app.services.profile()) == []
    app.push("All puzzles")
    assert "Your puzzle rating: 1060\nBelt Miner: 1 of 2 solved" in app.words()


@pytest.mark.parametrize(("profile", "shown"), [("Player 1", "Player 2"), ("Ann", "Ann")])
def test_the_solver_never_bears_the_number_of_another_seat(app, profile, shown):
    file = last_ore(answers=["move hauler1 F13"]) | {"moves": ["end"]}
    session = PuzzleSession(Game.from_json(file), (), profile)
    assert session.players[session.seat].name == shown
    session.close()


def test_a_wrong_answer_is_stored_at_once_then_refuted_and_only_that_try_counts(app):
    begin(app)
    app.table.chosen.emit(WRONG)
    assert (tries(app), app.session.verdict) == ([("one", False, 1000)], None)
    assert "That is not it." in said(app)
    app.settle()
    assert app.game.history[0].move == WRONG
    assert app.game.result.winners == (1,)
    assert "That is not it." in said(app)
    assert "where the best move gives 100%" in said(app)
    assert "in 0% of futures, against 100%" in said(app)
    assert "L5" not in said(app)
    app.key("Return")
    assert (app.session.stage, app.game.history) == (Stage.ASKING, [])
    move(app, FIRST)
    assert "Solved!\nOnly your first try counted." in said(app)
    assert tries(app) == [("one", False, 1000)]


def test_any_stored_line_solves_it_but_only_the_whole_of_one(app):
    line = LINES["lines"][1]
    page = open_page(app)
    page.themes.setCurrentRow(2)
    app.push("Next puzzle")
    move(app, line[0])
    assert "Right so far." in said(app)
    assert tries(app) == []
    app.window.navigator.arrived.emit()  # as when the theme changes
    move(app, line[1])
    assert tries(app) == [("two", True, 1500)]


@pytest.mark.long
def test_a_puzzle_that_comes_round_again_is_not_rated(app):
    for _visit in range(2):
        open_page(app).themes.setCurrentRow(1)
        app.push("Next puzzle")
        move(app, FIRST)
    assert tries(app) == [("one", True, 1000), ("one", True, None)]


@pytest.mark.long
def test_a_hint_or_the_solution_costs_the_try_and_asks_first(app):
    begin(app)
    app.key("H")
    app.push("Cancel")
    assert tries(app) == []
    app.key("H")
    app.push("Give it up")
    assert tries(app) == [("one", False, 1000)]
    assert app.table.suggestion.move == FIRST
    app.push("Solution")
    app.settle()
    assert app.game.result.winners == (0,)
    app.push("Next puzzle")
    app.push("Solution")
    app.push("Give it up")
    app.settle()
    assert [step.move for step in app.game.history] == [FIRST, SECOND]
    assert tries(app) == [("one", False, 1000), ("two", False, 1500)]


@pytest.mark.long
def test_no_verdict_is_shown_for_a_try_that_cannot_be_stored(app, monkeypatch):
    def refuse(*_given, **_named):
        raise StorageError("the disk is full")

    begin(app)
    monkeypatch.setattr(PuzzleTries, "enter", refuse)
    move(app, FIRST)
    assert "the disk is full" in app.words()
    assert app.session.stage is Stage.ASKING
    app.push("Solve it for practice")
    move(app, FIRST)
    assert "Solved!" in said(app)


def test_a_puzzle_file_is_offered_as_a_puzzle_or_as_a_game(app, tmp_path):
    path, copy = tmp_path / "puzzles" / "belt-miner" / "one.beltminer", tmp_path / "copy.beltminer"
    app.window.navigator.files.open_path(path)
    app.push("Solve it")
    move(app, WRONG)
    assert tries(app) == []
    app.window.navigator.files.save_to(copy)
    assert Game.load(copy).position() == Game.load(path).position()
    app.window.navigator.files.open_path(copy)
    app.push("Open it as a game")
    assert not isinstance(app.session, PuzzleSession)
    assert "puzzle" not in app.game.to_json()


def test_an_unsound_puzzle_file_gets_its_cause(app):
    app.window.navigator.play(Game.from_json(last_ore(answers=["move hauler9 L5"])))
    app.push("Solve it")
    assert "puzzle.answers[0]: " in app.words()
    assert app.session is None


def review(app, *players):
    seats = [{"player": each, "name": name} for each, name in zip(players, "AB", strict=True)]
    moves = [WRONG, "end", "move hauler1 F13"]
    app.play(Game.from_json(last_ore() | {"seats": seats, "moves": moves}))
    app.key("Ctrl+G")
    app.wait_until(lambda: app.screen.commands.reviewing.panel.list.cards)
    return PuzzleTries(app.services.database).own(app.services.profile())


def test_a_reviewed_blunder_is_ones_own_puzzle_until_it_is_solved(app):
    assert len(review(app, "human", "level1")) == 1
    assert "1 of these decisions has joined your puzzles." in app.words()
    assert len(review(app, "human", "level1")) == 1
    for attempt, left in (WRONG, "Unsolved: 1"), (FIRST, "Unsolved: 0"):
        open_page(app)
        app.push("Solve your own")
        assert "In your game you played “Move hauler 1 to L8”" in said(app)
        move(app, attempt)
        app.push("Next puzzle")
        assert left in app.words()
    assert [each[1:] for each in tries(app)] == [(False, None), (True, None)]


@pytest.mark.long
@pytest.mark.parametrize("players", [("level1", "level1"), ("human", "human")])
def test_the_blunders_of_others_are_not_ones_own(app, players):
    assert review(app, *players) == []
