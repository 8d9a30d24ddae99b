"""Changes of Belt Miner for the fixture `ship`."""

FAST = {"say": "Haulers are Faster.", "components": {"ships": {"hauler": {"range": 3}}}}
RICH = {"say": "Ore is richer.", "options": {"ore_deck": "rich"}}
CALM = {"say": "Duels open calmly.", "players": [2], "options": {"opening_drift": False}}
