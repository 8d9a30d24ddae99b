"""Which language is spoken, and how it writes numbers and dates."""

import sys
from datetime import date

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from PySide6.QtCore import QCoreApplication, QLocale

from app.toolkit import languages
from app.toolkit.dates import long_day
from engine.i18n import _, decimal
from tests.tools.checkouts import ROOT, run

WORDS = {"de": "Spiel", "fi": "Peli", "pt_BR": "Jogo"}


@pytest.fixture(autouse=True)
def _catalogues(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    for code, word in WORDS.items():
        catalogue = Catalog(locale=code)
        catalogue.add("Game", word)
        if code == "fi":
            catalogue.add("English", "Suomi", context="name of this language")
        (folder := tmp_path / code / "LC_MESSAGES").mkdir(parents=True)
        with (folder / "beltminer.mo").open("wb") as file:
            write_mo(file, catalogue, use_fuzzy=True)


@pytest.fixture
def system(monkeypatch):
    def speak(*wishes):
        locale = QLocale(wishes[0])
        locale.uiLanguages = lambda: list(wishes)
        monkeypatch.setattr(QLocale, "system", lambda: locale)

    return speak


@pytest.mark.parametrize(
    ("wishes", "setting", "word"),
    [
        (["sv-FI", "fi-FI", "de-DE"], "", "Peli"),
        (["de-AT"], "", "Spiel"),
        (["en-US", "de-DE"], "", "Game"),
        (["pt-BR"], "", "Jogo"),
        (["ja-JP"], "", "Game"),
        (["C"], "", "Game"),
        (["de-DE"], "fi", "Peli"),
        (["de-DE"], "en", "Game"),
        (["de-DE"], "tlh", "Spiel"),
        (["de-DE"], "../fi", "Spiel"),
    ],
)
def test_the_setting_comes_first_and_then_the_systems_order(system, wishes, setting, word):
    system(*wishes)
    languages.apply_language(setting)
    assert _("Game") == word


@pytest.mark.parametrize(
    ("wish", "setting", "number", "month"),
    [
        ("de-DE", "", "12.345,5", "Januar"),
        ("de-AT", "", "12\N{NO-BREAK SPACE}345,5", "Jänner"),
        ("de-DE", "fi", "12\N{NO-BREAK SPACE}345,5", "tammikuuta"),
        ("de-DE", "en", "12,345.5", "5 January"),
        ("en-US", "", "12,345.5", "January 5"),
        ("ja-JP", "", "12,345.5", "5 January"),
    ],
)
def test_formats_are_the_countrys_only_in_its_own_language(system, wish, setting, number, month):
    system(wish)
    languages.apply_language(setting)
    assert decimal(12345.5, 1) == number
    assert month in long_day(date(2027, 1, 5))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes the language from there")
def test_a_system_with_finnish_words_and_english_formats_gets_finnish_numbers():
    script = """from app.toolkit.languages import apply_language
from engine.i18n import decimal
apply_language("")
print(decimal(2.5, 1))"""
    output, _errors = run([sys.executable, "-c", script], ROOT, LANGUAGE="fi", LC_ALL="C.UTF-8")
    assert output == "2,5\n"


def test_each_language_goes_by_its_own_name_whichever_is_spoken():
    languages.apply_language("de")
    names = [languages.own_name(code) for code in languages.codes()]
    assert names == ["Deutsch", "English", "Suomi", "português"]


def test_qt_names_the_keys_in_the_language_too():
    for code, name in (("de", "Strg"), ("en", "Ctrl")):
        languages.apply_language(code)
        assert QCoreApplication.translate("QShortcut", "Ctrl") == name
