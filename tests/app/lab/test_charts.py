from xml.etree import ElementTree

import pytest

from ai.lab.estimates import Estimate
from ai.lab.plan import Sweep
from ai.lab.plot import Form, Plot, Row
from app.lab.canvas import LIGHT, text_width
from app.lab.charts import draw
from app.lab.words import figure


def plot(*values, sets=1, size=100, **fields):
    rows = tuple(
        Row(
            f"key{n}", f"<{n}>" * (1 + 20 * n), (Estimate(it, (it - 0.05, it + 0.05), size),) * sets
        )
        for n, it in enumerate(values)
    )
    return Plot("Title", "", rows, hexes=[(n, 0) for n in range(len(rows))], **fields)


def width_of(polygon):
    xs = [float(point.split(",")[0]) for point in polygon["points"].split()]
    return max(xs) - min(xs)


def shapes(canvas, tag, fill):
    found = ElementTree.fromstring(canvas.svg()).iter(tag)
    return [each.attrib for each in found if each.get("fill") == fill]


@pytest.mark.parametrize(("form", "side"), [(Form.BARS, "width"), (Form.COLUMNS, "height")])
def test_bars_are_as_long_as_their_figures(form, side):
    bars = shapes(draw(plot(0.2, 0.6, form=form), 400, LIGHT), "rect", LIGHT.sets[0])
    assert float(bars[1][side]) == pytest.approx(3 * float(bars[0][side]), rel=0.01)


def test_a_negative_mean_points_the_other_way():
    below, above = shapes(draw(plot(-2, 4, is_share=False), 400, LIGHT), "rect", LIGHT.sets[0])
    assert float(below["x"]) + float(below["width"]) == pytest.approx(float(above["x"]), abs=0.2)


@pytest.mark.parametrize("form", Form)
@pytest.mark.parametrize("sets", [1, 3, 6])
def test_every_figure_has_a_place_of_its_own_within_the_chart(form, sets):
    canvas = draw(plot(0.1, 0.5, 0.9, sets=sets, form=form), 340, LIGHT)
    boxes = [hit.box for hit in canvas.hits]
    assert len({(hit.set_index, hit.key) for hit in canvas.hits}) == 3 * sets
    for box in boxes:
        x, y = box.x + box.width / 2, box.y + box.height / 2
        assert [it for it in boxes if 0 <= x - it.x < it.width and 0 <= y - it.y < it.height] == [
            box
        ]
        assert 0 <= box.x < box.x + box.width <= canvas.width + 0.01
        assert 0 <= box.y + 0.01 < box.y + box.height <= canvas.height


@pytest.mark.parametrize(("size", "coloured"), [(19, 0), (20, 2)])
def test_a_map_colours_no_share_of_few_tries(size, coloured):
    canvas = draw(plot(0.2, 0.4, size=size, form=Form.MAP), 400, LIGHT)
    on_the_map = [it for it in shapes(canvas, "polygon", LIGHT.heat) if width_of(it) > 21]
    assert len(on_the_map) == coloured


@pytest.mark.parametrize(("other", "marks"), [(0.55, 0), (0.6, 1)])
def test_only_a_clear_difference_from_the_first_set_is_marked(other, marks):
    estimates = tuple(Estimate(it, (it - 0.05, it + 0.05), 100) for it in (0.5, other))
    canvas = draw(Plot("", "", (Row("key", "label", estimates),)), 400, LIGHT)
    assert len(shapes(canvas, "polygon", LIGHT.text)) == marks


def test_rounding_never_makes_a_rare_thing_impossible_or_a_usual_one_certain():
    assert figure(Estimate(0.996, (0.004, 1), 9), is_share=True) == "99.6% (0.4 to 100)"
    assert figure(Estimate(0.0001, (0, 0.99999), 9), is_share=True) == "<0.1% (0 to >99.9)"
    assert figure(Estimate(0.0001, (0, 123.4), 9), is_share=False) == "<0.001 (0 to 123)"


@pytest.mark.parametrize("sweep", [None, Sweep("key", (1, 2))])
def test_a_long_label_is_wrapped_within_the_chart_and_loses_no_letter(sweep):
    label = "W" * 60 + " and some more words"
    row = Row("key", label, (Estimate(0.5, (0.4, 0.6), 9),) * 2)
    canvas = draw(Plot("", "", (row, row), sweep=sweep), 340, LIGHT)
    texts = [it for it in ElementTree.fromstring(canvas.svg()).iter("text") if it.text]
    lines = [it for it in texts if it.text in label]
    assert "".join(it.text for it in lines).replace(" ", "") == 2 * label.replace(" ", "")
    for line in lines:
        left = float(line.get("x")) - text_width(line.text) * (line.get("text-anchor") == "end")
        assert 0 <= left <= canvas.width - text_width(line.text) + 0.1


def test_a_curve_runs_over_the_swept_number_inside_its_intervals():
    estimates = tuple(Estimate(it, (it - 0.1, it + 0.1), 9) for it in (0.8, 0.2, 0.4))
    canvas = draw(
        Plot("", "", (Row("key", "", estimates),), sweep=Sweep("n", (7, 1, 2))), 400, LIGHT
    )
    lines = ElementTree.fromstring(canvas.svg()).iter("polyline")
    curve = next(it.attrib for it in lines if it.get("stroke") == LIGHT.sets[0])
    (xs, ys), (_xs, band) = (
        zip(*(map(float, it.split(",")) for it in shape["points"].split()), strict=True)
        for shape in (curve, shapes(canvas, "polygon", LIGHT.sets[0])[0])
    )
    assert xs[2] - xs[1] == pytest.approx(5 * (xs[1] - xs[0]), rel=0.01)
    assert ys[1] - ys[2] == pytest.approx(2 * (ys[0] - ys[1]), rel=0.02)
    assert band[0] - band[-1] == pytest.approx(ys[0] - ys[1], rel=0.02)
    assert [hit.set_index for hit in canvas.hits] == [1, 2, 0]


@pytest.mark.parametrize("sets", [2, 6])
def test_every_column_stands_over_the_letter_of_its_set(sets):
    rows = (Row("key", "10-11", (Estimate(0.5, (0.4, 0.6), 9),) * sets),) * 12
    canvas = draw(Plot("", "", rows, form=Form.COLUMNS), 340, LIGHT)
    texts = list(ElementTree.fromstring(canvas.svg()).iter("text"))
    assert len(canvas.hits) == 12 * sets
    for hit in canvas.hits:
        box = hit.box
        under = [
            it.text
            for it in texts
            if 0 < float(it.get("x")) - box.x < box.width
            and 0 < float(it.get("y")) - box.y - box.height < 15
        ]
        assert (under, box.width >= text_width("W", 10)) == (["ABCDEF"[hit.set_index]], True)


def test_a_hex_without_a_figure_on_it_tells_its_heat_by_size():
    canvas = draw(plot(1, 4, is_share=False, form=Form.MAP), 400, LIGHT)
    cool, hot, *_legend = map(width_of, shapes(canvas, "polygon", LIGHT.heat))
    assert hot > 1.5 * cool
