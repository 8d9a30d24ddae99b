import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.toolkit.fields import Slider


@pytest.mark.parametrize("tracking", [True, False])
def test_a_click_takes_a_slider_there(app, tracking):
    slider = Slider("Move")
    slider.setRange(0, 200)
    slider.setTracking(tracking)
    slider.resize(416, 24)
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(308, 12))
    assert slider.value() == 150
