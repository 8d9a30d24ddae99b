"""Belt Miner's entry in the catalogue of features."""

from ai.features.belt_miner.facts import Fact
from ai.features.belt_miner.features import BeltMinerFeatures
from ai.net.game_features import GameFeatures
from engine.i18n import N_

STYLES = {
    "balanced": N_("Mines or fights, as the position asks."),
    "miner": N_("Races for ore and seldom attacks."),
    "raider": N_("Builds scouts and hunts your ships."),
}

FEATURES = GameFeatures(BeltMinerFeatures, Fact, STYLES)
