"""A game's own figures, with the parts that the sets of a plan have."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.core.metrics import Metric
from engine.core.referee import View
from engine.i18n import _


def parts_of(figure: Metric, view: View) -> Mapping[str, str]:
    """In the game that begins with this view, and with their labels translated."""
    if figure.parts_in:
        return figure.parts_in(view)
    return {part: _(label) for part, label in figure.parts.items()}


def with_parts(figure: Metric, views: Sequence[View]) -> Metric:
    """With those of any of the games, under the labels of the first that has them."""
    parts: dict[str, str] = {}
    for view in views:
        parts |= {key: it for key, it in parts_of(figure, view).items() if key not in parts}
    return replace(figure, parts=parts, parts_in=None)
