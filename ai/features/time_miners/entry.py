"""Time Miners' entry in the catalogue of features."""

from ai.features.time_miners.facts import Fact
from ai.features.time_miners.features import TimeMinersFeatures
from ai.net.game_features import GameFeatures

FEATURES = GameFeatures(TimeMinersFeatures, Fact)
