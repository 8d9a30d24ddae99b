"""Checking, updating and compiling what a translator has written."""

import gettext

import pytest
from babel.messages.catalog import Catalog

from tools.translations import catalogues
from tools.translations.faults import breakage, faults_of

SHIPS = ("a ship", "{count} ships")


def catalogue(texts, code="de"):
    made = Catalog(locale=code, fuzzy=False)
    for english, text in texts.items():
        made.add(english, text)
    return made


@pytest.mark.parametrize(
    ("code", "english", "text", "fault"),
    [
        ("de", "{a} hits {b}", "{b} wird von {a} getroffen", ""),
        ("de", "{a} hits {b}", "{a} trifft", "the field {b} is missing"),
        ("de", "{name} wins", "{Name} gewinnt", "there is no field {Name}"),
        ("de", "{name} wins", "{name.__class__} gewinnt", "there is no field {name.__class__}"),
        ("de", "{name} wins", "{name gewinnt", "a brace has no partner"),
        ("de", "<b>Go</b>", "<b>Los", "the markup differs"),
        ("de", "&Quit", "Beenden", "an & marks a key"),
        ("de", SHIPS, ("ein Schiff", "{count} Schiffe"), ""),
        ("de", SHIPS, ("{count} Schiff", "Schiffe"), "the field {count} is missing"),
        ("ru", SHIPS, ("корабль", "{count} корабля", "{count} кораблей"), "the field {count}"),
    ],
)
def test_a_translation_keeps_the_fields_and_the_marks(code, english, text, fault):
    made = catalogue({english: text}, code)
    found = breakage(made[english], made)
    assert found.startswith(fault)
    assert bool(found) == bool(fault)


def test_a_missing_or_outdated_message_is_a_fault():
    template = catalogue(dict.fromkeys(["Good", "Empty", "Absent", "Fuzzy", SHIPS]))
    texts = {"Good": "Gut", "Empty": "", "Fuzzy": "Vage", "Old": "Alt"}
    german = catalogue(texts | {("a ship", "{count} boats"): ("ein Schiff", "{count} Boote")})
    german["Fuzzy"].flags.add("fuzzy")
    faulty = [fault.split('"')[1] for fault in faults_of(german, template)]
    assert faulty == ["Empty", "Absent", "Fuzzy", "a ship", "Old"]


def test_a_changed_text_keeps_its_translation_for_the_translator_to_mend(tmp_path):
    (tmp_path / "po").mkdir()
    catalogues.write(tmp_path / "po/de.po", catalogue({"Move the ship.": "Zieh das Schiff."}))
    catalogues.update(tmp_path, catalogue({"Move the ships.": ""}))
    message = catalogues.read(tmp_path / "po/de.po")["Move the ships."]
    assert (message.string, message.fuzzy) == ("Zieh das Schiff.", True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_app_gets_only_whole_translations(tmp_path, capsys, encoding, newline):
    texts = {"Big": "Groß", "{name} wins": "{nme} gewinnt", "Fuzzy": "Vage", SHIPS: ("eins", "")}
    german, path = catalogue(texts), tmp_path / "po/de.po"
    german["Fuzzy"].flags.add("fuzzy")
    path.parent.mkdir()
    catalogues.write(path, german)
    path.write_text(path.read_text("utf-8"), encoding, newline=newline)
    catalogues.compile_one(tmp_path, "sv", Catalog())

    catalogues.compile_all(tmp_path)
    folder = tmp_path / catalogues.COMPILED
    assert [each.name for each in folder.iterdir()] == ["de"]
    compiled = gettext.translation(catalogues.DOMAIN, folder, ["de"])
    shown = [compiled.gettext(text) for text in ("Big", "{name} wins", "Fuzzy")]
    assert shown == ["Groß", "{name} wins", "Fuzzy"]
    assert compiled.ngettext(*SHIPS, 2) == "{count} ships"
    assert "there is no field {nme}" in capsys.readouterr().err
