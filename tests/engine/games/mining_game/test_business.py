import pytest

from engine import Game, IllegalMoveError
from engine.games.mining_game.events import Tried
from tests.engine.games.mining_game.tables import (
    DEPOSITS,
    MINER,
    MINES,
    REFINERIES,
    choice,
    data,
    idle,
    play,
    player,
    points,
    table,
)

PAPERS = [({"at": "aalto"}, "study"), ({"at": "tukes", "permit": False}, "renew")]
CARRIER = {**MINER, "sites": ["kemi"], "product": "kemi"}


def has_passed(game):
    me = game.view(None).players[0]
    return bool(me.degrees) if player(game)["at"] == "aalto" else me.permit


@pytest.mark.parametrize(("me", "move"), PAPERS)
@pytest.mark.parametrize("die", range(1, 7))
def test_a_degree_or_a_permit_needs_four_or_more_and_the_try_ends_the_turn(me, move, die):
    game = table(me, dice=[die], moves=[move])
    assert (has_passed(game), game.to_move) == (die >= 4, 1)


@pytest.mark.parametrize(("me", "move"), PAPERS)
def test_the_third_try_succeeds_without_a_roll(me, move):
    game = table(me, dice=[1] * 5)
    for _try in range(2):
        assert choice(game, move).chance == 0.5
        idle(play(game, move))
    assert choice(game, move).chance == 1
    assert has_passed(play(game, move))
    assert not any(isinstance(event, Tried) for event in game.history[-1].events)


@pytest.mark.parametrize(
    ("me", "move", "mean"),
    [*((*each, 1.75) for each in PAPERS), ({**MINER, "at": "kemi"}, "claim", 2)],
)
def test_papers_take_one_and_three_quarter_tries_on_average_and_sites_two(me, move, mean):
    game, expected, still_trying = table(me, dice=[1] * 60), 0, 1
    while still_trying > 1e-6:
        expected += still_trying
        still_trying *= 1 - choice(game, move).chance
        idle(play(game, move))
    assert expected == pytest.approx(mean, abs=1e-5)


def test_a_player_may_try_on_arrival_or_decline():
    game = table({"at": "helsinki"}, dice=[3], moves=["roll", "go aalto"])
    assert game.legal_moves() == ["study", "end"]


def test_moving_away_resets_the_tries_but_staying_does_not():
    me = {"at": "aalto", "tries": 2}
    assert "tries" not in player(table(me, dice=[1], moves=["roll", "go helsinki"]))
    assert player(table(me, dice=[1], moves=["roll", "go aalto"]))["tries"] == 2


def test_each_university_gives_each_player_one_degree():
    game = table({"at": "oulu", "degrees": ["aalto"]}, {"at": "oulu"}, dice=[4, 4])
    play(game, "study", "study")
    assert [player(game, seat)["degrees"] for seat in (0, 1)] == [["aalto", "oulu"], ["oulu"]]
    assert game.legal_moves() == ["roll"]


def test_equipment_costs_2000_and_each_company_sells_each_player_one_card():
    game = table({"at": "forcit"}, {"at": "forcit", "money": 2000}, moves=["buy", "buy"])
    assert [player(game, seat)["money"] for seat in (0, 1)] == [3000, 0]
    assert (player(game)["equipment"], game.legal_moves()) == (["forcit"], ["roll"])


def test_equipment_buys_points_two_and_a_half_times_cheaper_than_saving():
    game = table({"at": "forcit", "money": 4999})
    price = choice(game, "buy").price
    assert (points(game), points(play(game, "buy"))) == (0, 1)
    assert points(table({"money": int(2.5 * price)})) == 1


@pytest.mark.parametrize("site", MINES + REFINERIES + DEPOSITS)
def test_a_site_needs_four_or_more_and_gives_a_point_and_its_product(site):
    assert "sites" not in player(table({**MINER, "at": site}, dice=[3], moves=["claim"]))
    game = table({**MINER, "at": site}, dice=[4], moves=["claim"])
    assert (player(game)["sites"], player(game)["product"]) == ([site], site)
    assert (points(game), game.to_move) == (4, 1)


def test_rivals_compete_for_a_site_until_one_succeeds():
    miner = {**MINER, "at": "kemi"}
    game = table(miner, miner, dice=[2, 6], moves=["claim", "claim"])
    assert (player(game, 1)["sites"], game.legal_moves()) == (["kemi"], ["roll"])


@pytest.mark.parametrize(
    ("me", "move", "cause"),
    [
        ({"at": "kemi", "equipment": ["forcit"]}, "claim", "needs a degree"),
        ({"at": "kemi"}, "contract", "needs a degree"),
        ({"at": "sokli", "degrees": ["oulu"]}, "claim", "no equipment"),
        ({"at": "tornio", "degrees": ["oulu"]}, "contract", "does not claim refineries"),
        ({"at": "kemi", "degrees": ["oulu"], "contractor": False}, "contract", "only once"),
        ({**CARRIER, "at": "sokli"}, "claim", "sold first"),
        ({**CARRIER, "at": "sokli"}, "contract", "sold first"),
        ({**MINER, "at": "pampalo"}, "claim", "has an owner"),
        ({**MINER, "at": "pori"}, "claim", "cannot be done on this space"),
        ({"at": "forcit", "money": 1999}, "buy", "costs 2,000"),
        ({"at": "tukes"}, "renew", "in order"),
        ({"at": "oulu", "permit": False}, "study", "renewed at .*Tukes"),
        ({"at": "forcit", "permit": False}, "buy", "renewed at .*Tukes"),
        ({**MINER, "at": "kemi", "permit": False}, "claim", "renewed at .*Tukes"),
    ],
)
def test_business_is_refused_with_its_cause(me, move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        table(me, {"sites": ["pampalo"]}).play(move)


def test_the_contractor_is_spent_only_on_success_and_takes_half_of_that_product():
    game = table({"at": "kemi", "degrees": ["oulu"]}, dice=[1, 1, 5, 1, 1])
    assert "contractor" not in player(idle(play(game, "contract")))
    assert choice(game, "contract").income == 1750
    play(idle(play(game, "contract")), "roll", "go tornio")
    assert (player(game)["money"], player(game)["contractor"]) == (6750, False)
    assert "halved" not in player(game)


def test_stopping_at_the_buyer_sells_and_ends_the_turn_and_its_owner_gets_nothing():
    game = table({**CARRIER, "at": "kemi"}, {"sites": ["tornio"]}, dice=[1])
    play(game, "roll", "go tornio")
    assert [player(game, seat)["money"] for seat in (0, 1)] == [8500, 5000]
    assert ("product" in player(game), game.to_move) == (False, 1)


def test_a_refinery_where_one_has_sold_can_be_claimed_only_next_turn():
    game = table({**CARRIER, "at": "kemi"}, dice=[1, 1], moves=["roll", "go tornio"])
    assert idle(game).legal_moves() == ["claim", "roll"]


@pytest.mark.parametrize(("permit", "stop"), [(True, "ajos"), (False, "tornio")])
def test_nothing_is_sold_in_passing_elsewhere_or_without_a_permit(permit, stop):
    game = table({**CARRIER, "at": "kemi", "permit": permit}, dice=[2])
    assert player(play(game, "roll", f"go {stop}"))["product"] == "kemi"


@pytest.mark.parametrize(("place", "move"), [("oulu", "study"), ("forcit", "buy")])
def test_a_carrier_may_study_and_buy(place, move):
    assert move in table({**CARRIER, "at": place}).legal_moves()


@pytest.mark.parametrize(
    ("option", "me", "allowed"),
    [
        ("lasting", {"sites": ["kemi", "sokli"]}, True),
        ("per-site", {}, True),
        ("per-site", {"sites": ["kemi"]}, False),
        ("per-site", {"sites": ["kemi"], "contractor": False}, True),
        ("per-site", {"sites": ["kemi"], "equipment": ["forcit", "sandvik"]}, True),
        ("per-site", {"equipment": [], "contractor": False}, False),
    ],
)
def test_equipment_serves_every_site_or_by_option_one(option, me, allowed):
    file = data({**MINER, "at": "pampalo", **me}, options={"equipment": option})
    assert ("claim" in Game.from_json(file).legal_moves()) == allowed
