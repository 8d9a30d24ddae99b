"""The installers speak the app's languages."""

import configparser
import shutil
from xml.etree import ElementTree

import pytest
from babel.messages.catalog import Catalog

from tests.tools.checkouts import write
from tools.package import debian, languages, macos, windows
from tools.package.product import TEXTS
from tools.translations.catalogues import COMPILED, compile_one

AWKWARD = 'Erz & "Geld" <$5> für alle'
XML_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


@pytest.fixture(autouse=True)
def german_and_one_that_nsis_lacks(tmp_path, monkeypatch):
    for code in ("de", "de_CH", "se"):
        catalogue = Catalog(locale=code)
        for key in ("summary", "file_type"):
            catalogue.add(TEXTS[key], AWKWARD)
        compile_one(tmp_path, code, catalogue)
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path / COMPILED)


def desktop_file(ending):
    (content,) = (text for name, text in debian.desktop_files().items() if name.endswith(ending))
    return content.decode()


def test_the_menu_entry_has_each_language_and_english_for_the_rest():
    entry = configparser.RawConfigParser()
    entry.read_string(desktop_file(".desktop"))
    assert entry["Desktop Entry"]["Comment"] == TEXTS["summary"]
    assert entry["Desktop Entry"]["Comment[de]"] == AWKWARD


def test_the_software_centre_has_each_language():
    summaries = ElementTree.fromstring(desktop_file(".metainfo.xml")).findall("summary")
    found = {each.get(XML_LANGUAGE): each.text for each in summaries}
    assert found == {None: TEXTS["summary"], "de": AWKWARD, "de_CH": AWKWARD, "se": AWKWARD}


def test_macos_is_told_of_each_language():
    assert macos.info_plist()["CFBundleLocalizations"] == ["en", "de", "de_CH", "se"]


@pytest.mark.skipif(not shutil.which("makensis"), reason="it needs NSIS")
def test_the_windows_installer_builds_whatever_the_languages_and_their_texts(tmp_path):
    write(tmp_path / "bundle" / "game.exe", "")
    windows.write_setup(tmp_path / "bundle", "1.0.0", tmp_path / "game-setup.exe")
    assert (tmp_path / "game-setup.exe").read_bytes().startswith(b"MZ")
