"""The workshop in another language, through a change of language, and to a screen reader."""

import gettext

import pytest
from PySide6.QtCore import Qt

from app.workshop.design import Design
from engine import i18n
from engine.catalogue import FLAGSHIP, GAME_IDS
from engine.editions import UNNAMED, edition_at, title_of
from tests.app.driver import collect_garbage
from tests.app.fitting import cut_texts, shared_mnemonics
from tests.app.screens import texts
from tests.app.side_windows import misread, missed, offer_pseudo_language
from tests.app.workshop.designer import Designer, at
from tests.pseudo import untranslated
from tools.translations.pseudo import pseudo


@pytest.mark.parametrize(
    "game", [it if it == FLAGSHIP else pytest.param(it, marks=pytest.mark.long) for it in GAME_IDS]
)
def test_no_text_of_any_page_is_missed_cut_or_misread(
    pseudo_language, small_screen, designer, game
):
    designer.start(game)
    designer.design.seat(4, 1)
    designer.design.put(at("options.round_limit"), 0)
    faults = shared_mnemonics(designer.shop)
    for page in range(designer.shop.bench.contents.count()):
        designer.shop.bench.contents.setCurrentRow(page)
        faults += [
            *cut_texts(designer.shop),
            *missed(texts(designer.shop), game),
            *misread(designer.shop),
        ]
    designer.shop.choose_start()
    faults += [*cut_texts(designer.dialog), *missed(texts(designer.dialog))]
    assert faults == []


def test_a_fault_finds_its_field_in_any_language(pseudo_language, qapp):
    design = Design(edition_at("mining-inc", "printed", 2))
    design.put(at("tracks.cargo.levels[0]"), 9)
    assert design.first_fault().place == at("tracks.cargo.levels")


def test_a_nameless_variant_is_stored_in_english_and_shown_in_the_language(
    pseudo_language, designer
):
    designer.design.put(at("repair_price"), 2)
    designer.shop.play.trigger()
    record = designer.game.record()
    assert (record.name, untranslated(title_of(record))) == (UNNAMED, set())


def test_a_change_of_language_keeps_the_design_its_page_and_its_history(open_app, request):
    request.addfinalizer(lambda: i18n.install(gettext.NullTranslations()))
    designer = open_app(Designer)
    offer_pseudo_language(designer)
    designer.window.commands.workshop.trigger()
    designer.dialog.reject()
    designer.type("ships.hauler.range", "3")
    designer.key("Return")
    designer.type("repair_price", "oops")
    designer.services.settings.change(language="en_XA")
    collect_garbage()
    assert (designer.value("repair_price"), missed(texts(designer.shop))) == ("oops", set())
    assert pseudo("This is not a whole number.") in designer.said()
    designer.key("Ctrl+Z")
    assert designer.value("repair_price") == 1
    designer.key("Ctrl+Z")
    assert not designer.design.root.is_changed


def test_a_tables_marks_are_words_to_a_screen_reader(designer):
    designer.type("ships.hauler.range", "99")
    view, spoken = designer.page.parts[0].active, Qt.ItemDataRole.AccessibleTextRole
    index = view.currentIndex()
    assert index.data(spoken) == "99 (was 2)"
    assert "99 is not allowed" in index.data(Qt.ItemDataRole.AccessibleDescriptionRole)
    header = view.cells.headerData(index.row(), Qt.Orientation.Vertical, spoken)
    assert (header, misread(designer.shop)) == ("Hauler, with a fault", [])
