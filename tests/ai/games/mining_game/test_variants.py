from random import Random

import pytest

from ai.rivals.decision import choose_move, suggest
from ai.rivals.imagine import imagine
from engine import Game, GameFileError
from tests.engine.games.mining_game.tables import table
from tests.engine.games.mining_game.variants import BOOM, LARGEST, SMALLEST, sensible


@pytest.mark.parametrize("rival", ["greedy", "level3"])
def test_rivals_play_any_variant_to_its_end_by_legal_moves(rival):
    random, finished = Random(2), 0
    for changes in [BOOM, SMALLEST, LARGEST, *(sensible(random) for _variant in range(12))]:
        try:
            state = Game.new("mining-game", random.randint(2, 4), components=changes).knowledge()
        except GameFileError:
            continue
        while (seat := state.to_move()) is not None:
            state.play(choose_move("mining-game", state.imagined(seat, 0), rival))
        finished += 1
    assert finished > 10


def test_the_script_delivers_to_a_port_past_the_last_bit_of_a_set():
    me = {"at": "port14", "sites": ["mine0"], "product": "mine0"}
    game = table(me, components=LARGEST, stage="move", die=6)
    assert game.components.space_words.number("port15") > 31
    assert suggest(game, "greedy") == "go port15"


def test_an_imagined_game_has_the_variants_components():
    game = table({"at": "new-hope", "memberships": ["sauna"]}, components=BOOM)
    assert imagine(game).view(0) == game.view(0)
