"""The translations in po/ are whole and up to date. `python3 dev.py messages` tells what to do."""

import csv
import shutil
import subprocess
from functools import cache

import pytest
from PySide6.QtGui import QRawFont

import resources
from tests.pseudo import template
from tests.tools.checkouts import ROOT
from tools.translations import catalogues
from tools.translations.faults import faults_of, faults_of_template, forms, messages

SOURCES = catalogues.sources(ROOT)
read = cache(catalogues.read)


def test_the_promised_languages_are_there():
    assert set(SOURCES) >= {"de", "es", "fi", "fr"}


def test_the_template_is_up_to_date_and_its_fields_are_plain():
    def texts(catalogue):
        return {(message.context, forms(message.id)) for message in messages(catalogue)}

    assert texts(read(ROOT / catalogues.TEMPLATE)) ^ texts(template()) == set()
    assert list(faults_of_template(template())) == []


@pytest.mark.parametrize("code", SOURCES)
def test_no_message_is_missing_outdated_or_broken(code):
    assert list(faults_of(read(SOURCES[code]), template())) == []


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="it needs GNU gettext")
@pytest.mark.parametrize("code", SOURCES)
def test_gnu_gettext_and_so_poedit_accept_the_file(code, tmp_path):
    command = ["msgfmt", "--check", "--output-file", tmp_path / "out.mo", SOURCES[code]]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("code", ["de", "es", "fi", "fr"])
def test_the_typeface_has_every_letter(qapp, code):
    found = messages(read(SOURCES[code]))
    english, own = (
        {*"".join("".join(forms(getattr(it, side))) for it in found)} for side in ("id", "string")
    )
    font = QRawFont(str(resources.ROOT / "fonts" / "Inter-Regular.otf"), 12)
    assert {letter for letter in own - english if not font.supportsCharacter(ord(letter))} == set()


@pytest.mark.parametrize("code", SOURCES)
def test_the_glossary_fixes_every_term(code):
    with (ROOT / "po" / "glossary.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["term"] for row in csv.DictReader(file) if not row.get(code)] == []
