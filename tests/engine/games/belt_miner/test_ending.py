import pytest

from engine.games.belt_miner.events import DriftRolled, PlayerOut
from tests.engine.games.belt_miner.tables import (
    asteroid,
    debris,
    events,
    find,
    ore,
    outcome,
    play,
    refinery,
    refusal,
    ship,
    table,
    token,
)

TEAMS = {"players": 4, "team_size": 2}
DOCKED = ship(1, "hauler1", "K2", cargo=2)
LAST_ROUND = {"options": {"round_limit": 10}, "round": 10}


@pytest.mark.parametrize(
    ("players", "team_size", "goal", "winners"),
    [
        (2, 1, 12, [1]),
        (3, 1, 11, [1]),
        (4, 1, 10, [1]),
        (5, 1, 9, [1]),
        (6, 1, 8, [1]),
        (4, 2, 8, [1, 3]),
        (6, 2, 6, [1, 4]),
        (6, 3, 6, [1, 3, 5]),
    ],
)
def test_a_side_wins_when_each_member_holds_the_goal(players, team_size, goal, winners):
    piles = [goal if seat in winners else 0 for seat in range(1, players + 1)]
    seats = {"players": players, "team_size": team_size}
    assert outcome(table(ore=piles, **seats)) == ("ore-goal", winners)
    assert outcome(table(ore=[goal - 1, *piles[1:]], **seats)) is None


def test_the_goal_is_an_option():
    assert outcome(table(ore=[2, 3], options={"ore_goal": 3})) == ("ore-goal", [2])
    assert outcome(table(ore=[59, 3], options={"ore_goal": 60})) is None


def test_the_game_ends_with_the_move_that_banks_the_goal():
    game = play(table(DOCKED, ore=[11, 2]), "move hauler1 K2")
    assert (outcome(game), game.to_move, game.legal_moves()) == (("ore-goal", [1]), None, [])
    assert "the game is over" in refusal(game, "end")


def test_a_teammates_surplus_does_not_count_towards_the_goal():
    assert outcome(table(ore=[30, 0, 7, 0], **TEAMS)) is None


def test_a_team_with_a_member_out_cannot_win_by_the_goal():
    assert outcome(table(ore=[8, 0, 8, 0], homeless=[3], **TEAMS)) is None


def test_sides_that_a_file_puts_at_the_goal_share_the_win():
    assert outcome(table(ore=[12, 13])) == ("ore-goal", [1, 2])


def test_losing_a_refinery_does_not_put_a_player_out():
    game = table(ship(2, "hauler1", "I9"), players=3, homeless=[2])
    assert play(game, "end").to_move == 1


def test_losing_every_ship_does_not_put_a_player_out():
    assert play(table(players=3), "end").to_move == 1


def test_a_player_with_no_refinery_and_no_working_ship_is_out_and_their_wrecks_go():
    ships = ship(2, "hauler1", "I9"), ship(2, "driller1", "I5", disabled=True)
    game = table(ship(1, "scout1", "I10"), *ships, players=3, homeless=[2], dice=[6, 1])
    play(game, "attack scout1 I10 I9")
    assert (find(game, 2, "hauler1"), find(game, 2, "driller1")) == (None, None)
    assert events(game, PlayerOut) == [PlayerOut(1)]
    assert play(game, "end").to_move == 2


def test_the_only_side_with_a_refinery_wins_whatever_the_ore_and_ships():
    rival = refinery(2, "I9", health=1), ship(2, "scout1", "I5")
    game = table(ship(1, "scout1", "I10"), *rival, ore=[0, 11], dice=[6, 1])
    assert outcome(play(game, "attack scout1 I10 I9")) == ("last-refinery", [1])


def test_a_team_wins_as_a_whole_members_who_are_out_included():
    assert outcome(table(homeless=[2, 3, 4], **TEAMS)) == ("last-refinery", [1, 3])


def test_if_no_side_has_a_refinery_most_ore_decides():
    ships = ship(1, "scout1", "I9"), ship(2, "scout1", "I5")
    assert outcome(table(*ships, homeless=[1, 2], ore=[1, 4])) == ("last-refinery", [2])


def test_a_side_that_is_out_does_not_share_a_win_on_no_ore():
    game = table(ship(1, "scout1", "I9"), homeless=[1, 2], ore=[0, 9])
    assert outcome(game) == ("last-refinery", [1])


def test_if_everyone_is_out_nobody_wins():
    homes = refinery(1, "I8"), refinery(2, "I10")
    game = table(token("white-dwarf", "I9"), *homes, ship(1, "scout1", "J8"), dice=[6])
    assert outcome(play(game, "end")) == ("last-refinery", [])


def test_the_end_is_checked_after_the_hazards_and_before_the_drift():
    things = token("white-dwarf", "I9"), refinery(2, "I10"), ship(2, "scout1", "J8")
    game = play(table(*things, turn=2, dice=[6]), "end")
    assert (outcome(game), events(game, DriftRolled)) == (("last-refinery", [1]), [])


def test_the_end_is_checked_after_the_drift():
    game = table(refinery(1, "I9", health=3), asteroid("I10"), turn=2, drift=["green"])
    assert outcome(play(game, "end")) == ("last-refinery", [2])


def test_the_belt_is_exhausted_when_the_last_card_is_banked():
    game = table(DOCKED, debris("I9"), spare=False, ore=[2, 5])
    assert outcome(play(game, "move hauler1 K2")) == ("belt-exhausted", [2])


@pytest.mark.parametrize("left", [asteroid("I9"), ore("I9", 1), DOCKED])
def test_the_belt_lasts_while_an_asteroid_loose_ore_or_cargo_is_left(left):
    assert outcome(table(left, spare=False)) is None


def test_equal_sides_share_the_win():
    assert outcome(table(spare=False, players=3, ore=[4, 1, 4])) == ("belt-exhausted", [1, 3])


def test_most_ore_adds_up_the_piles_of_the_members_who_are_in():
    assert outcome(table(spare=False, ore=[3, 5, 3, 0], **TEAMS)) == ("belt-exhausted", [1, 3])
    game = table(spare=False, ore=[3, 5, 3, 0], homeless=[3], **TEAMS)
    assert outcome(game) == ("belt-exhausted", [2, 4])


def test_the_score_is_the_pile_so_spending_lowers_it_and_cargo_does_not_count():
    game = play(table(DOCKED, ore=[4, 3], **LAST_ROUND), "build scout L1", "end", "end")
    assert outcome(game) == ("round-limit", [2])


@pytest.mark.parametrize(("options", "last"), [({}, 60), ({"round_limit": 10}, 10)])
def test_the_game_ends_when_the_last_round_has_been_played(options, last):
    game = play(table(round=last - 1, options=options, ore=[2, 3]), "end", "end", "end")
    assert outcome(game) is None
    assert outcome(play(game, "end")) == ("round-limit", [2])
    assert (game.position()["round"], events(game, DriftRolled)) == (last, [])


@pytest.mark.parametrize(
    ("options", "banked", "last"), [({}, 0, 12), ({}, 5, 17), ({"quiet_limit": 3}, 5, 8)]
)
def test_a_stalemate_comes_so_many_rounds_after_ore_was_last_banked(options, banked, last):
    game = table(round=last - 1, last_banked=banked, options=options, ore=[3, 2])
    assert outcome(play(game, "end", "end", "end")) is None
    assert outcome(play(game, "end")) == ("stalemate", [1])


def test_banking_puts_off_the_stalemate():
    game = play(table(DOCKED, round=12, last_banked=0), "move hauler1 K2", "end", "end")
    assert outcome(game) is None


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"ore": [12, 0], "homeless": [2], "spare": False}, "ore-goal"),
        ({"homeless": [2], "spare": False}, "last-refinery"),
        ({"spare": False}, "belt-exhausted"),
        ({}, "round-limit"),
        ({"round": 60}, "stalemate"),
    ],
)
def test_the_endings_are_checked_on_loading_and_in_their_order(fields, reason):
    assert outcome(table(**{"round": 61, "last_banked": 0, **fields}))[0] == reason
