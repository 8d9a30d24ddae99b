"""A few figures that belong in one chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from ai.lab.estimates import Estimate
from ai.lab.plan import Sweep
from ai.lab.results import Results
from ai.lab.targets import Target


class Form(Enum):
    BARS = auto()
    COLUMNS = auto()
    MAP = auto()


@dataclass(frozen=True)
class Row:
    key: str  # of the measure that leads to the games behind it
    label: str
    estimates: tuple[Estimate | None, ...]  # by set
    target: Target | None = None


@dataclass(frozen=True)
class Plot:
    title: str
    about: str
    rows: tuple[Row, ...]
    is_share: bool = True  # or else a mean for a game
    form: Form = Form.BARS
    axis: str = ""  # what the columns' labels count
    par: float | None = None  # what every row would come to between equals in a fair game
    hexes: Sequence[tuple[int, int]] = field(default=())  # of a map, by row
    sweep: Sweep | None = None  # if there is one, each row is drawn as a curve


def rows_of(results: Results, labels: Mapping[str, str]) -> tuple[Row, ...]:
    sets, bounds = range(len(results.plan.sets)), results.measures.targets
    return tuple(
        Row(key, label, tuple(results.figure(index, key) for index in sets), bounds.get(key))
        for key, label in labels.items()
    )
