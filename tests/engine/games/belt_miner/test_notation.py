import pytest

from tests.engine.games.belt_miner.tables import play, refusal, ship, table


def game():
    return table(ship(1, "scout1", "I11"), ship(2, "hauler1", "I9"))


@pytest.mark.parametrize(
    "text",
    [
        "ATTACK SCOUT1 I10 I9",
        "attack scout1 i10 i9",
        "  Attack\tScout1   I10\nI9 ",
        "attack scout 1 I 10 I 9",
        "attackscout1I10I9",
        "attack\N{NO-BREAK SPACE}scout1 I10 I9",
    ],
)
def test_a_move_is_read_in_any_letter_case_and_spacing_and_recorded_in_one(text):
    assert play(game(), text).history[0].move == "attack scout1 I10 I9"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "a move starts with one of"),
        ("fly scout1 I10", "a move starts with one of"),
        ("move scout1", 'read like "move hauler1 F5"'),
        ("move scout1 I10 I9", 'read like "move hauler1 F5"'),
        ("build scout1 K2", 'read like "build hauler I3"'),
        ("end turn", 'read like "end"'),
        ("move cruiser1 I10", "not a piece"),
        ("move scout0 I10", "beyond the supply"),
        ("move scout17 I10", "beyond the supply"),
        ("repair refinery3", "beyond the supply"),
        ("move scout1 A1", '"A1" is off the board'),
        ("move scout1 I42", '"I42" is off the board'),
        ("attack scout1 I11 I9", "must be beside"),
        ("move scout2 I10", "has no ship scout2"),
        ("move refinery1 K2", "has no ship refinery1"),
        ("repair refinery2", "no such refinery"),
        ("place scout K2", "the set-up is over"),
        ("defend hauler1", "nobody is being attacked"),
        ("build scout I5", "beside one of its owner's refineries"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(text, cause):
    assert cause in refusal(game(), text)
