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


def labels_of(figure: Metric, views: Sequence[View]) -> dict[str, str]:
    """Of the parts of any of the games, each as the first game that has it calls it."""
    labels: dict[str, str] = {}
    for view in views:
        labels |= {key: it for key, it in parts_of(figure, view).items() if key not in labels}
    return labels


def with_parts(figure: Metric, views: Sequence[View]) -> Metric:
    """It keeps no translated label, since the language may change during a run."""
    if not figure.parts_in:
        return figure
    return replace(figure, parts=dict.fromkeys(labels_of(figure, views), ""))
