"""Components that a game file changes."""

import json
from random import Random

import pytest

from engine import Game, GameFileError
from engine.core.standard_position import position_in
from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.legality import Obstacle, obstacle_to
from engine.games.mining_inc.moves import ORDERS, Fee, Verb
from engine.games.mining_inc.rule_functions import RULE_FUNCTIONS
from engine.kernel.moves import pack
from tests.engine.games.mining_inc.extremes import eager_move
from tests.engine.games.mining_inc.tables import deck, file_of, play, player, purse, refused
from tests.engine.games.mining_inc.variants import LARGEST, PRINTED_FILE, SHALLOW, game_with
from tests.engine.playing import assert_one_line
from tests.engine.variants import play_through


def variant(components, *players, **fields):
    return Game.from_json(file_of(*players, **fields) | {"components": components})


def with_deck(number, base=PRINTED_FILE, **fields):
    decks = list(base["decks"])
    decks[number] = decks[number] | fields
    return base | {"decks": decks}


def levels(**tracks):
    return {"tracks": {key: {"levels": each} for key, each in tracks.items()}}


@pytest.mark.parametrize(
    ("components", "cause"),
    [
        ({"starting_money": 15}, "starting_money: it is above"),
        ({"order_bonus": [0, 2]}, "order_bonus: .* >= 4"),
        ({"kinds_sold": [1, 2]}, "kinds_sold: give one number for each level"),
        ({"tracks": {"hul": {}}}, "tracks: .*unknown field `hul`"),
        ({"tracks": {"hull": {"price": -5}}}, "tracks.hull.price: Expected `int` >="),
        (levels(scanner=[1, 5]), "tracks.scanner.levels: .* at most 4"),
        (levels(cargo=[3, 7, 5]), "tracks.cargo.levels: no level may be below"),
        (levels(energy=[0, 1]), "tracks.energy.levels: .* at least 1"),
        (levels(cannon=[0]), "tracks.cannon.levels: .* >= 2"),
        (levels(drill=[1, 2, 3]), "decks[3].drill: no level"),
        (levels(hull=[1, 2]), "decks[3].hull: no level"),
        (levels(cargo=[1, 1]), "treasures.statue_iron: no cargo hold"),
        ({"treasures": {"statue_iron": 7}}, "treasures.statue_iron: .* only 6 Iron"),
        ({"exchange": {"starting_rate": 6}}, "exchange.starting_rate: .* number 5"),
        ({"exchange": {"steps": 1}}, "exchange.starting_counter: .* 0 to 0"),
        ({"exchange": {"rates": PRINTED_FILE["exchange"]["rates"][::-1]}}, "exchange.rates[1]: "),
        ({"cards": {"gold": {"energy": 1}}}, "cards.gold: .*unknown field `energy`"),
        ({"cards": {"coper": {"money": 3}}}, "cards.coper: .* in no deck"),
        ({"cards": {"tin": {}}}, "cards.tin: .*missing .* `money`"),
        ({"cards": {"tin": {"money": 1, "name": "a\nb"}}}, "cards.tin.name: .* one line"),
        ({"cards": {"tin can": {"money": 1}}}, 'cards: "tin can" is no id'),
        ({"cards": {"tin": {"money": 1, "name": "Gold"}}}, 'cards: "Gold" is given twice'),
        ({"cards": {"statue": {"money": 1}}}, "cards: the numbers of a treasure"),
        ({"cards": {f"m{n}": {"money": 1} for n in range(9)}}, "cards: .* 8 new kinds"),
        ({"decks": PRINTED_FILE["decks"][3:]}, "decks: .* >= 2"),
        (with_deck(0, drill=2), "decks[0].drill: the first deck must be open"),
        (with_deck(2, drill=1), "decks[2].drill: it is less than"),
        (with_deck(0, cards={"copper": 25}), "decks[0].cards: .* 1 to 24 cards"),
        (with_deck(3, cards={"statue": 0}), "decks[3].cards: .* 1 to 24 cards"),
        (with_deck(0, cards={"copper": -1}), "decks[0].cards.copper: Expected `int` >="),
        (with_deck(0, cards={"tin": 4}), 'decks[0].cards: "tin" is unknown'),
        (with_deck(1, cards={"manual": 3}), "decks[1].cards.manual: .* only 2"),
        (with_deck(2, cards={"blueprint": 1}), "decks[2].cards.blueprint: .* one deck only"),
        (with_deck(3, cards={"gold": 1}), "decks[3].cards.gold: .* and nothing else"),
        (with_deck(3, cards={"cannon": 2}), "decks[3].cards.cannon: .* only 1"),
        (with_deck(2, LARGEST, cards={"iron": 13}), "decks[3].cards: .* 64 cards"),
        (
            with_deck(2, LARGEST, cards=dict.fromkeys([*LARGEST["cards"], "iron"], 1)),
            "decks[3].cards: .* 32 kinds",
        ),
    ],
)
def test_impossible_components_are_refused_with_the_field(components, cause):
    with pytest.raises(GameFileError, match="^components." + cause.replace("[", r"\[")) as caught:
        game_with(components)
    assert_one_line(caught.value)


def test_a_new_metal_is_mined_and_sold_at_its_price():
    game = variant(SHALLOW, {"money": 0}, decks={"I": ["tin", "Tin"]})
    assert [len(cards) for cards in game.position()["decks"].values()] == [24, 8, 2]
    assert purse(play(game, "mine I", "mine I", "sell tin")) == (8, 0)


def test_the_order_of_a_files_keys_does_not_change_the_deal():
    reordered = json.loads(json.dumps(SHALLOW, sort_keys=True))
    assert game_with(reordered).position() == game_with(SHALLOW).position()


def test_the_last_of_fewer_decks_holds_the_treasures():
    game = variant(SHALLOW, {"energy": 7, "levels": {"drill": 5}}, decks={"III": ["cannon"]})
    refused(game, "mine IV", "use I, II, III$")
    refused(game, "mine II", "needs Hull 4")
    assert play(game, "mine III", "upgrade cannon").result.reason == "laser-cannon"
    assert purse(game) == (14, 0)


def test_the_exchange_has_its_own_fees_rates_and_steps():
    assert purse(play(variant(SHALLOW), "scan I", "open-exchange energy")) == (20, 1)
    game = play(variant(SHALLOW), "open-exchange money", "buy-energy", "buy-energy")
    assert purse(game) == (20 - 2 - 1 - 5, 4 + 3 + 2)


def test_a_card_may_give_several_things_and_come_from_any_deck():
    game = play(variant(SHALLOW, {"hand": ["fuel II"]}), "use fuel")
    assert (purse(game), game.position()["rebate"]) == ((21, 6), 1)


def test_the_discards_go_back_when_only_a_weak_hull_keeps_everybody_from_a_card():
    gone = ["tin"] * 14 + ["moon-rock"] * 4 + ["fuel", "gas"] * 3
    assert len(deck(variant(SHALLOW, {"levels": {"drill": 3}}, discards=gone), "I")) == 24
    assert deck(variant(SHALLOW, {"levels": {"drill": 3, "hull": 2}}, discards=gone), "I") == []


def test_the_errata_option_wins_over_the_price_and_the_grant():
    changes = {"tracks": {"company": {"price": 1}}, "treasures": {"motherload_grant": 20}}
    digger = {"energy": 5, "levels": {"drill": 4, "hull": 3}}
    for errata, money in (True, 8 - 1 + 20), (False, 8 - 5):
        game = variant(changes, digger, decks={"IV": ["motherload"]}, options={"errata": errata})
        assert purse(play(game, "upgrade company", "mine IV")) == (money, 0)


def test_the_components_say_how_much_energy_is_kept():
    game = variant({"kept_energy": 7}, {"energy": 9}, options={"unspent_energy": "kept"})
    assert purse(play(game, "end")) == (8, 7)


@pytest.mark.parametrize(("starter", "money"), [(1, [8, 9, 12]), (2, [12, 8, 9]), (3, [9, 12, 8])])
def test_the_bonus_goes_by_turn_order_and_not_by_seat(starter, money):
    file = game_with({"order_bonus": [0, 1, 4, 6]}, 3).to_json() | {"luck": {"starter": starter}}
    assert [player(Game.from_json(file), number)["money"] for number in (1, 2, 3)] == money


def test_the_bonus_and_a_head_start_add_up_as_far_as_the_cap():
    file = game_with({"order_bonus": [1, 5, 0, 0]}).to_json()
    game = Game.from_json(file | {"head_start": [2, 2], "luck": {"starter": 1}})
    assert [player(game, number)["money"] for number in (1, 2)] == [11, 14]


def test_a_head_start_stops_at_the_cap():
    file = game_with({"starting_money": 12}).to_json() | {"head_start": [1, 6]}
    assert [player(Game.from_json(file), number)["money"] for number in (1, 2)] == [13, 14]


@pytest.mark.parametrize(
    ("first", "fields", "cause"),
    [
        ({"money": 26}, {}, "the limit is 25"),
        ({"levels": {"hull": 3}}, {}, "levels 1 to 2"),
        ({"levels": {"manual1": 1}}, {}, 'no deck has "manual"'),
        ({"treasure": "statue"}, {}, 'no deck has "statue"'),
        ({"seen": {"IV": []}}, {}, '"iv" is unknown'),
        ({}, {"rate": 3}, "rates are 1 to 2"),
        ({}, {"counter": 5}, "0 to 4"),
    ],
)
def test_the_limits_of_a_position_follow_the_components(first, fields, cause):
    with pytest.raises(GameFileError, match=cause):
        variant(SHALLOW, first, **fields)


def test_clues_too_tangled_for_the_odds_are_refused():
    places = [[place for place in range(1, 25) if place >> bit & 1] for bit in range(5)]
    clues = [{"card": "iron", "places": each} for each in places]
    with pytest.raises(GameFileError, match="too many ways"):
        variant(with_deck(0, cards={"iron": 24}), {"clues": clues})


@pytest.mark.parametrize("components", [SHALLOW, LARGEST])
def test_the_made_variants_play_to_an_end(components):
    play_through(game_with(components, 4))


def well_formed_moves(components):
    kinds, decks = len(components.kind_words.names), components.deck_count
    firsts = {
        **dict.fromkeys([Verb.MINE, Verb.SCAN], decks),
        **dict.fromkeys([Verb.SELL, Verb.USE, Verb.PLAY, Verb.DISCARD], kinds),
        Verb.ORDER: len(ORDERS),
        Verb.UPGRADE: len(Track),
        Verb.OPEN_EXCHANGE: len(Fee),
    }
    return [
        pack(verb, first, second, 0)
        for verb in Verb
        for first in range(firsts.get(verb, 1))
        for second in range(decks if verb == Verb.DISCARD else 1)
    ]


@pytest.mark.parametrize("components", [{}, SHALLOW, LARGEST])
def test_a_move_is_listed_exactly_when_nothing_forbids_it(components):
    game, random = game_with(components, 3, round_limit=20), Random(1)
    moves = well_formed_moves(game.components)
    while game.result is None and len(game.history) < 150:
        position = position_in(game.referee.state(), RULE_FUNCTIONS)
        allowed = [move for move in moves if obstacle_to(position, move) == Obstacle.NONE]
        assert sorted(game.referee.legal_moves()) == sorted(allowed)
        assert game.referee.refusal(random.choice(sorted(set(moves) - set(allowed))))
        game.play(eager_move(game.legal_moves(), random))
