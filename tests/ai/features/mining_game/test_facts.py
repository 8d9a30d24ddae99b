"""The arithmetic behind the facts, set against what happens when the moves are played."""

from functools import cache
from random import Random
from statistics import fmean

import pytest

from ai.features.mining_game.chart import Chart, update_chart
from ai.features.mining_game.pace import TURN, Footing, find_footing, retry_ticks, ticks_to
from ai.features.mining_game.race import leading_rival, margin_at_home
from ai.features.mining_game.tours import Aim, Tours, plan_tours
from engine import Game
from engine.games.mining_game.model import Position
from engine.kernel.native import load_position
from tests.engine.games.mining_game import extremes
from tests.engine.games.mining_game.tables import (
    BOARD,
    HOUSE_RULES,
    MINER,
    play,
    player,
    stops,
    table,
)
from tests.engine.games.mining_game.variants import BOOM, LARGEST, SMALLEST

DIE = range(1, 7)
CARRIER = {**MINER, "sites": ["kemi"], "product": "kemi"}


def position_of(game):
    position = Position()
    load_position(position, game.referee.state().memory(), game.components)
    return position


def planned(game, aim):
    position, chart, tours = position_of(game), Chart(), Tours(aim=aim)
    update_chart(chart, position)
    plan_tours(tours, chart, position, position.players[0])
    return chart, tours.of[: tours.count]


def test_a_journey_takes_the_mean_turns_of_the_best_stops():
    way = ["oulu", "oulu-ajos-1", "ajos", "tornio", "kemi", "kemi-tukes-1", "tukes"]
    way += ["tukes-kittila-1", "tukes-kittila-2", "kittila"]

    @cache
    def after(start, die):
        reached = stops(table({"at": start}, stage="move", die=die))
        return turns(max(reached & set(way), key=way.index))

    def turns(start):
        return 0 if start == way[-1] else 1 + fmean(after(start, die) for die in DIE)

    def foreseen(start, **fields):
        position, footing = position_of(table({"at": start}, **fields)), Footing()
        find_footing(footing, position, 0)
        return ticks_to(position, footing, BOARD.space_words.number(way[-1]))

    for start in way[:-1]:
        assert foreseen(start) == round(TURN * turns(start))
        assert foreseen(start, stage="move", die=3) == round(TURN * (1 + after(start, 3)))


@pytest.mark.parametrize("rolls", [{}, {"degree": 6, "site": 2, "sure_try": 5}])
def test_failed_tries_add_their_mean_turns(rolls):
    def tried(me, move):
        games = (table(me, components={"rolls": rolls}, dice=[die]) for die in DIE)
        return [player(play(game, move)) for game in games]

    @cache
    def retries(tries):
        students = tried({"at": "oulu", "tries": tries}, "study")
        return fmean(0 if me.get("degrees") else 1 + retries(me["tries"]) for me in students)

    position = position_of(table({}, components={"rolls": rolls}))
    components = position.components
    oulu, kemi = map(components.space_words.number, ["oulu", "kemi"])
    for tries in range(components.sure_try):
        assert retry_ticks(position, oulu, tries) == pytest.approx(TURN * retries(tries), abs=2)
    odds = fmean("product" in me for me in tried({**MINER, "at": "kemi"}, "claim"))
    assert retry_ticks(position, kemi, 0) == pytest.approx(TURN * (1 / odds - 1), abs=1)


@pytest.mark.parametrize("museum", [0, 1, 2])
def test_the_margin_is_above_zero_just_when_walking_in_wins_alone(museum):
    random, verdicts = Random(museum), set()
    for _ in range(40):
        seats = [
            {"at": "pampalo", "money": random.choice([4000, 5000, 9000, 10_000])}
            | random.choice([{}, {"degrees": ["oulu"]}, MINER])
            for _seat in range(3)
        ]
        seats[2]["out"] = random.random() < 0.3
        changes = {"points": {"museum": museum}}
        game = table(*seats, components=changes, announced=1, stage="move", die=2)
        position = position_of(game)
        wins = play(game, "go museum").result.winners == (0,)
        assert (margin_at_home(position, 0, leading_rival(position, 0)) > 0) == wins
        verdicts.add(wins)
    assert verdicts == {True, False}


def stopped_at(place, me, **setting):
    """The game after a stop there, with the business done at the first try."""
    game = play(table(me | {"at": place}, stage="move", die=1, dice=[6], **setting), f"go {place}")
    if game.position().get("stage") == "business":
        game.play(game.legal_moves()[0])
    return game


def wealth(game):
    """In points, with the money not rounded."""
    rate = game.components.money_per_point
    return game.view(None).players[0].points + player(game)["money"] % rate / rate


@pytest.mark.parametrize(
    ("me", "setting"),
    [
        ({"money": 0}, {}),
        (CARRIER | {"permit": False}, {}),
        (CARRIER | {"contractor": False, "halved": True}, {"components": BOOM}),
        ({"degrees": ["oulu"], "money": 2000}, {"options": {"equipment": "per-site"}}),
        ({"degrees": ["oulu"]}, {"options": HOUSE_RULES}),
    ],
)
def test_every_stop_of_a_tour_can_be_played_and_gains_what_was_planned(me, setting):
    start = table(me, **setting)
    chart, tours = planned(start, Aim.POINTS)
    assert max(tour.count for tour in tours) > 4
    for tour in tours[:4]:
        game = start
        for place, gain in zip(tour.places[: tour.count], tour.gains, strict=False):
            before, name = game, start.components.space_words[place]
            game = stopped_at(name, player(before), **setting)
            assert player(game) != player(before) | {"at": name}
            assert gain == pytest.approx(chart.point * (wealth(game) - wealth(before)), abs=1)


@pytest.mark.parametrize("aim", Aim)
def test_the_tours_of_extreme_files_fit_their_16_bits(aim):
    games = [Game.from_json(file) for file in extremes.files()]
    miner = {"degrees": ["university0"], "equipment": ["company0"]}
    games += [table(miner, components=changes) for changes in (SMALLEST, LARGEST)]
    tours = [tour for game in games for tour in planned(game, aim)[1]]
    assert 1000 < max(abs(each) for tour in tours for each in tour.ticks + tour.gains) < 1 << 15
