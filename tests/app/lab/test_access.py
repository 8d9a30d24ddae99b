"""The lab without sight, colour or a mouse."""

import re
from html import unescape

import pytest
from PySide6.QtGui import QColor

import resources
from ai.lab.estimates import Estimate
from ai.lab.plot import Form, Plot, Row
from ai.lab.run_folder import Run
from ai.lab.targets import Target
from app.lab.canvas import DARK, LIGHT
from app.lab.export import export
from app.lab.hex_maps import FULL_HEAT
from app.lab.readings import readings_of
from app.lab.summary import summarise
from app.toolkit.theme import INK, THEMES
from app.toolkit.widgets import select
from tests.app.side_windows import misread, tab_stops


@pytest.fixture
def keys(lab, monkeypatch):
    """The driver's keys go to the lab."""
    activate = lab.app._activate
    monkeypatch.setattr(lab.app, "_activate", lambda _window: activate(lab.window))
    activate(lab.window)
    return lab.app


def test_the_text_form_tells_what_shading_and_triangles_show():
    estimates = (*(Estimate(it, (it - 0.02, it + 0.02), 99) for it in (0.05, 0.2)), None)
    plot = Plot("", "", (Row("gap", "Gap", estimates, Target(most=0.08)),))
    assert [each.text for each in readings_of(plot)] == [
        "Set A · Gap: 5.0% (3.0 to 7.0) · It is on target. The target is at most 8%.",
        "Set B · Gap: 20% (18 to 22) · It is clearly higher than in set A. It is off target. "
        "The target is at most 8%.",
        "Set C · Gap: Too few games",
    ]


def test_a_map_is_read_from_its_busiest_hex_down():
    values = {"I9": 1, "K3": 0, "E5": 3}
    rows = tuple(Row(key, key, (Estimate(it, None, 9),)) for key, it in values.items())
    readings = readings_of(Plot("", "", rows, is_share=False, form=Form.MAP))
    assert [each.text for each in readings] == ["E5: 3.00", "I9: 1.00"]


def test_all_that_a_chart_shows_is_in_its_text_form_in_the_window_and_the_report(lab, stored):
    lab.open_run()
    drawn = [chart.canvas.hits for chart in lab.page.results_view.charts]
    assert misread(lab.window) == []
    lab.page.as_text.setChecked(True)
    run = Run.open(stored)
    export(run, summarise(run.results()), stored)
    tables = unescape((stored / "report.html").read_text("utf-8")).split("<details>")[1:]
    for hits, chart, table in zip(drawn, lab.page.results_view.charts, tables, strict=True):
        lines = {chart.list.item(row).text() for row in range(chart.list.count())}
        for hit in hits:
            assert hit.text in lines
            assert f"{hit.label}</th><td>{'AB'[hit.set_index]}</td><td>{hit.figure}" in table
    assert misread(lab.window) == []


@pytest.mark.parametrize("as_text", [False, True])
def test_the_keys_lead_through_the_findings_to_a_game_and_back(lab, keys, qtbot, as_text):
    lab.open_run()
    lab.page.as_text.setChecked(as_text)
    lab.page.as_text.setFocus()
    view = lab.page.results_view
    keys.key("Tab")
    assert lab.page.summary.sets[0].findings[0].text in view.focusWidget().accessibleDescription()
    keys.key_until("Tab", view.charts[0].hasFocus)
    keys.key("Down")
    keys.key("Return")
    assert {name[0] for name in lab.listed()} == {"B"}
    with qtbot.waitSignal(lab.window.replay_wanted):
        keys.key("Return")
    keys.key("Esc")
    assert view.charts[0].hasFocus()


def test_a_new_set_gets_the_keys_comes_before_start_and_says_where_it_differs(lab, keys):
    lab.push("Add a set to compare")
    second = lab.form.sets.sets[1]
    assert second.source.hasFocus()
    select(field := second.fields["ore_deck"], "rich")
    stops = tab_stops(lab.window)
    assert (
        stops.index(field) < stops.index(lab.buttons()["Start"]) < stops.index(lab.form.table.game)
    )
    assert field.accessibleDescription().startswith("This differs from set A.")
    assert misread(lab.window) == []


def contrast(*colours):
    def light(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts)
        return 0.05 + sum(
            it * share for it, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)
        )

    return max(map(light, colours)) / min(map(light, colours))


@pytest.mark.parametrize(("name", "inks"), [("light", LIGHT), ("dark", DARK)])
def test_the_charts_and_the_report_can_be_read_in_both_themes(name, inks):
    sheet = re.findall(":root {(.*?)}", (resources.ROOT / "report.css").read_text("utf-8"))
    css = dict(re.findall(r"--(\w+): (#\w+)", sheet[name == "dark"]))
    cards = THEMES[name].card, css["card"]
    pairs = zip(QColor(inks.heat).getRgbF(), QColor(inks.line).getRgbF(), strict=True)
    hottest = QColor.fromRgbF(
        *(FULL_HEAT * heat + (1 - FULL_HEAT) * under for heat, under in pairs)
    )
    texts = [(ink, card) for ink in (inks.text, inks.muted) for card in cards]
    texts += [
        (css[ink], css[on]) for ink in ("text", "muted", "bad", "good") for on in ("page", "card")
    ]
    texts += [(inks.text, hottest), (inks.text, inks.line), *((INK, it) for it in inks.sets)]
    assert [pair for pair in texts if contrast(*pair) < 4.5] == []
    shapes = [(ink, card) for ink in (inks.heat, *inks.sets) for card in cards]
    assert [pair for pair in shapes if contrast(*pair) < 3] == []
