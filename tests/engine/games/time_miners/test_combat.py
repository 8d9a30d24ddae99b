from itertools import combinations
from random import Random

from engine.games.time_miners.choices import worst_losses
from engine.games.time_miners.combat import can_destroy, strength_of
from engine.kernel.bits import members
from tests.engine.games.time_miners.tables import (
    COMPONENTS,
    WORDS,
    assert_refused,
    choice,
    fleet,
    legal,
    play,
    table,
)

ATTACK = "attack B0 seat2"


def at_b0(ships):
    return ", ".join(f"{ship} B0" for ship in ships.split())


def battle(ours, theirs, *others):
    return play(table(at_b0(ours), at_b0(theirs), *others), ATTACK)


def test_one_battleship_destroys_exactly_one_of_three_basic_miners():
    game = play(battle("battleship1", "solar1 solar2 solar3"), "destroy solar2")
    assert (set(fleet(game, 2)), legal(game, "destroy")) == ({"solar1", "solar3"}, set())


def test_victims_must_fit_within_the_total_strength():
    game = battle("cruiser1 corvette1", "battleship1 cruiser1 corvette1 corvette2")
    assert legal(game, "destroy") == {"cruiser1", "corvette1", "corvette2"}
    play(game, "destroy corvette1", "destroy corvette2")
    assert game.to_move == 1


def test_an_unarmed_victim_withholds_the_strength_of_the_weakest_armed_ship():
    game = play(battle("cruiser1 corvette1", "solar1 cruiser1 corvette1"), "destroy solar1")
    assert legal(game, "destroy") == {"cruiser1", "corvette1"}
    game = play(battle("cruiser1", "solar1 corvette1 corvette2"), "destroy corvette1")
    assert_refused(game, "destroy solar1", "too little Strength")


def test_an_unarmed_ship_destroys_nothing():
    assert_refused(table(at_b0("solar1"), at_b0("solar1")), ATTACK, "needs an armed ship")
    game = play(battle("corvette1 solar1", "solar1 solar2"), "destroy solar1")
    assert set(fleet(game, 2)) == {"solar2"}


def test_casualties_are_simultaneous_and_the_attacker_picks_first():
    game = battle("corvette1 solar1", "corvette1")
    assert game.to_move == 0
    play(game, "destroy corvette1")
    assert (game.to_move, legal(game, "destroy")) == (1, {"corvette1", "solar1"})
    assert_refused(game, "end", "victims must be picked")
    play(game, "destroy solar1")
    assert (game.to_move, set(fleet(game, 1)), fleet(game, 2)) == (0, {"corvette1"}, {})


def test_a_side_may_spare_ships():
    game = play(battle("corvette1", "corvette1"), "cease", "cease")
    assert (len(fleet(game, 1)), len(fleet(game, 2))) == (1, 1)
    assert_refused(game, "cease", "no battle")


def test_a_side_that_can_pick_nothing_is_passed_over_and_damage_does_not_last():
    game = battle("corvette1", "cruiser1 solar1")
    play(game, "cease", "cease", "end", "move solar1 B1", "end", ATTACK)
    assert (game.to_move, legal(game, "destroy")) == (1, {"corvette1"})


def test_an_attack_needs_a_shared_point_and_is_optional():
    game = table("cruiser1 B1", "solar1 B0")
    assert_refused(game, ATTACK, "no ship at B0 can still act")
    assert not legal(play(game, "move cruiser1 B7"), "attack")
    assert len(fleet(play(table("cruiser1 B0", "solar1 B0"), "end"), 2)) == 1


def test_attacking_ends_the_turn_of_every_ship_that_joins():
    game = play(battle("cruiser1 solar1", "solar1 solar2"), "destroy solar1")
    assert not legal(game, "move") | legal(game, "attack")


def test_ships_that_have_only_moved_join_but_cannot_begin_an_attack():
    game = table("corvette1 B1, corvette2 B1, solar1 D4", "cruiser1 B0")
    play(game, "move corvette1 B0", "move solar1 D5")
    assert_refused(game, ATTACK, "can still act")
    assert legal(play(game, "move corvette2 B0", ATTACK), "destroy") == {"cruiser1"}


def test_ships_that_have_acted_stay_out_and_come_to_no_harm():
    game = play(table("corvette1 B0, cruiser1 B0 done", "battleship1 B0"), ATTACK)
    assert (game.view(0).battle.attacker.strength, legal(game, "destroy")) == (1, {"corvette1"})


def test_other_rivals_stay_out():
    game = play(battle("corvette1", "solar1", "battleship1 B0"), "destroy solar1")
    assert (len(fleet(game, 1)), len(fleet(game, 3))) == (1, 1)
    assert_refused(game, "attack B0 seat4", "not a rival")


def test_the_preview_gives_each_sides_worst_losses():
    attack = choice(table(at_b0("cruiser1 corvette1"), at_b0("solar1 cruiser1 corvette1")), ATTACK)
    assert [WORDS.berths[berth] for berth in attack.defender_worst] == ["corvette1", "cruiser1"]
    assert [WORDS.berths[berth] for berth in attack.attacker_worst] == ["corvette1", "cruiser1"]
    assert (attack.battle.attacker.strength, attack.battle.defender.strength) == (3, 3)


def test_the_worst_losses_are_the_worst_of_all_sets_of_victims():
    random = Random(0)
    for _battle in range(40):
        ships, enemy = (random.getrandbits(COMPONENTS.berth_count) for _side in range(2))
        bits = [1 << berth for berth in members(ships)]
        sets = [sum(some) for count in range(len(bits) + 1) for some in combinations(bits, count)]
        worst = max(
            (victims for victims in sets if can_destroy(COMPONENTS, enemy, victims)),
            key=lambda victims: (victims.bit_count(), strength_of(COMPONENTS, victims)),
        )
        assert worst_losses(COMPONENTS, ships, enemy) == members(worst)
