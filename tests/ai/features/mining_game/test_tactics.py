"""Positions whose answer is evident from the rules."""

import pytest

from ai import suggest
from ai.net.edition import Edition
from ai.rivals.decision import COMPILED, choose_move
from engine import Game
from tests.engine.games.mining_game import extremes
from tests.engine.games.mining_game.tables import MINER, table
from tests.engine.games.mining_game.variants import LARGEST

SCHOLAR = {**MINER, "degrees": ["aalto", "turku", "oulu"]}
CARRIER = {**SCHOLAR, "sites": ["kemi"], "product": "kemi"}

compiled = pytest.mark.skipif(not COMPILED, reason="uncompiled, these games would take minutes")


def rolled(die, *players, **fields):
    return table(*players, stage="move", die=die, round=20, **fields)


def at_the_door(money, rivals_money):
    """Seat 1 has rolled its way to the Museum, whose card is worth as much as 5000."""
    me, rival = {**MINER, "at": "pampalo", "money": money}, {**MINER, "at": "kylylahti"}
    return rolled(2, me, rival | {"money": rivals_money}, announced=18)


PLAIN = {
    "sells in reach": (lambda: rolled(3, {**CARRIER, "at": "ajos"}, MINER), "go tornio"),
    "goes to renew": (
        lambda: rolled(2, {**MINER, "at": "kemi", "permit": False}, MINER),
        "go tukes",
    ),
    "takes the sure try": (lambda: table({"at": "oulu", "tries": 2}, stage="business"), "study"),
    "keeps the whole price": (
        lambda: table({**SCHOLAR, "at": "kemi"}, MINER, stage="business"),
        "claim",
    ),
    "walks in to win": (lambda: at_the_door(20_000, 15_000), "go museum"),
}


@pytest.mark.parametrize("rival", ["greedy", "level7"])
@pytest.mark.parametrize("name", PLAIN)
def test_a_rival_finds_the_plain_move(name, rival):
    make, move = PLAIN[name]
    assert suggest(make(), rival) == move


@pytest.mark.parametrize("rival", ["greedy", "level7"])
def test_a_rival_does_not_walk_in_to_lose(rival):
    assert suggest(at_the_door(10_000, 20_000), rival) != "go museum"


def test_a_tie_on_points_is_taken_only_by_the_richer_player():
    def walks_in(money):
        me = {**MINER, "at": "pampalo", "money": money}
        rival = {**MINER, "at": "kylylahti", "degrees": ["aalto", "oulu"], "money": 12_000}
        return suggest(rolled(2, me, rival, announced=18), "level7") == "go museum"

    assert walks_in(13_000)
    assert not walks_in(11_000)


def test_a_rival_delivers_to_a_port_past_the_last_bit_of_a_set():
    board = {key: LARGEST[key] for key in ("places", "roads")}
    me = {"degrees": [f"university{number}" for number in range(3)], "equipment": ["company0"]}
    game = rolled(
        3, me | {"at": "port14", "sites": ["mine0"], "product": "mine0"}, components=board
    )
    assert game.components.space_words.number("port15") > 31
    assert suggest(game, "greedy") == "go port15"


def played_out(game):
    """The last position of a game of `greedy`. A state refuses an illegal move."""
    state = game.referee.state()
    while (seat := state.to_move()) is not None:
        state.play(choose_move(Edition("mining-game"), state.imagined(seat, 0), "greedy"))
    return game.type.position_of(state)


@compiled
def test_rivals_end_most_games_at_the_museum():
    ends = [played_out(Game.new("mining-game", 2 + seed % 3, seed=seed)) for seed in range(9)]
    assert sum(any(me.get("museum_card") for me in end["players"]) for end in ends) >= 7


@compiled
def test_rivals_play_extreme_files_to_the_end():
    for file in extremes.files():
        assert played_out(Game.from_json(file))["stage"] == "over"
