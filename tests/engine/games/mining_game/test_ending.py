import pytest

from engine import Game, IllegalMoveError
from engine.core.referee import Result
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
    points,
    stops,
    table,
)

WAY_HOME = ["kylylahti", "pampalo", "museum-sandvik-3", "siilinjarvi", "flowrox", "pyhasalmi"]


def rolls_home(at, **options):
    games = {
        die: table({"at": at}, announced=1, stage="move", die=die, options=options)
        for die in range(1, 7)
    }
    return [die for die, game in games.items() if "museum" in stops(game)]


def finished(*players):
    """The first player walks in."""
    me, *others = players
    return table(
        {**me, "at": "kylylahti"}, *others, announced=1, dice=[1], moves=["roll", "go museum"]
    )


@pytest.mark.parametrize(
    ("me", "counted", "allowed"),
    [
        ({"sites": FOUR_SITES}, "all", True),
        ({"sites": FOUR_SITES[:3]}, "all", False),
        ({"sites": FOUR_SITES, "product": "kemi"}, "all", False),
        ({"sites": [*FOUR_SITES, "pampalo"], "product": "kemi"}, "all", True),
        ({"sites": FOUR_SITES, "permit": False}, "all", False),
        ({"sites": FOUR_SITES}, "mines", False),
        ({"sites": MINES[:2] + DEPOSITS[:2]}, "mines", True),
    ],
)
def test_four_delivered_sites_allow_announcing_the_end(me, counted, allowed):
    game = idle(table(me, options={"counted_sites": counted}))
    assert game.legal_moves() == (["announce", "end"] if allowed else ["roll"])


def test_announcing_comes_at_the_close_of_a_turn_is_optional_and_happens_once():
    game = table({"sites": FOUR_SITES})
    with pytest.raises(IllegalMoveError, match="close of a turn"):
        game.play("announce")
    idle(play(idle(game), "end"))
    assert game.view(None).last_round is None
    idle(play(idle(game), "announce"))
    assert (game.view(None).last_round, idle(game).to_move) == (2 + BOARD.race_rounds, 1)


def test_the_fourth_delivery_allows_announcing_in_the_same_turn():
    me = {"at": "kemi", "sites": FOUR_SITES, "product": "kemi"}
    assert "announce" in table(me, dice=[1], moves=["roll", "go tornio"]).legal_moves()


def test_claiming_the_fifteenth_site_announces_the_end():
    me, rival = {**MINER, "at": "sokli"}, MINES + REFINERIES + DEPOSITS[1:]
    assert table(me, {"sites": rival}, dice=[4], moves=["claim"]).position()["announced"] == 1
    assert "announced" not in table(me, {"sites": rival[1:]}, dice=[4], moves=["claim"]).position()


def test_with_every_site_claimed_somebody_owns_four():
    sites = MINES + REFINERIES + DEPOSITS
    view = table(*({"sites": sites[seat::4]} for seat in range(4))).view(None)
    assert max(each.delivered for each in view.players) == 4


@pytest.mark.parametrize(("steps", "at"), list(enumerate(WAY_HOME, 1)))
def test_within_six_steps_one_roll_in_six_reaches_the_museum(steps, at):
    assert rolls_home(at) == [steps]


def test_by_option_a_walk_to_the_museum_may_double_back():
    assert rolls_home("pampalo", museum_roll="any-path") == [2, 4, 6]
    game = table(
        {"at": "kylylahti"}, announced=1, stage="move", die=3, options={"museum_roll": "any-path"}
    )
    route = [BOARD.space_words[space] for space in choice(game, "go museum").route]
    assert route == ["kylylahti", "luikonlahti", "kylylahti", "museum"]


def test_in_the_race_nobody_passes_through_the_museum():
    game = table({"at": "kylylahti"}, announced=1, stage="move", die=3)
    assert stops(game) == {"kylylahti", "luikonlahti", "siilinjarvi-luikonlahti-1", "siilinjarvi"}
    with pytest.raises(IllegalMoveError, match="exact roll: it is 1 step away"):
        game.play("go museum")
    with pytest.raises(IllegalMoveError, match="round the closed Museum"):
        game.play("go pampalo")


@pytest.mark.parametrize("option", ["shortest", "any-path"])
def test_whoever_stands_at_the_museum_must_leave_and_return(option):
    game = table({}, announced=1, dice=[2], options={"museum_roll": option})
    assert (idle(game).result, points(game)) == (None, 1)


def test_business_goes_on_in_the_race():
    game = table({**MINER, "at": "kemi"}, announced=1, dice=[4], moves=["claim"])
    assert player(game)["sites"] == ["kemi"]


def test_the_first_to_arrive_takes_the_card_and_ends_the_game_but_need_not_win():
    game = finished({}, {"money": 15_000})
    assert (points(game), game.result) == (2, Result("museum", (1,)))


def test_the_choice_to_walk_in_tells_who_would_win():
    game = table({"at": "kylylahti"}, {"money": 15_000}, announced=1, stage="move", die=1)
    assert (choice(game, "go museum").winners, game.result) == ((1,), None)


def test_every_card_and_each_whole_5000_scores_one_but_an_undelivered_product_nothing():
    me = {**MINER, "sites": FOUR_SITES, "product": "kittila", "money": 14_999, "rerolls": 1}
    assert points(finished({**me, "memberships": ["geologists-club"]})) == 2 + 4 + 2 + 1 + 1


@pytest.mark.parametrize(("money", "winners"), [(4000, (0,)), (5000, (0, 1)), (6000, (1,))])
def test_a_tie_goes_to_the_richer_and_then_is_shared(money, winners):
    rival = {"money": money, "degrees": ["aalto", "oulu"][: 1 + (money < 5000)]}
    assert finished({}, rival).result.winners == winners


def test_the_end_is_announced_by_itself_after_our_late_round():
    game = table({}, round=BOARD.announcing_round)
    assert "announced" not in idle(game).position()
    assert idle(game).position()["announced"] == BOARD.announcing_round


def test_a_race_that_nobody_finishes_is_scored_without_the_museum_card():
    game = table({}, {"money": 5500}, announced=1, round=1 + BOARD.race_rounds)
    assert idle(game).result is None
    assert (idle(game).result, points(game, 1)) == (Result("round-limit", (1,)), 1)


def test_a_player_who_resigns_is_skipped_and_cannot_win_and_their_sites_stay_closed():
    me = {"money": 50_000, "sites": ["kemi"], "rerolls": 2}
    game = table(me, {**MINER, "at": "kemi"}, {}, moves=["resign"])
    assert (game.legal_moves(), sum(game.view(None).deck)) == (["roll"], 24)
    assert idle(idle(game)).to_move == 1
    assert play(game, "resign").result == Result("last-player", (2,))
    assert (
        Game.from_json(game.to_json() | {"position": game.position(), "moves": []}).result
        == game.result
    )


def test_the_metrics_counts_what_happened():
    me = {"at": "kylylahti", "degrees": ["oulu"]}
    game = table(me, announced=1, dice=[1, 1, 4, 1, 1])
    play(idle(play(idle(play(game, "contract")), "contract")), "roll", "go museum")
    counts = METRICS.count(
        [event for step in game.history for event in step.events], game.view(None)
    )
    assert {key: count for key, count in counts.items() if count} == {
        "claimed.kylylahti": 1, "contracts": 1, "tries.sites": 2, "winner_points.degrees": 1,
        "winner_points.sites": 1, "winner_points.money": 1, "winner_points.museum": 1,
    }  # fmt: skip
    assert game.referee.measured(METRICS.score) == [4, 1]
