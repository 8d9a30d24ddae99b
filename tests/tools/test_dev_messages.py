"""The template for translators."""

from babel.messages.pofile import read_po

from tests.tools.checkouts import write
from tools.dev.messages import write_template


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
