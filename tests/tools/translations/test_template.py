"""The template for translators."""

import json

from babel.messages.pofile import read_po
from tools.dev.gettext_template import write_template

from tests.tools.checkouts import write


def test_the_template_has_the_marked_messages_of_every_package(tmp_path, monkeypatch):
    write(
        tmp_path / "engine/rules.py",
        "# Translators: a ship\nNAME = N_('scout')\nplain('unmarked')\n",
    )
    write(tmp_path / "ai/levels.py", "ngettext('{n} move', '{n} moves', n)\n")
    write(tmp_path / "app/gui/menu.py", "title = f\"{_('Open')}...\"\n")
    monkeypatch.chdir(tmp_path)
    write_template(tmp_path / "out.pot")
    with (tmp_path / "out.pot").open("rb") as file:
        found = {message.id: message.auto_comments for message in read_po(file) if message.id}
    assert found == {"scout": ["Translators: a ship"], ("{n} move", "{n} moves"): [], "Open": []}


def test_the_template_has_the_words_of_lessons_rules_and_editions_but_not_their_moves(
    tmp_path, monkeypatch
):
    step = {"say": "Hello", "do": "Click", "keys": "Enter", "moves": ["end"], "show": ["I9"]}
    lesson = {"title": "First", "about": "Short", "steps": [step]}
    write(
        tmp_path / "resources/lessons/one.beltminer",
        json.dumps({"game": "belt-miner", "seats": [{"name": "Ann"}], "lesson": lesson}),
    )
    write(
        tmp_path / "resources/editions/tuned/game.json",
        json.dumps({"changes": [{"say": "Richer", "options": {"deck": "rich"}}]}),
    )
    write(
        tmp_path / "resources/rules/game.toml",
        '[[topic]]\ntitle = "Ships"\n[[topic.part]]\nname = "Scout"\ntext = "Costs {cost}"\n'
        'also = "fly"\npicture = "scout"\nwhen = { deck = ["rich"] }\n',
    )
    monkeypatch.chdir(tmp_path)
    write_template(tmp_path / "out.pot")
    with (tmp_path / "out.pot").open("rb") as file:
        found = {message.id: message.locations[0] for message in read_po(file) if message.id}
    assert found == {
        "Richer": ("resources/editions/tuned/game.json", 1),
        **dict.fromkeys(
            ["First", "Short", "Hello", "Click", "Enter"], ("resources/lessons/one.beltminer", 1)
        ),
        **{
            text: ("resources/rules/game.toml", line)
            for text, line in {"Ships": 2, "Scout": 4, "Costs {cost}": 5, "fly": 6}.items()
        },
    }
