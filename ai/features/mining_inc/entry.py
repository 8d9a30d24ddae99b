"""Mining Inc's entry in the catalogue of features."""

from ai.features.mining_inc.facts import Fact
from ai.features.mining_inc.features import MiningIncFeatures
from ai.net.game_features import GameFeatures

FEATURES = GameFeatures(MiningIncFeatures, Fact)
