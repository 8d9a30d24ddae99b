import pytest

from app.games.belt_miner.coach_reasons import advise
from app.play.seating import players_of
from tests.ai.tables import ship, table


def reason(game, start):
    choice = next(each for each in game.referee.choices() if each.move.startswith(start))
    return advise(game.view(game.to_move), choice, players_of(game.seats)).reason


@pytest.mark.parametrize(
    ("ore", "move", "words"),
    [
        (0, "end", "spends none of your refinery's health"),
        (1, "end", "keeps your 1 ore towards the goal"),
        (0, "build scout", "costs 2 refinery health"),
        (1, "build scout", "costs all your ore and 1 refinery health"),
        (2, "build scout", "costs 2 ore"),
    ],
)
def test_a_reason_speaks_only_of_ore_that_the_player_has(ore, move, words):
    assert reason(table(ore=[ore, 0]), move).endswith(words)


def test_a_defence_gives_its_odds():
    ships = [
        ship(1, "scout1", "G11"),
        ship(2, "hauler1", "G14", cargo=2),
        ship(2, "driller1", "G14"),
    ]
    game = table(["attack scout1 G13 G14"], ships=ships)
    assert reason(game, "defend driller1") == "holds in 83% of fights and puts no cargo at stake"
    assert reason(game, "defend hauler1") == "holds in 28% of fights and puts 2 ore at stake"


@pytest.mark.parametrize("disabled", [False, True])
def test_a_scout_closes_in_only_on_a_ship_that_works(disabled):
    ships = [ship(1, "scout1", "I5"), ship(2, "hauler1", "I13", disabled=disabled)]
    assert ("hauler 1" in reason(table(ships=ships), "move scout1 I9")) != disabled
