import zlib

from ai import suggest
from engine import Game
from tests.ai.tables import GAME, play_out, ship, table

OTHER_OPTIONS = {
    "hauler_cost": 2,
    "refinery_health": 4,
    "refinery_defence": 4,
    "drift_roll": "each",
    "opening_drift": False,
    "ore_deck": "rich",
}


def test_greedy_is_frozen():
    """Every rival is measured against it. Only a correction of the rules may change this number."""
    moves = []
    for players, team_size in [(2, 1), (3, 1), (4, 1), (4, 2), (5, 1), (6, 1), (6, 2), (6, 3)]:
        for seed in range(6):
            options = OTHER_OPTIONS if seed > 3 else {}
            game = Game.new(GAME, players, team_size=team_size, options=options, seed=seed)
            moves += play_out(game.referee.state(), ["greedy"])
    assert zlib.crc32(str(moves).encode()) == 3432536826


def test_a_ship_with_nothing_to_do_stays_where_it_is():
    ships = [ship(1, "driller1", "I9"), ship(1, "hauler1", "K5"), ship(2, "hauler1", "A9", cargo=1)]
    assert suggest(table(ships=ships, tokens=[]), "greedy") == "end"
