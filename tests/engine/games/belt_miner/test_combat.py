from itertools import product

import pytest

from engine.games.belt_miner.events import (
    Advanced,
    Damaged,
    DefenceAsked,
    Destroyed,
    Disabled,
    Dropped,
    Fought,
    Scanned,
)
from engine.games.belt_miner.model import Cause
from tests.engine.games.belt_miner.tables import (
    RING,
    asteroid,
    cell,
    debris,
    events,
    find,
    health,
    loose,
    offered,
    piece,
    piles,
    play,
    refinery,
    refusal,
    ship,
    table,
    tokens,
    within,
)

WIN, LOSS = [6, 1], [1, 6]
SCOUT, TARGET = piece(1, "scout1"), cell("I9")
STACK = ship(2, "driller1", "I9"), ship(2, "hauler1", "I9")


def attacked(*things, turn=1, **fields):
    """After a scout has come from I12 to I10 and attacked I9."""
    game = table(ship(turn, "scout1", "I12"), *things, turn=turn, **fields)
    return play(game, "attack scout1 I10 I9")


def test_a_scout_attacks_from_any_hex_of_its_choice_beside_the_target():
    game = table(ship(1, "scout1", "I10"), ship(2, "hauler1", "I9"))
    assert offered(game, "attack scout1") == {f"{at} I9" for at in RING}


def test_an_attack_on_a_stack_is_offered_once():
    game = table(ship(1, "scout1", "I10"), *STACK)
    assert game.legal_moves().count("attack scout1 I10 I9") == 1


def test_an_attacker_travels_at_most_three_hexes():
    game = table(ship(1, "scout1", "M9"), ship(2, "hauler1", "I9"))
    assert offered(game, "attack scout1") == {"J9 I9"}
    game = table(ship(1, "scout1", "I14"), ship(2, "hauler1", "I9"))
    assert "no open route of 3 hexes" in refusal(game, "attack scout1 I10 I9")


def test_an_attacker_goes_only_where_a_scout_may():
    game = table(ship(1, "scout1", "M9"), ship(2, "hauler1", "I9"), debris("J9"))
    assert offered(game, "attack") == set()


@pytest.mark.parametrize("name", ["driller1", "hauler1"])
def test_only_a_scout_attacks(name):
    game = table(ship(1, name, "I10"), ship(2, "hauler1", "I9"))
    assert "only a scout" in refusal(game, f"attack {name} I10 I9")


@pytest.mark.parametrize(
    "target",
    [
        ship(1, "hauler1", "I9"),
        ship(3, "hauler1", "I9"),
        ship(2, "hauler1", "I9", disabled=True),
        refinery(1, "I9"),
        refinery(3, "I9"),
    ],
    ids=["own ship", "teammate's ship", "disabled ship", "own refinery", "teammate's refinery"],
)
def test_a_scout_does_not_attack(target):
    game = table(ship(1, "scout1", "I10"), target, players=4, team_size=2)
    assert "holds no rival" in refusal(game, "attack scout1 I10 I9")


def test_the_attack_is_the_scouts_move():
    game = attacked(ship(2, "driller1", "I9"), dice=LOSS)
    assert offered(game, "move") == offered(game, "attack") == set()


def test_a_scout_that_has_moved_does_not_attack():
    game = play(table(ship(1, "scout1", "I11"), ship(2, "hauler1", "I9")), "move scout1 I10")
    assert "already moved" in refusal(game, "attack scout1 I10 I9")


def test_each_of_three_scouts_may_attack():
    scouts = [ship(1, f"scout{number}", "I10") for number in range(1, 5)]
    game = table(*scouts, refinery(2, "I9"), dice=WIN * 3)
    play(game, *(f"attack scout{number} I10 I9" for number in range(1, 4)))
    assert health(game, 2) == 3
    assert "3 ships have already moved" in refusal(game, "attack scout4 I10 I9")


@pytest.mark.parametrize(
    ("target", "options", "wins"),
    [
        (ship(2, "hauler1", "I9"), {}, 26),
        (ship(2, "scout1", "I9"), {}, 26),
        (ship(2, "driller1", "I9"), {}, 6),
        (ship(2, "driller1", "I9"), {"refinery_defence": 4}, 6),
        (refinery(2, "I9"), {}, 6),
        (refinery(2, "I9"), {"refinery_defence": 4}, 1),
    ],
)
def test_a_scout_wins_so_many_of_the_36_rolls(target, options, wins):
    rolls = product(range(1, 7), repeat=2)
    fights = [events(attacked(target, dice=dice, options=options), Fought)[0] for dice in rolls]
    assert sum(fight.won for fight in fights) == wins


def test_a_tie_fails_and_failure_costs_nothing():
    game = attacked(ship(2, "hauler1", "I9", cargo=2), dice=[3, 5])
    assert events(game)[1:] == [Fought(SCOUT, piece(2, "hauler1"), TARGET, 3, 5, 2, won=False)]
    assert find(game, 1, "scout1") == {"at": "I10"}
    assert find(game, 2, "hauler1") == {"at": "I9", "cargo": 2}
    assert piles(game) == [2, 2]


def test_a_beaten_scout_is_destroyed_and_the_attacker_advances():
    game = attacked(ship(2, "scout1", "I9"), dice=[4, 5])
    assert (find(game, 2, "scout1"), find(game, 1, "scout1")) == (None, {"at": "I9"})
    destroyed = Destroyed(piece(2, "scout1"), TARGET, Cause.ATTACK)
    assert events(game)[2:] == [destroyed, Advanced(SCOUT, TARGET)]


def test_a_beaten_driller_is_disabled():
    game = attacked(ship(2, "driller1", "I9"), dice=[4, 1])
    assert find(game, 2, "driller1") == {"at": "I9", "disabled": True}
    assert find(game, 1, "scout1") == {"at": "I9"}


def test_a_beaten_hauler_is_disabled_and_drops_its_cargo():
    game = attacked(ship(2, "hauler1", "I9", cargo=3), dice=WIN)
    assert find(game, 2, "hauler1") == {"at": "I9", "disabled": True}
    assert loose(game) == [("I9", 3)]
    hauler = piece(2, "hauler1")
    assert events(game, Disabled, Dropped) == [Disabled(hauler, TARGET), Dropped(hauler, TARGET, 3)]


def test_anyones_hauler_may_load_dropped_cargo():
    game = attacked(ship(2, "hauler1", "I9", cargo=3), ship(1, "hauler1", "I7"), dice=WIN)
    assert find(play(game, "move hauler1 I9"), 1, "hauler1")["cargo"] == 3


def test_a_beaten_refinery_loses_one_point_and_keeps_the_scout_out():
    game = attacked(refinery(2, "I9"), dice=WIN)
    assert (health(game, 2), find(game, 1, "scout1")) == (5, {"at": "I10"})
    assert events(game)[2:] == [Damaged(piece(2, "refinery1"), TARGET, 1, 5, Cause.ATTACK)]


def test_a_refinery_is_destroyed_with_its_last_point_and_the_scout_advances():
    game = attacked(refinery(2, "I9", health=1), refinery(2, "G17", 2), dice=WIN)
    assert (find(game, 2, "refinery1"), find(game, 1, "scout1")) == (None, {"at": "I9"})


def test_a_winner_does_not_advance_into_debris():
    game = attacked(ship(2, "hauler1", "I9"), debris("I9"), dice=WIN)
    assert find(game, 1, "scout1") == {"at": "I10"}


def test_a_winner_does_not_advance_while_another_rival_works_there():
    game = play(attacked(*STACK, dice=WIN), "defend hauler1")
    assert find(game, 2, "hauler1")["disabled"]
    assert find(game, 1, "scout1") == {"at": "I10"}


def test_the_defender_chooses_among_their_working_ships_in_a_stack():
    game = attacked(*STACK, ship(2, "hauler2", "I9", disabled=True), ship(2, "scout1", "I8"))
    assert (game.to_move, game.position()["turn"]) == (1, 1)
    assert sorted(game.legal_moves()) == ["defend driller1", "defend hauler1"]
    assert events(game)[1:] == [DefenceAsked(SCOUT, 1, TARGET)]
    assert "defender must choose" in refusal(game, "end")


@pytest.mark.parametrize(("name", "won"), [("driller1", False), ("hauler1", True)])
def test_the_chosen_ship_receives_the_attack_and_the_turn_goes_on(name, won):
    game = play(attacked(*STACK, ship(1, "hauler1", "C12"), dice=[3, 3]), f"defend {name}")
    (fight,) = events(game, Fought)
    assert (fight.defender, fight.won, game.to_move) == (piece(2, name), won, 0)
    assert offered(game, "move hauler1") == within(2, "C12") - {"C12"}


def test_a_defender_with_one_working_ship_is_not_asked():
    game = attacked(ship(2, "driller1", "I9", disabled=True), ship(2, "hauler1", "I9"))
    assert events(game, Fought)[0].defender == piece(2, "hauler1")


@pytest.mark.parametrize(("turn", "defender"), [(1, 2), (3, 4), (5, 2)])
def test_the_first_rival_clockwise_with_a_working_ship_there_defends(turn, defender):
    stack = ship(2, "hauler1", "I9"), ship(4, "hauler1", "I9")
    idle = ship(6, "hauler1", "I9", disabled=True)
    game = attacked(*stack, idle, players=6, team_size=3, turn=turn)
    assert events(game, Fought)[0].defender == piece(defender, "hauler1")


def test_a_teammate_in_the_stack_does_not_defend():
    stack = ship(3, "hauler1", "I9"), ship(4, "hauler1", "I9")
    game = attacked(*stack, players=4, team_size=2)
    assert events(game, Fought)[0].defender == piece(4, "hauler1")


@pytest.mark.parametrize(("dice", "scanned"), [(WIN, "I8"), (LOSS, "H11")])
def test_an_attacker_scans_once_after_the_fight_and_any_advance(dice, scanned):
    game = attacked(ship(2, "hauler1", "I9"), asteroid("I8"), asteroid("H11"), dice=dice)
    assert [entry["at"] for _, entry in tokens(game) if "card" in entry] == [scanned]


def test_an_attacker_does_not_scan_before_the_defender_has_chosen():
    game = attacked(*STACK, asteroid("H11"), dice=LOSS)
    assert tokens(game) == [asteroid("H11")]
    assert len(events(play(game, "defend hauler1"), Scanned)) == 1
