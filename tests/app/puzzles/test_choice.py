from datetime import UTC, datetime, timedelta

from app.play.puzzle_choice import PuzzleBook
from app.play.puzzle_rating import puzzle_rating, rating_history
from app.storage.database import Database
from app.storage.profiles import Profiles
from app.storage.puzzle_tries import OwnPuzzle, PuzzleTries, PuzzleTry
from engine.files.puzzle import Puzzle

NOW = datetime(2027, 1, 1, tzinfo=UTC)
SHIPPED = {
    key: Puzzle(("end",), theme=theme, rating=rating)
    for key, theme, rating in [("low", "dig", 900), ("mid", "raid", 1000), ("high", "dig", 1100)]
}
MINE = OwnPuzzle("g", "mine", NOW, "")


def tried(key, solved, rating=None):
    return PuzzleTry("g", key, NOW, solved, rating)


def next_after(*tries, theme=None, own=()):
    return PuzzleBook("g", SHIPPED, tries, own).next_puzzle(theme, NOW)


def test_a_first_try_moves_the_rating_by_elos_rule():
    assert puzzle_rating([]) == 1000
    assert puzzle_rating([tried("a", True, 1000)]) == 1060
    assert round(puzzle_rating([tried("a", False, 1400)])) == 989
    assert rating_history([tried("a", False, 1000), tried("a", True)]) == [(NOW, 940)]


def test_the_rating_picks_the_next_puzzle():
    assert next_after() == "mid"
    assert next_after(tried("mid", True, 1000)) == "high"
    assert next_after(tried("mid", False, 1000)) == "low"
    assert next_after(tried("low", True, 900), theme="dig") == "high"


def test_once_all_have_been_tried_the_missed_ones_come_first():
    assert next_after(tried("low", True), tried("mid", False), tried("high", False)) == "mid"


def test_every_fourth_puzzle_is_ones_own_unless_a_theme_was_chosen():
    others = [tried("low", True)] * 3
    assert next_after(*others[:2], own=[MINE]) != MINE
    assert next_after(*others, own=[MINE]) == MINE
    assert next_after(*others, own=[MINE], theme="raid") == "mid"


def test_ones_own_puzzle_comes_back_until_it_is_solved():
    def due(*tries, now=NOW):
        return PuzzleBook("g", SHIPPED, tries, [MINE]).due(now)

    missed, other = tried("mine", False), tried("low", True)
    assert due() == [MINE]
    assert due(missed, *[other] * 4) == []
    assert due(missed, *[other] * 5) == [MINE]
    assert due(missed, now=NOW + timedelta(days=1)) == [MINE]
    assert due(missed, tried("mine", True), now=NOW + timedelta(days=1)) == []


def test_only_a_profiles_first_try_keeps_the_puzzles_rating(qapp, folders):
    database = Database(folders)
    stored, (ann, bo) = PuzzleTries(database), map(Profiles(database).create, ("Ann", "Bo"))
    entered = [stored.enter(each, "g", "a", solved=True, rating=900) for each in (ann, ann, bo)]
    assert [each.rating for each in entered] == [900, None, 900]
    assert stored.of(ann) == entered[:2]
