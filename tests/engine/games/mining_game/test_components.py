from collections import Counter

import pytest

from engine import Game, GameFileError
from engine.core.referee import Result
from engine.games.mining_game.components import MAX_PLACES, MAX_SPACES, Effect, Kind
from engine.games.mining_game.components_reader import COMPONENTS_FILE
from engine.games.mining_game.movement import way_between
from tests.engine.games.mining_game.tables import (
    BOARD,
    MINER,
    choice,
    idle,
    play,
    player,
    points,
    table,
)
from tests.engine.games.mining_game.variants import BOOM, LARGEST, edited, ring, road
from tests.engine.playing import assert_one_line

BASICS = {"university": 1, "company": 1, "mine": 1, "port": 1}


def test_the_printed_board_has_the_rulebooks_places_on_70_spaces_with_11_events():
    assert Counter(BOARD.kind[: BOARD.space_count]) == {
        Kind.MUSEUM: 1, Kind.UNIVERSITY: 3, Kind.COMPANY: 5, Kind.MINE: 8, Kind.REFINERY: 4,
        Kind.DEPOSIT: 3, Kind.PORT: 5, Kind.OFFICE: 1, Kind.EVENT: 11, Kind.ROAD: 29,
    }  # fmt: skip


@pytest.mark.parametrize(("site", "steps"), [("kemi", 1), ("pampalo", 7), ("kevitsa", 18)])
def test_a_product_pays_3000_and_500_for_each_step_to_its_buyer(site, steps):
    assert BOARD.price[BOARD.space_words.number(site)] == 3000 + 500 * steps


def test_the_event_deck_has_its_24_cards():
    deck = Counter()
    for card in range(BOARD.card_count):
        deck[BOARD.effect[card], BOARD.amount[card]] += BOARD.copies[card]
    assert deck == {
        (Effect.INCOME, 1000): 5, (Effect.INCOME, 2000): 3, (Effect.FINE, 1000): 3,
        (Effect.EXTRA_TURN, 0): 3, (Effect.MISSED_TURN, 0): 2, (Effect.LOST_PERMIT, 0): 2,
        (Effect.REROLL, 0): 2, (Effect.MEMBERSHIP, 0): 4,
    }  # fmt: skip


def cards(*effects):
    return {"events": [{"id": f"c{n}", "effect": e, "copies": 1} for n, e in enumerate(effects)]}


def loop(steps=1, **counts):
    return ring(BASICS | counts, lambda _index: steps)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (edited("places", 2, id="aalto"), 'places: "aalto" is given twice'),
        (
            edited("places", 29, kind="port"),
            'places: there must be exactly one place of the kind "office"',
        ),
        (edited("places", 29, kind="event"), "places[29].kind: Invalid enum value"),
        (edited("places", 18, buyer="kokkola"), "places[18].buyer: the buyer of luikonlahti must"),
        (edited("places", 9, buyer="oslo"), 'places[9].buyer: "oslo" is unknown'),
        (edited("places", 9, buyer=None), "places[9].buyer: the buyer of kemi must be a refinery"),
        (edited("places", 29, buyer="pori"), "places[29].buyer: tukes has no Product"),
        (edited("places", 3, name="a\nb"), "places[3].name: a name must be one line"),
        (edited("places", 3, name="Aalto"), 'places: "Aalto" is given twice'),
        (edited("places", 3, at=[900, 90]), "places[3].at[0]: Expected `int` <= 790"),
        (loop(university=0), 'places: there must be at least one place of the kind "university"'),
        (loop(mine=0), "places: the number of mines, refineries and deposits must be from 1 to 24"),
        (
            loop(mine=25),
            "places: the number of mines, refineries and deposits must be from 1 to 24",
        ),
        (
            loop(mine=24, company=6),
            "places: apart from ports and the office, the number of places can be at most 31",
        ),
        (loop(port=44), "places: Expected `array` of length <= 48"),
        (loop(9, port=12), "roads: the board would have 153 spaces"),
        (edited("roads", 0, end="oslo"), 'roads[0].end: "oslo" is unknown'),
        (edited("roads", 0, end="museum"), 'roads[0]: it joins "museum" to itself'),
        (edited("roads", 0, end="sandvik"), 'roads[34]: "museum" and "sandvik" are joined'),
        (edited("roads", 1, start="kemi"), "roads: there must be a way round the Museum"),
        (edited("roads", 0, steps=0), "roads[0].steps: Expected `int` >= 1"),
        ({"places": BOOM["places"]}, 'roads: "new-hope" is cut off'),
        (edited("events", 3, amount=0), "events[3].amount: an income or a fine has an amount"),
        (edited("events", 3, effect="win"), 'events[3].effect: "win" is unknown'),
        (edited("events", 3, colour=1), "events[3]: Object contains unknown field"),
        (cards("reroll", "reroll", "missed-turn"), "events: there can be only one kind of reroll"),
        (cards("reroll", "membership"), "events: there must be a card that nobody keeps"),
        (cards("extra-turn", "membership"), "events: extra turns may be at most half"),
        ({"money": {"per_point": 0}}, "money.per_point: Expected `int` >= 1000"),
        ({"rolls": {"site": 7}}, "rolls.site: Expected `int` <= 6"),
        (
            {"ending": {"sites": 16}},
            "ending.sites: it cannot be more than the number of sites, which is 15",
        ),
    ],
)
def test_impossible_components_are_refused_with_the_field_and_the_cause(changes, cause):
    with pytest.raises(GameFileError) as caught:
        Game.new("mining-game", 2, components=changes)
    assert str(caught.value).startswith(f"components.{cause}")
    assert_one_line(caught.value)


def test_the_largest_board_fills_the_kernels_arrays():
    largest = COMPONENTS_FILE.read(LARGEST)
    assert (largest.place_count, largest.space_count) == (MAX_PLACES, MAX_SPACES)
    assert largest.sites.bit_length() == 31


def test_a_way_is_found_at_once_among_millions_that_are_as_short():
    changes = loop(port=43)
    ids = [place["id"] for place in changes["places"]]
    rungs = [ids[index : index + 2] for index in range(0, len(ids), 2)]
    changes["roads"] = [road(a, b) for n in range(23) for a in rungs[n] for b in rungs[n + 1]]
    ladder = COMPONENTS_FILE.read(changes)
    assert len(way_between(ladder, ladder.office, 0, True)) == 24


def boom(*players, **fields):
    return table(*players, components=BOOM, **fields)


def test_players_start_with_the_variants_money_and_their_head_start():
    file = {"format": 1, "game": "mining-game", "players": 2, "head_start": [0, 1]}
    game = Game.from_json(file | {"components": BOOM})
    assert [player(game, 0)["money"], player(game, 1)["money"]] == [7000, 8000]
    assert player(boom({"at": "forcit"}, moves=["buy"]))["money"] == 4000


@pytest.mark.parametrize(
    ("me", "move", "least"),
    [
        ({"at": "aalto"}, "study", 2),
        ({**MINER, "at": "new-hope"}, "claim", 3),
        ({"at": "tukes", "permit": False}, "renew", 5),
    ],
)
def test_each_try_needs_the_variants_own_roll(me, move, least):
    tries = [boom(me, dice=[die], moves=[move]).history[0].events[0] for die in (least - 1, least)]
    assert [each.passed for each in tries] == [False, True]
    assert choice(boom(me), move).chance == (7 - least) / 6


def test_the_sure_try_is_the_variants_and_each_try_before_it_is_another_position():
    games = [boom({"at": "aalto", "tries": tries}) for tries in range(6)]
    assert [choice(game, "study").chance == 1 for game in games] == [False] * 5 + [True]
    assert len({game.knowledge().decision() for game in games}) == 6


def test_a_new_mine_sells_at_a_new_port_less_the_contractors_share():
    game = boom({"at": "new-hope", "degrees": ["oulu"]})
    price = 1000 + 700 * (2 + 3 + 2 + 3)
    assert choice(game, "contract").income == 0.8 * price
    me = {"at": "kaustinen", "sites": ["new-hope"], "product": "new-hope", "money": 0}
    assert player(boom(me, dice=[3], moves=["roll", "go vaasa"]))["money"] == price


def test_cards_and_money_score_as_the_variant_says():
    me = {**MINER, "at": "pampalo", "sites": ["ivalo"], "memberships": ["sauna"], "money": 28_000}
    game = boom(me, announced=1, dice=[2], moves=["roll", "go museum"])
    assert points(game) == 2 + 3 + 4 + 5 + 6 + 7


def test_the_game_ends_by_the_variants_sites_and_rounds():
    assert "announce" in idle(boom({"sites": ["kemi", "ivalo"]})).legal_moves()
    assert idle(idle(boom({}, round=9))).view(None).last_round == 16
    assert idle(idle(boom({}, round=16))).result == Result("round-limit", (0, 1))


def test_a_new_card_is_drawn_on_a_road_that_the_variant_counts_as_long():
    game = table({}, components=BOOM | {"event_road": 2}, dice=[1], events=["gold-rush"])
    assert player(play(game, "roll", "go museum-pampalo-1"))["money"] == 7000 + 4400


@pytest.mark.parametrize(
    ("me", "fields", "cause"),
    [
        ({}, {"round": 17}, "position.round: it can be at most 16"),
        ({}, {"round": 10, "announced": 10}, "position.announced: it can be at most 9"),
        ({"tries": 6}, {}, "tries: it can be at most 5"),
        ({"rerolls": 1}, {}, "rerolls: it can be at most 0"),
        ({"memberships": ["engineers-guild"]}, {}, "is unknown; use sauna"),
    ],
)
def test_the_limits_of_a_position_follow_the_components(me, fields, cause):
    with pytest.raises(GameFileError, match=cause):
        boom(me, **fields)
