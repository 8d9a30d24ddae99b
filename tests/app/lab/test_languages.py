"""The lab in another language, and through a change of language."""

import gettext
import re
from html import unescape
from threading import Event

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLocale

from ai.lab.component_paths import values_in
from ai.lab.plan import Plan
from ai.lab.results import Results
from ai.lab.run_folder import Run
from app.lab.export import export
from app.lab.set_words import key_name, rules_text
from app.lab.stored_runs import export_copy
from app.lab.summary import summarise
from app.lab.views.captions import captioned
from app.toolkit.widgets import select
from engine import i18n
from engine.catalogue import GAME_IDS
from engine.editions import UNNAMED, edition_at, on_top
from engine.files.components import read_printed
from tests.app.driver import collect_garbage
from tests.app.fitting import cut_texts, shared_mnemonics
from tests.app.lab.researcher import Lab
from tests.app.screens import texts
from tests.app.side_windows import missed, offer_pseudo_language
from tests.pseudo import pseudo_translations
from tools.translations.pseudo import pseudo


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    i18n.install(gettext.NullTranslations())


@pytest.fixture
def bilingual(app, stored):
    offer_pseudo_language(app)
    lab = Lab(app)
    yield lab
    lab.window.close()


def test_no_text_of_the_window_is_missed_or_cut(pseudo_language, lab):
    def check():
        collect_garbage()
        assert missed(texts(lab.window)) == set()
        assert cut_texts(lab.window) + shared_mnemonics(lab.window) == []

    lab.window.set_up(
        [edition_at("belt-miner", it, 4, 2) for it in ("printed", "tuned")], "ore_goal"
    )
    lab.form.table.mixed.setChecked(True)
    check()
    lab.window.runs.list.setCurrentRow(0)
    lab.app.wait_until(lambda: lab.page.summary)
    lab.click("seat.1", 0)
    check()
    lab.page.as_text.setChecked(True)
    check()


@pytest.mark.long
@pytest.mark.parametrize("game", GAME_IDS)
def test_every_games_form_fits(pseudo_language, lab, game):
    lab.window.set_up([edition_at(game, "printed", 4)] * 2)
    collect_garbage()
    assert cut_texts(lab.window) == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_figure_and_every_number_to_sweep_is_named_in_the_language(pseudo_language, game):
    summary = summarise(Results(Plan(game=game, rivals=("greedy",) * 2, games=1)))
    found = [it for plot in summary.plots for it in (plot.title, plot.about)]
    found += [row.label for plot in summary.plots for row in plot.rows]
    found += [key_name(game, path, captioned) for path, _value in values_in(read_printed(game))]
    assert missed(found, game) == set()


def test_the_report_is_in_the_language_and_says_which(pseudo_language, stored, tmp_path):
    report = export_copy(Run.open(stored), tmp_path, captioned, "de", Event()).read_text("utf-8")
    assert '<html lang="de">' in report
    words = re.sub(r"<(style|pre)>.*?</\1>", "", report, flags=re.DOTALL)
    found = [*re.findall(">([^<]+)<", words), *re.findall('aria-label="([^"]*)"', words)]
    assert missed(map(unescape, found)) == set()


def test_numbers_are_local_in_the_report_but_not_in_the_tables(stored):
    run, german = Run.open(stored), QLocale("de")
    export(run, summarise(run.results()), stored)
    table = (stored / "games.csv").read_bytes()
    i18n.install(pseudo_translations(), lambda it, places: german.toString(float(it), "f", places))
    export(run, summarise(run.results()), stored)
    words = " ".join(
        re.findall(">([^<]+)<", (stored / "report.html").read_text("utf-8").partition("<main>")[2])
    )
    assert re.findall(r"(?<![\d.])\d+\.\d+(?![.\d])", words) == []
    assert (re.search(r"\d,\d", words) is not None, (stored / "games.csv").read_bytes()) == (
        True,
        table,
    )


def test_a_plan_holds_no_translated_word_and_is_told_in_any_language(pseudo_language, lab):
    changed = on_top(edition_at("belt-miner", "tuned", 2), {"round_limit": 20})
    lab.window.set_up(
        [edition_at("belt-miner", "printed", 2), changed, replace(changed, name=UNNAMED)]
    )
    preset = lab.form.sets.sets[0].options.preset
    preset.activated.emit(1)
    sets = [replace(each, changes={}) for each in lab.form.plan().sets]
    assert [each.name or each.label for each in sets] == ["Short game", "changed", UNNAMED]
    assert missed(rules_text("belt-miner", each, captioned) for each in sets) == set()
    i18n.install(gettext.NullTranslations())
    told = [rules_text("belt-miner", each, captioned) for each in sets]
    assert told == ["Short game", "Tuned, changed", "No name yet"]


def test_the_figures_of_a_run_under_way_keep_no_words_of_an_earlier_language():
    results = Results(Plan(game="time-miners", rivals=("greedy",) * 2, games=1))
    i18n.install(pseudo_translations())
    assert missed(row.label for plot in summarise(results).plots for row in plot.rows) == set()


def test_a_change_of_language_keeps_all_that_the_form_holds(bilingual):
    lab = bilingual
    lab.window.set_up([edition_at("mining-inc", "printed", 3)] * 2, "decks[0].energy", (1, 2, 4))
    lab.form.sets.sets[1].fields["round_limit"].setValue(20)
    lab.form.table.mixed.setChecked(True)
    select(lab.form.table.rivals[2], "level3")
    lab.form.table.seed.setValue(7)
    plan = lab.form.plan()
    lab.app.services.settings.change(language="en_XA")
    collect_garbage()
    assert (lab.form.plan(), lab.form.isVisible()) == (plan, True)
    assert missed(texts(lab.window)) == set()


def test_a_run_plays_on_through_a_change_of_language(bilingual):
    lab = bilingual
    lab.start(100_000)
    run = lab.window.runner.run
    lab.app.wait_until(lambda: lab.page.summary and lab.page.summary.played)
    lab.app.services.settings.change(language="en_XA")
    lab.app.wait_until(lambda: lab.page.summary)
    assert (lab.window.runner.run, lab.window.runs.current.run) == (run, run)
    assert missed(texts(lab.window)) == set()
    lab.push(pseudo("Stop"))
    assert lab.window.runner.run is None
