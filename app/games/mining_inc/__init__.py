"""The table of Mining Inc: the mine in cross-section, the upgrades, the hand and the treasures."""
