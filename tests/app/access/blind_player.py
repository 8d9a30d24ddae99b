"""A player who knows only what a screen reader says.

`ears` has `press(key)` and `listen()`, which return what is heard, and `focus`, a name and a role.
"""

import re

RESULT = re.compile(r"wins!|win!|share the win|Nobody wins|Mission complete|Mission failed")
NOISE = re.compile(r"</?[a-z]+[^>]*>|&\w+;|Click to skip|\ufffc")
MOST_DECISIONS = 1000


def press(ears, key):
    heard = ears.press(key)
    assert heard, f"{key} is met with silence"
    assert not NOISE.search(heard), heard
    return heard


def until(ears, heard, pattern):
    while not re.search(pattern, heard):
        more = ears.listen()
        assert more, f"nothing follows {heard!r}"
        heard += f" {more}"
    return heard


def make_some_move(ears, dice):
    """One of the first or the last in the list, where the end of a turn usually is."""
    press(ears, "A")
    assert ears.focus[1] == "list item"
    if key := dice.choice(["", "", "Down", "End"]):
        ears.press(key, patience=0.25)  # a list of one has nowhere to go
    heard = press(ears, "Return")
    return press(ears, "Return") if ears.focus[1] == "list item" else heard


def play_to_the_end(ears, dice, heard=""):
    """It returns all that was heard of the moves. Every question is answered with Enter."""
    told = [heard]
    for _decision in range(MOST_DECISIONS):
        if ears.focus[0] in {"Rematch", "Try again", "On to the star chart"}:
            return until(ears, " ".join(told), RESULT)
        if told[-1].endswith("is playing."):
            told.append(ears.listen())
        else:
            is_asked = ears.focus[0] != "Board"
            told.append(press(ears, "Return") if is_asked else make_some_move(ears, dice))
    raise AssertionError("the game does not end")


def ask_for_a_hint(ears):
    """It returns the move that the coach names."""
    heard = press(ears, "H")
    if ears.focus[0] != "Board":  # a question
        heard = press(ears, "Return")
    pattern = r"Hint: (.+?)\. Press Enter"
    return re.search(pattern, until(ears, heard, pattern))[1]


def find_in_the_list(ears, move):
    heard = press(ears, "A")
    for letter in move:
        if ears.focus[0].startswith(f"{move}."):
            break
        heard = ears.press(letter, patience=2)
    assert ears.focus[0].startswith(f"{move}."), heard


def solve_the_puzzle(ears):
    for _move in range(9):
        find_in_the_list(ears, ask_for_a_hint(ears))
        if "Solved!" in (heard := until(ears, press(ears, "Return"), "Solved!|Right so far")):
            return heard
    raise AssertionError("the puzzle does not end")


def follow_the_lesson(ears, heard):
    told = [heard]
    while ears.focus[0] != "Next lesson":
        assert len(told) < 100
        if ears.focus[0] != "Board":
            told.append(press(ears, "Return"))
        elif told[-1].endswith("is playing."):
            told.append(ears.listen())
        elif "Ctrl+Z" in told[-1]:
            told.append(press(ears, "Ctrl+Z"))
        else:
            ask_for_a_hint(ears)
            told.append(press(ears, "Return"))
    return " ".join(told)
