"""A game's entry in the catalogue of features."""

from dataclasses import dataclass

from ai.net.facts import Facts
from ai.net.features import Features
from engine.catalogue import Catalogue


@dataclass(frozen=True)
class GameFeatures:
    features: type[Features]
    facts: type[Facts]
    has_styles: bool = False  # a game without hostile moves has none


GAME_FEATURES = Catalogue[GameFeatures | None](
    "ai.features.{}.entry", "FEATURES", default=lambda _game_id: None
)
