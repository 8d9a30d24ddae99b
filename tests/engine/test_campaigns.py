"""The shipped missions, and the stored games that prove each of their stars."""

import json
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from ai.rivals.kinds import check_seats
from ai.rivals.missions import at_difficulty
from engine.campaigns import missions_of, table_of
from engine.catalogue import GAME_IDS
from engine.files.mission import DIFFICULTIES
from engine.game import Game

PROOFS = Path(__file__).with_name("mission_proofs")
SHIPPED = [(game, name) for game in GAME_IDS for name in missions_of(game)]


@pytest.mark.parametrize(
    "difficulty",
    [it if it == "normal" else pytest.param(it, marks=pytest.mark.long) for it in DIFFICULTIES],
)
@pytest.mark.parametrize(("game_id", "name"), SHIPPED)
def test_every_star_is_earned_by_a_stored_game(game_id, name, difficulty):
    proofs = json.loads((PROOFS / game_id / f"{name}.json").read_bytes())
    table = at_difficulty(table_of(game_id, name), difficulty)
    games = (Game(replace(table, **proof)) for proof in proofs[difficulty])
    earned = zip(*(game.progress.earned for game in games), strict=True)
    assert [any(star) for star in earned] == [True] * 3


@pytest.mark.parametrize(("game_id", "name"), SHIPPED)
def test_a_mission_is_unplayed_has_its_words_and_is_opened_by_earlier_ones(game_id, name):
    table, names = table_of(game_id, name), list(missions_of(game_id))
    mission, game = table.mission, Game(table)
    check_seats(game.seats)
    assert (table.game, game.history, game.result) == (game_id, [], None)
    assert [seat.player == "human" for seat in game.seats].index(True) == mission.seat - 1
    assert all((mission.briefing, mission.advice, mission.debriefing, mission.chart))
    assert set(mission.after) <= set(names[: names.index(name)])


def test_no_mission_between_the_third_and_the_last_walls_the_campaign():
    missions = missions_of("belt-miner")
    *others, last = missions
    for too_hard in others[3:]:
        won = set()
        for name, mission in missions.items():
            if name != too_hard and (not mission.after or won & set(mission.after)):
                won.add(name)
        assert last in won, too_hard


def test_the_names_on_the_star_chart_have_room():
    places = [mission.chart for mission in missions_of("belt-miner").values()]
    for (x, y), (other_x, other_y) in combinations(places, 2):
        assert abs(x - other_x) >= 11 or abs(y - other_y) >= 22
