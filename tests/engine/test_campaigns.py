"""The shipped missions, and the stored games that prove each of their stars."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from ai.rivals.kinds import check_seats
from ai.rivals.missions import at_difficulty
from engine.campaigns import missions_of
from engine.catalogue import GAME_IDS
from engine.files.mission import DIFFICULTIES
from engine.game import Game

PROOFS = Path(__file__).with_name("mission_proofs")
SHIPPED = [(game, name) for game in GAME_IDS for name in missions_of(game)]


@pytest.mark.parametrize(("game_id", "name"), SHIPPED)
def test_every_star_is_earned_by_a_stored_game_at_every_difficulty(game_id, name):
    proofs = json.loads((PROOFS / game_id / f"{name}.json").read_bytes())
    for difficulty in DIFFICULTIES:
        table = at_difficulty(missions_of(game_id)[name], difficulty)
        games = (Game(replace(table, **proof)) for proof in proofs[difficulty])
        earned = zip(*(game.progress.earned for game in games), strict=True)
        assert [any(star) for star in earned] == [True] * 3, difficulty


@pytest.mark.parametrize(("game_id", "name"), SHIPPED)
def test_a_mission_is_unplayed_has_its_words_and_is_opened_by_earlier_ones(game_id, name):
    table, names = missions_of(game_id)[name], list(missions_of(game_id))
    mission, game = table.mission, Game(table)
    check_seats(game.seats)
    assert (table.game, game.history, game.result) == (game_id, [], None)
    assert [seat.player == "human" for seat in game.seats].index(True) == mission.seat - 1
    assert all((mission.briefing, mission.advice, mission.debriefing, mission.chart))
    assert set(mission.after) <= set(names[: names.index(name)])
