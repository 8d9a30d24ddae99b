import pytest

from ai import imagine, suggest
from engine import Game, GameError

REFINERIES = [
    {"owner": 1, "id": "refinery1", "at": "K1"},
    {"owner": 2, "id": "refinery1", "at": "G17"},
]


def scanned(mine, theirs, seed):
    asteroid = {"kind": "small-asteroid", "facing": "N"}
    tokens = [
        {**asteroid, "at": "E9", "card": mine, "seen_by": [1]},
        {**asteroid, "at": "M9", "card": theirs, "seen_by": [2]},
    ]
    position = {"refineries": REFINERIES, "tokens": tokens}
    table = {"format": 1, "game": "belt-miner", "players": 2}
    return Game.from_json({**table, "position": position, "seed": seed, "luck": {"dice": [seed]}})


def test_an_imagined_game_holds_no_trace_of_what_the_seat_has_not_seen():
    assert (
        imagine(scanned(2, 1, seed=1), 5).to_json() == imagine(scanned(2, 4, seed=2), 5).to_json()
    )


def test_seeds_vary_the_unseen_cards_and_keep_the_seen():
    worlds = [imagine(scanned(4, 1, seed=1), seed).position()["tokens"] for seed in range(30)]
    assert {(mine["card"], theirs["card"]) for mine, theirs in worlds} == {(4, 1), (4, 2), (4, 3)}


@pytest.mark.parametrize(("players", "team_size"), [(2, 1), (4, 2)])
def test_every_decision_of_a_game_can_be_imagined(players, team_size):
    game = Game.new("belt-miner", players, team_size=team_size, options={"ore_deck": "rich"})
    while game.result is None:
        world = imagine(game, -len(game.history))
        assert world.view(game.to_move) == game.view(game.to_move)
        assert world.legal_moves() == game.legal_moves()
        game.play(suggest(game, "greedy"))
    with pytest.raises(GameError, match="over"):
        imagine(game)
