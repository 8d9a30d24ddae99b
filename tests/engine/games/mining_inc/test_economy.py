"""Selling, cards with effects, upgrades and the exchange."""

import pytest

from tests.engine.games.mining_inc.tables import discards, play, player, purse, refused, table


@pytest.mark.parametrize(
    ("hand", "trading", "money"),
    [
        (["copper"], 1, 1),
        (["iron I", "iron II"], 1, 4),
        (["silver"], 2, 3),
        (["gold"], 3, 6),
        (["platinum"], 4, 9),
        (["artefact"], 1, 1),
        (["artefact", "artefact"], 1, 8),
        (["artefact", "artefact"], 4, 12),
    ],
)
def test_a_sale_takes_one_energy_and_every_card_of_the_kind(hand, trading, money):
    game = table({"money": 0, "hand": hand, "levels": {"trading": trading}})
    game.play(f"sell {hand[0].split()[0]}")
    assert (purse(game), player(game)["hand"], len(discards(game))) == ((money, 1), [], len(hand))


@pytest.mark.parametrize(("trading", "energies"), [(1, [2, 1, 0]), (2, [2, 2, 1])])
def test_a_better_trading_house_takes_a_second_kind_in_the_same_sale(trading, energies):
    game = table({"energy": 3, "hand": ["copper", "iron", "gold"], "levels": {"trading": trading}})
    left = [purse(play(game, f"sell {kind}"))[1] for kind in ("copper", "iron", "gold")]
    assert left == energies


def test_any_other_action_closes_the_sale():
    game = table({"hand": ["copper", "iron"], "levels": {"trading": 2}})
    refused(play(game, "sell copper", "scan I"), "sell iron", "takes 1 energy")


def test_only_goods_are_sold():
    refused(table({"hand": ["fuel"]}), "sell fuel", "only metals and artefacts")


@pytest.mark.parametrize(
    ("kind", "after"),
    [("civilisation", (10, 0)), ("fuel", (8, 3)), ("blueprint", (10, 0)), ("manual", (11, 0))],
)
def test_discarding_for_an_effect_is_free(kind, after):
    game = play(table({"energy": 0, "hand": [kind]}), f"use {kind}")
    assert (purse(game), len(discards(game))) == (after, 1)


def test_oil_makes_energy_as_cheap_as_it_gets():
    position = play(table({"hand": ["oil"]}), "use oil").position()
    assert (position["rate"], position["counter"]) == (1, 0)


def test_an_upgraded_blueprint_makes_the_first_scan_of_each_turn_free():
    game = play(table({"hand": ["blueprint"]}), "play blueprint", "upgrade blueprint")
    assert purse(game) == (7, 1)
    assert [purse(play(game, "scan I"))[1] for _ in range(2)] == [1, 0]
    assert purse(play(game, "end", "end", "scan II")) == (7, 2)


def test_each_manual_pays_a_dollar_for_each_of_its_upgrades():
    game = table({"money": 14, "energy": 4, "hand": ["manual", "manual"]})
    play(game, "play manual", "play manual", *["upgrade manual1"] * 3)
    refused(game, "upgrade manual1", "fully upgraded")
    assert purse(play(game, "upgrade manual2", "end", "end")) == (2 + 4, 2)


@pytest.mark.parametrize(
    ("track", "price", "top"),
    [
        ("company", 4, 4), ("drill", 3, 4), ("scanner", 1, 4), ("cargo", 2, 3),
        ("trading", 4, 4), ("hull", 2, 3), ("energy", 5, 4),
    ],
)  # fmt: skip
def test_an_upgrade_takes_one_energy_and_the_price_of_its_track(track, price, top):
    game = play(table(), f"upgrade {track}")
    assert (purse(game), player(game)["levels"][track]) == ((8 - price, 1), 2)
    refused(table({"money": price - 1}), f"upgrade {track}", f"costs \\${price}")
    refused(table({"levels": {track: top}}), f"upgrade {track}", "fully upgraded")


def test_as_first_printed_the_company_costs_five():
    assert purse(play(table(options={"errata": False}), "upgrade company")) == (3, 1)


def test_discounts_add_up_stop_at_nothing_and_leave_the_energy():
    game = table({"energy": 3, "hand": ["scrap"], "levels": {"company": 2, "manual1": 1}})
    assert purse(play(game, "use scrap", "upgrade energy")) == (7, 2)
    assert purse(play(game, "upgrade manual1")) == (5, 1)
    assert purse(play(table({"levels": {"company": 4}}), "upgrade scanner")) == (8, 1)


def test_an_unused_rebate_ends_with_the_turn():
    game = play(table({"hand": ["scrap"]}), "use scrap", "end", "upgrade drill")
    assert purse(game, 2) == (5, 1)


@pytest.mark.parametrize(("fee", "after"), [("money", (7, 2)), ("energy", (8, 1))])
def test_the_exchange_opens_for_one_turn_for_a_dollar_or_an_energy(fee, after):
    game = table()
    refused(game, "buy-energy", "opened first")
    assert purse(play(game, f"open-exchange {fee}")) == after
    refused(play(game, "end"), "buy-energy", "opened first")


@pytest.mark.parametrize(
    ("before", "move", "after", "markers"),
    [
        ((3, 1), "buy-energy", (6, 3), (3, 2)),
        ((3, 2), "buy-energy", (6, 3), (4, 0)),
        ((5, 2), "buy-energy", (4, 3), (5, 2)),
        ((1, 0), "buy-energy", (7, 4), (1, 1)),
        ((4, 0), "sell-energy", (11, 1), (3, 2)),
        ((2, 1), "sell-energy", (9, 1), (2, 0)),
        ((1, 0), "sell-energy", (9, 0), (1, 0)),
    ],
)
def test_a_trade_is_paid_and_then_moves_the_markers(before, move, after, markers):
    game = play(table(exchange="open", rate=before[0], counter=before[1]), move)
    assert (purse(game), (game.position()["rate"], game.position()["counter"])) == (after, markers)


def test_nobody_can_pump_money_by_buying_and_selling_in_one_turn():
    bought = play(table(), "open-exchange money", "buy-energy", "buy-energy")
    refused(bought, "sell-energy", "not both")
    refused(play(table(), "open-exchange money", "sell-energy"), "buy-energy", "not both")
