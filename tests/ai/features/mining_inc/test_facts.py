"""The sums and odds behind Mining Inc's facts agree with the rules."""

import pytest

from ai.features.mining_inc.facts import QUARTERS
from ai.features.mining_inc.luck import luck_count, shuffle_unseen
from ai.features.mining_inc.means import spare
from ai.features.mining_inc.race import Race, chance_within, reckon, win_chance
from ai.features.mining_inc.sight import Sight, take_sight, treasure_number
from ai.features.mining_inc.standing import lead_at_limit
from engine.core.standard_position import position_in
from engine.games.mining_inc.kinds import Kind
from engine.games.mining_inc.knowledge import hash_view
from engine.games.mining_inc.model import card_at, kind_of
from engine.games.mining_inc.odds import top_odds
from engine.games.mining_inc.rule_functions import RULE_FUNCTIONS
from tests.engine.games.mining_inc.tables import READY, play, purse, table

RAISING = ("sell", "use", "open-exchange", "buy-energy", "sell-energy")


def position_of(game):
    return position_in(game.referee.state(), RULE_FUNCTIONS)


def surveyed(game):
    """The position, and the sight and the race of its first seat."""
    position, sight, race = position_of(game), Sight(), Race()
    take_sight(sight, position, 0)
    reckon(race, position, sight, 0)
    return position, sight, race


def most_money(game, energy):
    """That selling, using and trading can leave beside so much energy, by trying every way."""
    found, waiting, tried = [], [game.referee.state()], set()
    while waiting:
        state = waiting.pop()
        own = position_in(state, RULE_FUNCTIONS).players[0]
        if own.energy >= energy:
            found.append(own.money)
        for move in state.legal_moves():
            if game.referee.spell(move).startswith(RAISING):
                after = state.copy()
                after.play(move)
                if after.memory() not in tried:
                    tried.add(after.memory())
                    waiting.append(after)
    return max(found)


@pytest.mark.parametrize(
    ("means", "rate"),
    [
        ({"energy": 3}, 4),
        ({"energy": 5}, 1),
        ({"energy": 2, "hand": ["copper", "gold", "silver"]}, 3),
        ({"energy": 1, "hand": ["artefact", "artefact", "gold"], "levels": {"trading": 3}}, 2),
        ({"energy": 0, "hand": ["fuel", "civilisation"]}, 5),
    ],
)
def test_the_spare_money_is_the_most_that_the_turn_can_raise(means, rate):
    game = table({"treasure": "motherload", "money": 2} | means, rate=rate)
    position, _sight, race = surveyed(game)
    assert spare(race.means, position, race.bills[race.nearest], 0) == most_money(game, 0) - 30


@pytest.mark.parametrize(("hand", "rate"), [([], 3), (["oil"], 5), (["gold"], 2)])
def test_the_spare_money_counts_the_price_of_the_energy_that_is_lacking(hand, rate):
    game = table({"money": 8, "energy": 1, "hand": hand, "levels": READY}, rate=rate)
    position, _sight, race = surveyed(game)
    assert spare(race.means, position, race.dig, 0) == most_money(game, 4)


def test_the_bill_of_a_cannon_is_what_digging_it_up_and_completing_it_take():
    digger = {"money": 14, "energy": 30, "levels": {"company": 2, "drill": 2}}
    game = table(digger, decks={"IV": ["cannon"]})
    bill = surveyed(game)[2].bills[treasure_number(Kind.CANNON)]
    play(game, *["upgrade drill", "upgrade hull"] * 2, "mine IV", *["upgrade cannon"] * 3)
    assert game.result.winners == (0,)
    assert purse(game) == (14 - bill.money, 30 - bill.energy)


def test_the_bill_of_the_machine_buys_the_company_first():
    levels = READY | {"company": 2, "scanner": 4, "cargo": 2, "trading": 3, "energy": 3}
    game = table({"treasure": "machine", "money": 14, "energy": 9, "levels": levels})
    bill = surveyed(game)[2].bills[treasure_number(Kind.MACHINE)]
    tracks = ["company", "company", "cargo", "trading", "energy"]
    play(game, *(f"upgrade {track}" for track in tracks))
    assert game.result.winners == (0,)
    assert purse(game) == (14 - bill.money, 9 - bill.energy)


def test_the_bill_of_the_statue_is_sure_only_once_its_iron_has_been_seen():
    owner = {"treasure": "statue", "energy": 4, "hand": ["iron"], "levels": {"scanner": 3}}
    game = table(owner, decks={"I": ["iron", "copper", "iron"]})
    position, sight, race = surveyed(game)
    assert win_chance(race, position, sight, 0) == 0
    position, sight, race = surveyed(play(game, "scan I", "order 132"))
    assert race.bills[race.nearest].energy == 2
    assert win_chance(race, position, sight, 0) == QUARTERS


@pytest.mark.parametrize(
    "moves",
    [
        [],
        ["end", "mine I", "mine I", "end"],
        ["scan I", "order 123", "end", "scan I", "order 21", "end"],
    ],
)
def test_the_odds_of_a_top_card_are_nearly_the_exact_ones(moves):
    game = table({"levels": {"scanner": 3}}, {"levels": {"scanner": 2}}, decks={"I": ["fuel"]})
    position, sight, _race = surveyed(play(game, *moves))
    faces = range(position.components.decks[0].end_face)
    odds = {kind_of(position, face): sight.odds[face] / sight.decks[0].total for face in faces}
    exact = dict.fromkeys(odds, 0) | dict(top_odds(position, 0, 0))
    assert odds == pytest.approx({kind: float(each) for kind, each in exact.items()}, abs=0.01)


def test_a_rivals_scan_leaves_even_odds_between_the_treasures_that_were_seen():
    def quarters(kind):
        sight = surveyed(game)[1]
        return [chance_within(sight, 1 << treasure_number(kind), cards) for cards in (1, 2, 3, 4)]

    scanner = {"levels": {"scanner": 2}}
    game = table(scanner, scanner, decks={"IV": ["cannon", "statue"]})
    assert quarters(Kind.CANNON) == [1, 2, 3, 4]
    play(game, "scan IV", "order 21", "end")
    assert quarters(Kind.CANNON) == [0, 4, 4, 4]
    play(game, "scan IV", "order 21", "end")
    assert quarters(Kind.CANNON) == [2, 4, 4, 4]
    assert quarters(Kind.MACHINE) == [0, 0, 2, 4]


def test_a_player_who_has_resigned_is_no_rival_at_the_round_limit():
    rich = {"treasure": "cannon", "levels": READY}
    assert lead_at_limit(position_of(table({"money": 9}, rich, {})), 0) == -3
    assert lead_at_limit(position_of(table({"money": 9}, rich | {"out": True}, {})), 0) == 1


def test_luck_is_used_by_a_card_that_nobody_had_seen_and_by_a_shuffle():
    def is_lucky(move):
        before = luck_count(position_of(game))
        return luck_count(position_of(play(game, move))) != before

    game = table({"treasure": "statue", "energy": 9}, decks={"I": ["copper", "copper"]})
    moves = ["scan I", "scan I", "mine I", "mine I", "sell copper", "recall-iron", "end"]
    assert [is_lucky(move) for move in moves] == [True, False, False, True, False, True, False]


def test_redrawn_luck_moves_only_the_cards_that_nobody_has_seen():
    game = play(table({}, {"levels": {"scanner": 2}}), "scan IV", "end", "scan I", "order 21")
    start, thirds = position_of(game), set()
    for seed in range(10):
        position = position_of(game)
        shuffle_unseen(position, seed)
        assert sorted(position.piles) == sorted(start.piles)
        assert all(hash_view(position, seat) == hash_view(start, seat) for seat in (0, 1))
        thirds.add(card_at(position, 0, 2))
    assert len(thirds) > 2
