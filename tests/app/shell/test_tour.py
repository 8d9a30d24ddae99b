"""Every page and dialog can be read in a longer language, and used without sight or a mouse."""

import pytest
from PySide6.QtCore import QLocale, QRectF

from app.toolkit.widgets import action, action_button, explain
from engine.catalogue import FLAGSHIP, GAME_IDS
from tests.app.fitting import cut_texts, shared_mnemonics
from tests.app.reaching import access_faults, shows_focus, spoken, tab_stops
from tests.app.screens import QTS_OWN, texts
from tests.app.tour import fill_profile, on_one_day, tour
from tests.pseudo import untranslated

ENGLISH_ON_PURPOSE = {"settings": {"English", "Language"}}


def holds_its_name(node):
    return QRectF(node.rect()).contains(node.fitted_name()[1])


@pytest.mark.parametrize(
    "game_ids", [[FLAGSHIP], pytest.param(GAME_IDS, marks=pytest.mark.long)], ids=["one", "all"]
)
def test_no_text_is_missed_cut_or_out_of_reach(
    pseudo_language, small_screen, open_app, game_ids, monkeypatch
):
    monkeypatch.setattr("app.toolkit.languages.codes", lambda: ["en"])
    QLocale.setDefault(QLocale("el"))  # whose dates have no Latin letters
    app, faults, kinds = open_app(), {}, set()
    for stop in tour(app, game_ids):
        shown = app.dialog or app.window
        missed = {word for text in set(texts(shown)) - QTS_OWN for word in untranslated(text)}
        found = [*missed - ENGLISH_ON_PURPOSE.get(stop, set()), *shared_mnemonics(shown)]
        found += cut_texts(shown)
        if stop.startswith("missions"):
            nodes = shown.centralWidget().chart.nodes
            found += [key for key, node in nodes.items() if not holds_its_name(node)]
        if stop != "table":
            app._activate(shown)
            found += access_faults(shown)
            for each in tab_stops(shown):
                kind = type(each), each.property("look")
                found += [] if kind in kinds or shows_focus(each) else [f"{kind} hides the focus"]
                kinds.add(kind)
        faults |= {stop: found} if found else {}
    assert faults == {}
    assert len(kinds) > 15


@pytest.fixture
def page(app):
    def open_page(keys):
        app.key(keys)
        return app.window.centralWidget()

    fill_profile(app.services)
    with on_one_day():
        yield open_page


def test_a_new_page_announces_itself(app, page, monkeypatch):
    said = []
    monkeypatch.setattr("app.shell.window.announce", lambda _widget, text: said.append(text))
    for keys in ("Ctrl+I", "Ctrl+T", "Esc"):
        page(keys)
    assert [text.partition(".")[0] for text in said] == ["Missions", "Daily game", "Home"]


@pytest.mark.long
def test_the_arrow_keys_reach_every_mission_and_tab_leads_on_to_its_briefing(app, page):
    missions = page("Ctrl+I")
    first, *_between, last = nodes = list(missions.chart.nodes.values())
    reached = [first]
    for node in reached:
        for key in ("Left", "Right", "Up", "Down"):
            node.setChecked(True)
            node.setFocus()
            app.key(key)
            reached += {app.window.focusWidget()} - {*reached}
    assert set(reached) == set(nodes)
    assert spoken(first)[0].startswith("Mission 1: ")
    assert spoken(first)[1] == "Stars: 2 of 3"
    assert spoken(last)[1].startswith("To open it, win ")
    first.setChecked(True)
    first.setFocus()
    _node, briefing, *others = tab_stops(app.window)
    assert others[:2] == [missions.difficulty, missions.start]
    assert spoken(briefing)[1].count("Star earned") == 2


def test_the_calendar_the_themes_and_the_rating_chart_are_told_in_words(page):
    results = spoken(page("Ctrl+T").calendar.focusProxy())[1]
    assert results.endswith(": Counted as a loss, for taking help.")
    assert page("Ctrl+U").themes.item(0).text().startswith("All themes · 0 of ")
    chart = page("Ctrl+Shift+P").shown.chart
    chart.which.setCurrentText("Belt Miner · Tuned")
    assert spoken(chart.which)[1].startswith("From 1000 on ")
    assert chart.rows.count() == 3  # two rated games and the daily one


def test_a_buttons_tooltip_is_spoken_without_its_markup(qtbot):
    command = action(None, "&Undo", print, "U")
    qtbot.addWidget(button := action_button(command))
    explain(command, "Is a < b?")
    assert spoken(button) == ("Undo", "Undo · key U\nIs a < b?")
