"""Quick game finds the table at which a player wins about half."""

from random import Random

import pytest

from app.play.quick_game import quick_table
from app.storage.profiles import ALLY, ProfileGame, now

LADDER = (920, 1040, 1150, 1270, 1480, 1550, 1750, 1880)


def result(rivals, score, game="belt-miner", **fields):
    return ProfileGame("", game, now(), tuple(rivals), False, score, **fields)


def rivals_at(entries, dice):
    seats = quick_table("belt-miner", "printed", "Ann", entries, dice).seats
    return [seat.player for seat in seats if seat.player != "human"]


def chances_of(strength, games, dice):
    """A player wins in proportion to their weight, which is tenfold for each 400 points."""
    entries = []
    for _game in range(games):
        rivals = rivals_at(entries, dice)
        chance = 1 / (1 + sum(10 ** ((LADDER[int(it[5]) - 1] - strength) / 400) for it in rivals))
        entries.append(result(rivals, float(dice.random() < chance)))
        yield chance


@pytest.mark.parametrize("strength", [950, 1400, 1900])
def test_after_ten_games_a_player_of_any_strength_wins_about_half(rate_levels, strength):
    rate_levels(*LADDER)
    chances = [it for seed in range(4) for it in [*chances_of(strength, 30, Random(seed))][10:]]
    assert sum(chances) / len(chances) == pytest.approx(0.5, abs=0.1)


def test_only_games_alone_against_the_cast_and_without_help_tell_of_strength():
    others = [
        result(["level8"], 1, assisted=True),
        result(["level8"], 1, game="mining-inc"),
        result(["level8", ALLY, "level8"], 1),
        result(["human"], 1),
        result(["random"], 1),
    ]
    assert rivals_at(others, Random(0)) == ["level1"]


def test_quick_game_seats_the_profile_and_enters_its_result(app):
    ann = app.services.profiles.create("Ann")
    app.push("Quick game")
    app.settle()
    while app.session.public.setting_up:
        app.session.choose(app.game.legal_moves()[0])
        app.settle()
    app.session.choose("resign")
    app.settle()
    assert [(it.rivals, it.score) for it in app.services.profiles.entries(ann)] == [
        (("level1",), 0)
    ]
    assert "You have won 0 of 1 game." in app.words(app.screen.ending)
    app.push("Rematch")
    assert "You have won 0 of 1 game." in app.screen.display.players.cards[1].toolTip()
