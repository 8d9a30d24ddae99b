"""A game's entry in the catalogue of features."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ai.net.facts import Facts
from ai.net.features import Features
from engine.catalogue import Catalogue


@dataclass(frozen=True)
class GameFeatures:
    features: type[Features]
    facts: type[Facts]
    styles: Mapping[str, str] = field(default_factory=dict)
    """How each style plays, marked for translation. A game without hostile moves has none."""


GAME_FEATURES = Catalogue[GameFeatures | None](
    "ai.features.{}.entry", "FEATURES", default=lambda _game_id: None
)
