from math import comb

import pytest

from engine import Game, GameFileError
from engine.core.notation import word
from engine.core.referee import Result
from engine.games.time_miners import components as limits
from engine.games.time_miners.model import AMOUNT_LIMIT, MAX_HAND, MAX_PLAYERS
from engine.games.time_miners.referee import GAME_TYPE
from engine.kernel.move_list import MAX_MOVES
from tests.engine.builds import ROOT
from tests.engine.games.time_miners.tables import assert_refused, fleet, legal, play, stock
from tests.engine.games.time_miners.variants import LARGEST, PRINTED, SMALL, changed, orbits


def variant(components, players=2, **position):
    head = {"format": 1, "game": "time-miners", "players": players}
    return Game.from_json(head | {"components": components, "position": position})


def ships(*fleets):
    return [{"owner": seat, "id": name, "at": at} for seat, (name, at) in enumerate(fleets, 1)]


def test_a_variant_sets_the_start_and_the_deck():
    position = Game.new("time-miners", 2, components=SMALL).position()
    assert (position["time"], len(position["deck"])) == ([3, 3], 6 * 3 - 2 * 3)
    assert {ship["id"] for ship in position["ships"]} == {"probe1"}
    assert "".join(at[0] for at in position["planetoids"].values()) == "ABB"


def test_ships_fly_on_the_variants_map_by_its_movement():
    game = variant(SMALL, planetoids={"cinder": "A3", "midas": "B0", "far-shade": "B1"})
    assert legal(game, "move probe1") == {"A0", "A1", "A2", "A3", "A4", "B5"}


def test_two_variants_are_played_side_by_side():
    slow, printed = variant(changed("ships", 0, movement=1)), variant({})
    counts = [len(game.referee.state().legal_moves()) for game in (slow, printed)]
    assert counts == [len(slow.legal_moves()), len(printed.legal_moves())]
    assert counts[0] < counts[1]


@pytest.mark.parametrize(
    ("price", "payments"),
    [
        (1, {"iron", "carbon"}),
        (2, {"iron iron", "iron carbon", "carbon carbon"}),
        (3, {"iron iron carbon", "iron carbon carbon"}),
    ],
)
def test_a_solar_ship_takes_as_many_resources_as_its_price(price, payments):
    game = variant({"solar_price": price}, stock=[{"iron": 2, "carbon": 2}, {}])
    assert legal(game, "build-solar Star") == payments
    assert_refused(game, "build-solar Star" + " iron" * (price + 1), f'Star{" iron" * price}"')
    game.play("BUILD-SOLAR star " + " ".join(["carbon", "iron", "carbon"][:price]))
    assert (sum(stock(game).values()), len(fleet(game, 1))) == (4 - price, 2)


def test_a_variant_sets_the_points_that_win_and_the_last_round():
    won = variant({"points_to_win": 1}, goals=[["time"], []], time=[4, 0])
    assert play(won, "end").result == Result("goals", (0,))
    assert play(variant({"last_round": 1}), "end", "end").result.reason == "round-limit"


def test_an_armed_first_ship_cannot_attack_while_it_is_immune():
    pair = ships(("probe1", "Star"), ("barge1", "Star"))
    assert "attack Star seat2" in variant(SMALL, ships=pair).legal_moves()
    pair[0]["immune"] = True
    assert_refused(variant(SMALL, ships=pair), "attack Star seat2", "immune")


def test_the_largest_stock_does_not_outweigh_strength_at_the_round_limit():
    rich = [dict.fromkeys(LARGEST["elements"], AMOUNT_LIMIT), {}]
    weak = LARGEST["ships"][1] | {"strength": 1}
    components = LARGEST | {"ships": [LARGEST["ships"][0], weak, *LARGEST["ships"][2:]]}
    pair = ships(("a-class1", "A0"), ("b-class1", "A1"))
    assert variant(components, ships=pair, stock=rich, round=200, stage="over").result.winners == (
        1,
    )


def test_a_new_id_gets_a_readable_name_unless_the_file_gives_one():
    planetoids = GAME_TYPE.components(variant(SMALL).record().components).vocabulary.planetoids
    assert [planetoids.title(n) for n in range(3)] == ["Cinder", "<b>Midas", "Far Shade"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"round": 26}, "position.round: the last round is 25"),
        ({"ships": ships(("probe6", "A0"))}, r'position.ships\[0\]: "probe6" is unknown'),
        ({"ships": ships(("probe1", "C0"))}, r'position.ships\[0\]: "c0" is unknown'),
        ({"stock": [{"carbon": 1}, {}]}, '"carbon" is unknown'),
        ({"deck": ["rim"] * 4}, "only 3 cards"),
        ({"scored": [[each["id"] for each in SMALL["goals"]], []]}, "scored more than 5"),
    ],
)
def test_the_limits_of_a_position_follow_the_components(fields, cause):
    with pytest.raises(GameFileError, match=cause):
        variant(SMALL, **fields)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"shps": []}, "components: .*unknown field"),
        ({"solar_price": 4}, "components.solar_price: Expected `int` <= 3"),
        ({"points_to_win": 10}, "components.goals: it takes 13 goals"),
        ({"goal_copies": 6}, "components.goal_copies: the most cards .* is 60"),
        ({"elements": ["iron", "iron"]}, "components.elements: .* twice"),
        ({"orbits": orbits(4, 8, 12, 16, 4)}, 'components.vortices: "E0" is cut off'),
        ({"orbits": orbits(4, 12, 24, 24)}, "components.orbits: the most points .* is 63"),
        ({"elements": [{"id": "a", "symbol": "Gold"}]}, r"components.elements\[0\].symbol: use"),
        (changed("orbits", 1, id="a"), "components.orbits: .* twice"),
        ({"vortices": [["Star", "A9"]]}, r'components.vortices\[0\]: "a9" is unknown'),
        ({"vortices": [["A1", "A0"]]}, r"components.vortices\[0\]: .* joined already"),
        ({"vortices": [["Star", "Star"]]}, r"components.vortices\[0\]: .* to itself"),
        (changed("planetoids", 0, orbit="Z"), r'components.planetoids\[0\].orbit: "z" is unknown'),
        (changed("planetoids", 1, id="soot"), "components.planetoids: .* twice"),
        (changed("planetoids", 1, name="Soot"), "components.planetoids: .* twice"),
        (changed("planetoids", 1, name="a\nb"), r"components.planetoids\[1\].name: a name must be"),
        (
            {"planetoids": [each | {"orbit": "A"} for each in PRINTED["planetoids"]]},
            r"components.planetoids\[3\].orbit: the orbit would have no empty",
        ),
        (
            changed("planetoids", 7, element="iron"),
            r"components.ships\[4\].cost.uranium: no planetoid",
        ),
        (
            changed("ships", 1, id="solar1"),
            r"components.ships\[1\].id: the id cannot end in a digit",
        ),
        (changed("ships", 0, supply=0), r"components.ships\[0\].supply: Expected `int` >="),
        (changed("ships", 0, supply=13), "components.ships: the ships' supplies may come to 20"),
        (changed("ships", 0, mines=False), r"components.ships\[0\].mines: the first type of"),
        (changed("ships", 0, cost={"iron": 1}), r"components.ships\[0\].cost: .* set solar_price"),
        (changed("ships", 3, cost={}), r"components.ships\[3\].cost: .* from 1 to 10"),
        (changed("ships", 3, cost={"iron": -1}), r"components.ships\[3\].cost.iron: Expected"),
        (changed("ships", 3, cost={"gold": 1}), r'components.ships\[3\].cost: "gold" is unknown'),
        (changed("goals", 0, measure="luck"), r'components.goals\[0\].measure: "luck" is unknown'),
        (changed("goals", 0, of="iron"), r"components.goals\[0\].of: this measure needs no"),
        (changed("goals", 9, of="iron"), r'components.goals\[9\].of: "iron" is unknown'),
        (changed("goals", 6, amount=2), r"components.goals\[6\].amount: .* beyond 1"),
        (SMALL | {"goal_copies": 1}, "components.goal_copies: the hands take 9 cards"),
    ],
)
def test_impossible_components_are_refused_with_the_field_and_the_cause(changes, cause):
    with pytest.raises(GameFileError, match=f"^{cause}"):
        variant(changes, players=3)


def test_the_limits_keep_every_decision_within_the_list_of_moves():
    for_a_ship = (limits.MAX_POINTS - 1) + 3 + (MAX_PLAYERS - 1)
    payments = comb(limits.MAX_ELEMENTS + limits.MAX_SOLAR_PRICE - 1, limits.MAX_SOLAR_PRICE)
    builds = limits.MAX_PLANETOIDS * (payments + limits.MAX_KINDS - 1)
    assert limits.MAX_BERTHS * for_a_ship + builds + MAX_HAND + 1 <= MAX_MOVES


def test_the_manual_describes_every_measure():
    page = (ROOT / "docs" / "time-miners.md").read_text("utf-8")
    assert [each for each in map(word, limits.Measure) if f"`{each}`" not in page] == []
