"""The Mining Game's entry in the catalogue of features."""

from ai.features.mining_game.facts import Fact
from ai.features.mining_game.features import MiningGameFeatures
from ai.net.game_features import GameFeatures

FEATURES = GameFeatures(MiningGameFeatures, Fact)
