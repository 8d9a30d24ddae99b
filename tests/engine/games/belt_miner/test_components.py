import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from engine import Game, GameFileError
from engine.games.belt_miner.components_reader import PRINTED, most_moves
from engine.games.belt_miner.forecast import Forecast
from engine.games.belt_miner.hexes import hex_name
from tests.engine.games.belt_miner.deals import SUPPLY
from tests.engine.games.belt_miner.extremes import EXTREMES
from tests.engine.games.belt_miner.tables import (
    HEXES,
    RING,
    asteroid,
    cell,
    debris,
    find,
    health,
    offered,
    ore,
    outcome,
    piece,
    piles,
    play,
    refinery,
    refusal,
    ship,
    table,
    token,
    tokens,
    within,
)
from tests.engine.games.belt_miner.variants import CHANGED, EXAMPLE
from tests.engine.playing import random_move
from tests.engine.variants import random_games

ANCHORS = [hex_name(each) for each in PRINTED.anchors]


def new(components, players=2, **more):
    return Game.new("belt-miner", players, components=components, **more)


def without(*hexes):
    return {"board": {"missing": list(hexes)}}


@pytest.mark.parametrize("kind", ["scout", "driller", "hauler"])
@pytest.mark.parametrize("steps", [1, 5])
def test_a_ship_moves_as_far_as_its_range(kind, steps):
    game = table(ship(1, f"{kind}1", "I9"), components={"ships": {kind: {"range": steps}}})
    assert offered(game, f"move {kind}1") == within(steps, "I9") - {"I9"}


@pytest.mark.parametrize(
    ("steps", "starts"), [(1, set()), (2, {"I12"}), (3, {"I12", "J11", "H12"})]
)
def test_a_scout_that_attacks_travels_one_less(steps, starts):
    things = ship(1, "scout1", "I13"), ship(2, "hauler1", "I11")
    game = table(*things, components={"ships": {"scout": {"range": steps}}})
    assert offered(game, "attack scout1") == {f"{start} I11" for start in starts}


def test_a_ship_neither_enters_nor_crosses_a_missing_hex():
    game = table(ship(1, "hauler1", "I10"), components=without("I9"))
    assert offered(game, "move hauler1") == within(2, "I10") - {"I10", "I9", "I8"}
    assert "is off the board" in refusal(game, "move hauler1 I9")


def test_a_token_turns_about_at_a_missing_hex():
    game = play(table(asteroid("I10"), components=EXAMPLE, drift=["green"]), "end", "end")
    assert tokens(game) == [asteroid("I11", "S")]


def test_a_missing_hex_is_neither_a_dock_nor_a_token_beside_a_site():
    game = table(components=without("K2", "K4"), ore=[9, 0])
    assert offered(game, "build scout") == {"J1", "J2", "L1"}
    assert offered(game, "build refinery") & {"K3", "K4"} == {"K3"}


def test_a_position_has_nothing_on_a_missing_hex():
    with pytest.raises(GameFileError, match=r"^position\.ships\[0\]: .* is off the board"):
        table(ship(1, "scout1", "I9"), components=EXAMPLE)


@pytest.mark.parametrize(("lost", "dealt"), [(3, 32), (4, 32), (6, 30), (17, 19)])
def test_a_missing_anchor_is_dropped_and_tokens_without_one_stay_in_the_box(lost, dealt):
    game = new(without(*ANCHORS[:lost]))
    entries = game.position()["tokens"]
    assert len({entry["at"] for entry in entries} & set(ANCHORS[lost:])) == len(entries) == dealt
    assert Counter(entry["kind"] for entry in entries) <= Counter(SUPPLY)
    assert Game.from_json(game.to_json() | {"seed": 9}).position() == game.position()


def test_the_deal_has_the_mix_of_tokens_on_the_given_anchors():
    mix = dict.fromkeys(SUPPLY, 0) | {"big-asteroid": 2, "planet": 1}
    game = new({"tokens": mix, "board": {"anchors": ["i9", "A9", "Q 9"]}, "ore_cards": [6, 2]})
    entries = game.position()["tokens"]
    assert sorted(entry["kind"] for entry in entries) == ["big-asteroid"] * 2 + ["planet"]
    assert [entry["at"] for entry in entries] == ["A9", "I9", "Q9"]
    assert game.position()["deck"] == [2, 6]


def test_a_player_sets_up_in_the_given_quadrant():
    game = new({"board": {"quadrants": [["I9", "I8"], [], [], ["A9", "A10"], [], []]}})
    assert offered(game, "place refinery") == {"I9", "I8"}


def test_a_quadrant_needs_room_only_if_somebody_plays_there():
    board = {"board": {"quadrants": [["I9", "I8"], [], [], ["A9", "A10"], [], []]}}
    with pytest.raises(GameFileError, match=r"^components\.board: quadrant 3 has no room"):
        new(board, 3)


def test_a_quadrant_that_a_neighbour_could_fill_has_no_room():
    """A refinery on a spare anchor, J7, would put its ships on I8."""
    quadrants = [["J7", "L4", "L5"], [], [], ["I8"], [], []]
    with pytest.raises(GameFileError, match=r"^components\.board: quadrant 4 has no room"):
        new({"board": {"quadrants": quadrants}})


def test_prices_and_supplies_follow_the_components():
    game = table(ship(1, "driller1", "I9", disabled=True), components=CHANGED | {"board": {}})
    assert piles(game) == [5, 5]
    play(game, "build hauler K2", "repair driller1")
    assert (piles(game), health(game, 1)) == ([0, 5], 9)
    scouts = [ship(1, f"scout{number}", "I9") for number in (1, 2, 3)]
    game = table(*scouts, components=CHANGED | {"board": {}}, ore=[15, 0])
    assert "supply" in refusal(game, "build scout K2")
    assert "supply" in refusal(game, "build refinery K4")
    assert "numbered 1 to 3" in refusal(game, "move scout4 I8")


def test_as_many_ships_move_as_the_components_allow():
    ships = ship(1, "scout1", "I9"), ship(1, "scout2", "I9")
    game = play(table(*ships, components={"moves_per_turn": 1}), "move scout1 I8")
    assert game.view(0).moves_left == 0
    assert "1 ship has already moved" in refusal(game, "move scout2 I8")


def test_the_odds_and_the_fight_follow_the_defenders_strength():
    things = ship(1, "scout1", "I9"), ship(2, "hauler1", "I8")
    game = table(*things, components={"ships": {"hauler": {"strength": 1}}}, dice=[4, 3])
    odds = {each.odds[0].chance for each in game.referee.choices() if each.odds}
    assert odds == {Fraction(10, 36)}
    assert find(play(game, "attack scout1 I9 I8"), 2, "hauler1") == {"at": "I8"}


def test_damage_follows_the_components():
    things = refinery(2, "I9"), ship(1, "scout1", "I8"), asteroid("I10"), debris("J9", "NW")
    game = table(*things, components=CHANGED | {"board": {}}, dice=[6, 1], drift=["green"])
    assert health(play(game, "attack scout1 I8 I9"), 2) == 9 - 2
    assert health(play(game, "end", "end"), 2) == 9 - 2 - 4 - 2


def test_the_hazards_and_their_forecast_follow_the_components():
    things = token("black-hole", "I8"), token("white-dwarf", "I12"), ship(1, "hauler1", "I9")
    game = table(*things, components={"hazards": {"black-hole": 2, "white-dwarf": 4}}, dice=[2])
    forecast = Forecast(game.view(0), piece(1, "hauler1"))
    assert forecast.danger(cell("I9")).black_hole == Fraction(5, 6)
    assert forecast.danger(cell("I11")).white_dwarf == Fraction(1, 2)
    assert find(play(game, "end"), 1, "hauler1") is None


def test_the_forecast_knows_the_missing_hexes_and_the_scouts_range():
    things = asteroid("I10"), ship(1, "hauler1", "I11"), ship(2, "scout1", "I14")
    printed, changed = (
        Forecast(table(*things, components=each).view(0), piece(1, "hauler1")).danger(cell("I11"))
        for each in ({}, EXAMPLE)
    )
    assert (printed.drift, printed.raid.raiders) == (0, (piece(2, "scout1"),))
    assert (changed.drift, changed.raid.raiders) == (Fraction(1, 3), ())


def test_the_goal_follows_the_components():
    things = ship(1, "hauler1", "K2"), ore("K2", 3)
    game = table(*things, components={"goal": {"solo": [5] * 5}})
    assert outcome(play(game, "move hauler1 K2")) == ("ore-goal", [1])


def test_a_given_option_wins_over_a_component_even_at_its_default():
    options = {"hauler_cost": 1, "refinery_health": 6, "refinery_defence": 2, "ore_goal": 7}
    things = refinery(2, "I9"), ship(1, "scout1", "I8")
    for given, numbers in [({}, (3, 9, -3, 20)), (options, (1, 6, -2, 7))]:
        game = table(*things, components=CHANGED | {"board": {}}, options=given)
        view = game.view(0)
        edge = next(each.odds[0].edge for each in game.referee.choices() if each.odds)
        price = view.prices[piece(1, "hauler1").kind].cost
        assert (price, view.full_health, edge, view.ore_goal) == numbers


def test_rich_ore_adds_to_the_given_cards():
    game = new({"ore_cards": [6] * 14}, options={"ore_deck": "rich"})
    assert game.position()["deck"] == [7] * 14


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ships": {"scout": {"range": 0}}}, "components.ships.scout.range: "),
        ({"ships": {"hauler": {"range": 9}}}, "components.ships.hauler.range: "),
        ({"ships": {"scout": {"range": 7}}}, "components.ships: a player could have more than"),
        ({"ships": {"cruiser": {}}}, "components.ships: "),
        ({"tokens": {"debris": 29}}, "components.tokens: that makes 49 tokens"),
        ({"tokens": dict.fromkeys(SUPPLY, 0)}, "components.tokens: there must be an asteroid"),
        ({"ore_cards": [1] * 13}, "components.ore_cards: there must be a card for each of the 14"),
        ({"ore_cards": [7] * 14}, "components.ore_cards[0]: "),
        (
            {"starting_ore": 12},
            "components.starting_ore: a player would start with the ore that wins",
        ),
        (without("I9", "A1"), 'components.board.missing[1]: "a1" is not the name of a hex'),
        (without("I9", "i9"), 'components.board.missing: "I9" is given twice'),
        (without(*RING), 'components.board.missing: "I9" is cut off'),
        (without(*HEXES), "components.board.missing: no hex is left"),
        ({"board": {"anchors": ANCHORS[:18]}}, "components.board: too few anchors"),
        ({"board": {"quadrants": [["I9"]] * 6}}, "components.board.quadrants[1]: I9 is already"),
    ],
)
def test_impossible_components_are_refused_by_their_field(changes, message):
    with pytest.raises(GameFileError, match=f"^{re.escape(message)}"):
        new(changes)


@pytest.mark.parametrize("name", ["most moves", "longest ranges"])
def test_no_position_has_more_moves_than_the_reader_allows_for(name):
    game = Game.from_json(EXTREMES[name])
    assert 1000 < len(game.referee.legal_moves()) <= most_moves(game.components)


@pytest.mark.parametrize(("kind", "steps"), [("scout", 6), ("driller", 8), ("hauler", 8)])
def test_one_range_alone_can_be_as_long_as_the_manual_says(kind, steps):
    game = table(ship(1, f"{kind}1", "I9"), components={"ships": {kind: {"range": steps}}})
    assert f"I{9 - steps}" in offered(game, f"move {kind}1")


def test_no_random_variant_has_more_moves_than_the_reader_allows_for():
    for game in random_games("belt-miner", 12):
        random, most = Random(0), most_moves(game.components)
        while game.result is None and len(game.history) < 60:
            assert len(game.referee.legal_moves()) <= most
            game.play(random_move(game, random))
