"""Asteroid Mining's entry in the catalogue of features."""

from ai.features.asteroid_mining.facts import Fact
from ai.features.asteroid_mining.features import AsteroidMiningFeatures
from ai.net.game_features import GameFeatures

FEATURES = GameFeatures(AsteroidMiningFeatures, Fact)
