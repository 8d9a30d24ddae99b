"""The games that the window can show."""

from app.belt_miner import ui as belt_miner

GAME_UIS = {ui.id: ui for ui in (belt_miner.GAME_UI,)}
FLAGSHIP = belt_miner.GAME_UI.id
