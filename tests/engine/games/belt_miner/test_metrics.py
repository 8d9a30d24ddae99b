"""What the balance lab counts."""

import pytest

from engine import Game
from engine.games.belt_miner.metrics import METRICS
from tests.engine.games.belt_miner.tables import asteroid, play, ship, table, token


def counted(game):
    events = [event for step in game.history for event in step.events]
    return {key: n for key, n in METRICS.count(events, game.view(None)).items() if n}


def after_a_drift(*things):
    counts = counted(play(table(*things, turn=2, drift=["green"], ore=[0, 0]), "end"))
    assert counts.pop("last_wait") == 1
    return counts


@pytest.mark.parametrize(
    ("things", "kind"),
    [
        ((asteroid("I8", "S"), asteroid("I10")), "bounced"),
        ((asteroid("I1"), token("planet", "I2"), asteroid("J1", "NW")), "bounced"),
        ((asteroid("I8", "S", "big"), asteroid("I10")), "shattered"),
    ],
)
def test_two_asteroids_that_meet_make_one_collision(things, kind):
    assert after_a_drift(*things) == {"collisions.all": 1, f"collisions.{kind}": 1}


def test_a_loss_has_a_kind_a_cause_and_a_hex():
    counts = after_a_drift(asteroid("I10"), ship(1, "hauler1", "I9"))
    assert counts == {"lost.hauler": 1, "causes.asteroid": 1, "wrecks.I9": 1}


def test_a_turn_counts_its_mining_its_fighting_and_its_builds():
    ours = ship(1, "hauler1", "K3", cargo=3), ship(1, "scout1", "I7"), ship(1, "scout2", "E7")
    theirs = ship(2, "hauler1", "I9"), ship(2, "driller1", "E9")
    game = table(*ours, *theirs, dice=[6, 1, 1, 6])
    play(game, "move hauler1 K2", "attack scout1 I8 I9", "attack scout2 E8 E9", "build hauler J1")
    assert counted(game) == {
        "deeds.mining": 1,
        "deeds.fighting": 2,
        "moves.hauler": 1,
        "moves.scout": 2,
        "targets.hauler": 1,
        "targets.driller": 1,
        "hits.hauler": 1,
        "lost.disabled": 1,
        "built.hauler": 1,
        "ore.banked": 3 / 2,
        "ore.held": (2 + 3 - 1 + 2) / 2,
    }


def test_opposite_refinery_sites_are_the_same_site_and_only_the_winners_wins():
    game = Game.new("belt-miner", 2)
    for site in ("K1", "G17"):
        game.play(f"place refinery {site}")
        for _ship in range(3):
            game.play(game.legal_moves()[0])
    counts = counted(play(game, "resign"))
    assert (counts["sites.K1"], counts["site_wins.K1"]) == (2, 1)
    assert (counts["rings.outer"], counts["ring_wins.outer"]) == (2, 1)
