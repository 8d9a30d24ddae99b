"""The optional rules of the Tuned edition, each on the printed board."""

import pytest

from engine import Game, GameError, IllegalMoveError
from engine.core.events import TurnEnded
from engine.games.mining_game.events import EndAnnounced, Sold
from engine.games.mining_game.metrics import METRICS
from tests.engine.games.mining_game.tables import (
    BOARD,
    DEPOSITS,
    FOUR_SITES,
    MINER,
    MINES,
    REFINERIES,
    choice,
    idle,
    play,
    player,
    stops,
    table,
)

ON_CALL = {"contractor": "on-call"}
EARNED = {"race": "earned", "museum_roll": "enough"}
GRADUATE = {"at": "kemi", "degrees": ["oulu"]}


def test_by_option_equipment_is_sold_only_to_a_graduate():
    assert "buy" in table({"at": "forcit"}).legal_moves()
    options = {"degree_first": True}
    with pytest.raises(IllegalMoveError, match="buying equipment needs a degree"):
        table({"at": "forcit"}, options=options).play("buy")
    assert "buy" in table(GRADUATE | {"at": "forcit"}, options=options).legal_moves()


def test_a_contractor_on_call_needs_no_roll_takes_half_and_works_again():
    game = table(GRADUATE, options=ON_CALL, dice=[1] * 6)
    assert (choice(game, "contract").chance, choice(game, "contract").income) == (1, 1750)
    play(idle(play(game, "contract")), "roll", "go tornio")
    assert player(game)["money"] == 5000 + 1750
    again = table(player(game) | {"at": "sokli"}, options=ON_CALL, moves=["contract"])
    assert (player(again)["sites"], player(again)["contracts"]) == (["kemi", "sokli"], 2)


def test_a_contractor_on_call_still_opens_no_refinery():
    assert table(GRADUATE | {"at": "tornio"}, options=ON_CALL).legal_moves() == ["roll"]


@pytest.mark.parametrize(("contracts", "may_claim"), [(1, False), (2, True)])
def test_no_site_of_a_contractor_on_call_ties_up_equipment(contracts, may_claim):
    me = MINER | {"at": "kemi", "sites": DEPOSITS[:2], "contracts": contracts}
    game = table(me, options=ON_CALL | {"equipment": "per-site"})
    assert ("claim" in game.legal_moves()) == may_claim


@pytest.mark.parametrize(
    ("me", "fields", "fault"),
    [
        ({"sites": ["kemi"], "contracts": 1}, {}, "only if the contractor is on call"),
        ({"sites": ["kemi"], "contracts": 2}, {"options": ON_CALL}, "at most 1"),
        (
            GRADUATE | {"rerolls": 1},
            {"options": ON_CALL, "stage": "failed", "by_contractor": True},
            "never fails",
        ),
    ],
)
def test_a_position_must_fit_the_contractors_rule(me, fields, fault):
    with pytest.raises(GameError, match=fault):
        table(me, **fields)


@pytest.mark.parametrize("sure", [False, True])
def test_by_option_the_sure_try_claims_a_site(sure):
    game = table(MINER | {"at": "kemi"}, options={"sure_claims": sure}, dice=[1] * 6)
    for _try in range(BOARD.sure_try):
        assert "sites" not in player(game)
        idle(play(game, "claim"))
    assert ("sites" in player(game)) == sure


def test_a_summons_takes_the_player_to_the_office_for_a_try_in_the_same_turn():
    me = MINER | {"sites": ["kemi"], "product": "kemi"}
    game = table(me, options={"lost_permit": "summons"}, dice=[1, 4], events=["inspection"])
    play(game, "roll", "go museum-sandvik-1")
    assert (player(game)["at"], game.legal_moves()) == ("tukes", ["renew", "end"])
    assert player(play(game, "renew")) == player(table(me | {"at": "tukes"}))
    events = [event for step in game.history for event in step.events]
    counts = METRICS.count(events, game.view(None))
    assert (counts["permits_lost"], counts["permit_rounds"]) == (1, 0)


@pytest.mark.parametrize("die", range(1, 7))
def test_by_option_any_roll_that_is_high_enough_reaches_the_museum(die):
    options = {"museum_roll": "enough"}
    game = table({"at": "siilinjarvi"}, announced=1, stage="move", die=die, options=options)
    assert ("museum" in stops(game)) == (die >= 4)
    if die >= 4:
        assert len(choice(game, "go museum").route) == 1 + 4


@pytest.mark.parametrize("sites", [3, 4])
def test_the_fourth_delivery_starts_an_earned_race_by_itself(sites):
    me = {"at": "kemi", "sites": FOUR_SITES[:sites], "product": "kemi"}
    game = table(me, options=EARNED, stage="move", die=1)
    assert choice(game, "go tornio").opens_museum == (sites == 4)
    play(game, "go tornio")
    assert (game.to_move, "announced" in game.position()) == (1, sites == 4)


def test_resigning_with_the_fourth_product_starts_no_race():
    game = table({"sites": FOUR_SITES, "product": "kemi"}, {}, {}, options=EARNED)
    assert "announced" not in play(game, "resign").position()


def at_the_door(me, rival, **fields):
    fields = {"announced": 1, "stage": "move", "die": 6} | fields
    return table(me | {"at": "pampalo"}, rival, options=EARNED, **fields)


def test_an_earned_race_admits_only_those_who_have_delivered_enough():
    assert "museum" in stops(at_the_door({"sites": FOUR_SITES}, {}))
    with pytest.raises(IllegalMoveError, match=r"needs 4 sites .* you have 3"):
        at_the_door({"sites": FOUR_SITES, "product": "kemi"}, {}).play("go museum")


def test_an_earned_race_admits_everybody_once_the_sites_or_the_time_run_out():
    assert "museum" in stops(at_the_door({}, {"sites": MINES + REFINERIES + DEPOSITS}))
    late = BOARD.announcing_round
    assert "museum" not in stops(at_the_door({}, {}, round=late))
    assert "museum" in stops(at_the_door({}, {}, round=late + 1, announced=late))


def test_a_late_starter_gets_money_for_each_player_who_moves_earlier():
    file = {"format": 1, "game": "mining-game", "players": 3, "luck": {"dice": [1, 6, 2]}}
    game = Game.from_json(file | {"components": {"money": {"late_start": 700}}, "moves": ["roll"]})
    assert [player(game, seat)["money"] for seat in range(3)] == [6400, 5000, 5700]


def test_rolling_only_to_stay_and_try_again_is_an_idle_turn():
    game = table({"at": "oulu"}, dice=[1, 1], moves=["roll", "go oulu", "study"])
    events = [event for step in game.history for event in step.events]
    assert list(METRICS.agency.turns(events, game.view(None))) == [(0, False)]


@pytest.mark.parametrize(("sales", "has_choice"), [(3, True), (4, False)])
def test_only_a_player_whom_the_museum_admits_can_be_waiting_at_its_door(sales, has_choice):
    game = table({"at": "pampalo"}, options=EARNED, dice=[1], moves=["roll", "go museum-pampalo-1"])
    sold = [Sold(0, BOARD.space_words.number(site), 0) for site in FOUR_SITES[:sales]]
    events = [*sold, EndAnnounced(1, 0, 9), TurnEnded(1)]
    events += [event for step in game.history for event in step.events]
    assert list(METRICS.agency.turns(events, game.view(None)))[-1] == (0, has_choice)
