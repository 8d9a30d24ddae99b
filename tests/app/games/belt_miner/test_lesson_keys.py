"""The keys that a lesson names are enough to take each step, going by what is said alone."""

import re

import pytest

from app.games.belt_miner.game_ui import GAME_UI

HEARD = {
    "you reach an empty lit hex": "Empty space",
    "an empty hex is called safe": "Empty space.*Safe from",
    "a hex where it scans": "and scan",
    "a hex where it banks": "and bank",
    "a lit hex": "Build",
}


def follow(app, keys):
    def heard(pattern):
        lines = [] if app.table.cursor is None else app.table.describe(app.table.cursor)
        return re.search(pattern, " ".join(line.text for line in lines))

    if ship := re.search(r"N until (.+) is selected", keys):
        app.key_until("N", lambda: heard(f"{ship[1]}( It carries . ore.)? You have selected"))
    elif first := re.match(r"Keys: (?:press )?(Ctrl\+Z|[12RHLT])\b", keys):
        app.key(first[1])
    if goal := re.search(r"T (?:until|for) (.+), and then", keys):
        app.key("T")
        app.key_until("T", lambda: heard(HEARD.get(goal[1]) or f"^{goal[1].split()[-1]}:"))
    if "L replays" in keys:
        app.settle()
    for _press in range(keys.count("Enter") + keys.count("twice")):
        app.key("Return")
    if "E ends" in keys:
        app.key("E")
    while app.dialog:
        app.key("Return")


@pytest.mark.long
@pytest.mark.parametrize("name", GAME_UI.lessons)
def test_a_lesson_is_finished_by_the_keys_that_it_names(app, name):
    app.window.navigator.teach(name)
    app.settle()
    for index, step in enumerate(app.session.lesson.steps[:-1]):
        assert app.session.index == index
        assert bool(step.keys) == bool(step.do)
        follow(app, step.keys) if step.keys else app.key("Return")
        app.settle()
    assert app.session.is_finished
