"""The template for translators."""

import json

from tests.tools.checkouts import write
from tools.translations.faults import faults_of_template, messages
from tools.translations.template import template_of

IMPORT = "from engine.i18n import *\n"


def test_the_template_has_the_marked_messages_of_every_package(tmp_path):
    rules = "# Translators: a ship\nNAME = N_('scout')\nplain('unmarked')\nNC_('verb', 'scout')\n"
    write(tmp_path / "engine/rules.py", IMPORT + rules)
    write(tmp_path / "ai/levels.py", IMPORT + "ngettext('{n} move', '{n} moves', n)\n")
    write(tmp_path / "app/gui/menu.py", IMPORT + "title = f\"{pgettext('menu', 'Open')}...\"\n")
    found = {(it.context, it.id): it.auto_comments for it in messages(template_of(tmp_path))}
    assert found == {
        (None, "scout"): ["a ship"],
        ("verb", "scout"): [],
        (None, ("{n} move", "{n} moves")): [],
        ("menu", "Open"): [],
    }


def test_the_template_has_the_words_of_lessons_rules_and_editions_but_not_their_moves(tmp_path):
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
    assert {it.id: it.context for it in messages(template_of(tmp_path))} == {
        **dict.fromkeys(["Richer", "First", "Short", "Hello", "Click", "Enter"]),
        **dict.fromkeys(["Ships", "Scout", "Costs {cost}", "fly"], "game"),
    }


def test_a_field_must_be_a_plain_name(tmp_path):
    texts = ("{fine} {Ctrl+Z}", "{}", "{0}", "{mean:.1f}", "{ship.name}")
    write(tmp_path / "app/words.py", IMPORT + "".join(f"_({text!r})\n" for text in texts))
    faults = [fault.split('"')[1] for fault in faults_of_template(template_of(tmp_path))]
    assert faults == list(texts[1:])
