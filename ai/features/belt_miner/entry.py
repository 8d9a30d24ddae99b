"""Belt Miner's entry in the catalogue of features."""

from ai.features.belt_miner.facts import Fact
from ai.features.belt_miner.features import BeltMinerFeatures
from ai.net.game_features import GameFeatures

FEATURES = GameFeatures(BeltMinerFeatures, Fact, has_styles=True)
