"""Hints and reviews, without the window."""

from functools import cache
from threading import Event

import pytest

from ai.coach.chances import ChanceEstimator, Sample
from ai.coach.hints import hints
from ai.coach.review import review
from ai.net.edition import Edition
from ai.rivals.decision import choose_move
from engine import Game
from engine.catalogue import GAME_IDS
from engine.errors import StoppedError

HOMES = [{"owner": 1, "id": "refinery1", "at": "K1"}, {"owner": 2, "id": "refinery1", "at": "G17"}]


def duel(moves=(), seed=0, luck=None, **position):
    table = {"format": 1, "game": "belt-miner", "players": 2, "seed": seed, "luck": luck or {}}
    return Game.from_json(table | {"position": {"refineries": HOMES, **position}, "moves": moves})


def last_lap(moves=(), **fields):
    """Whoever docks first wins, and seat 1 is in turn."""
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 3},
    ]
    return duel(moves, ore=[9, 9], ships=ships, **fields)


def hinted(game):
    estimator = ChanceEstimator(Edition(game.type.id), game.to_move, game.view(None).sides)
    return [(game.referee.spell(h.move), h.chance) for h in hints(estimator, game.knowledge())]


def reviewed(game, seat=0):
    return review(game, seat, Event(), lambda _share: None)


@cache
def opening(game_id):
    game = Game.new(game_id, 2, seed=3)
    while len(game.history) < 14:
        game.play(game.referee.spell(choose_move(Edition(game_id), game.knowledge(), "greedy")))
    return game


def test_teammates_share_a_chance_and_a_game_that_nobody_wins_counts_as_even():
    estimator = ChanceEstimator(Edition("belt-miner"), 0, (0, 1, 0, 1))
    sample = Sample([[0.8, 0.2, 0.8, 0.2], [0, 0, 0, 0]], chancy=False)
    assert estimator.chances(sample) == pytest.approx([0.65, 0.35] * 2)


def test_the_first_hint_is_the_winning_move():
    (move, chance), *_others = hinted(last_lap())
    assert move == "move hauler1 K2"
    assert chance > 0.9


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_hints_are_distinct_legal_moves_in_falling_order(game_id):
    moves, chances = zip(*hinted(opening(game_id)), strict=True)
    assert len(set(moves) & set(opening(game_id).legal_moves())) == len(moves) <= 3
    assert 1 >= chances[0] >= chances[-1] >= 0


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_review_has_a_point_for_each_position_and_repeats(game_id):
    game = opening(game_id).rewound(6)
    report = reviewed(game)
    assert len(report.points) == 7
    assert all(sum(point.chances) == pytest.approx(1) for point in report.points)
    assert report == reviewed(game)


def test_a_missed_win_is_the_costliest_decision_and_no_bad_luck():
    report = reviewed(last_lap(["move hauler1 K5", "end", "move hauler1 G16"]))
    slip = report.slips[0]
    assert (slip.index, slip.played, slip.better) == (0, "move hauler1 K5", "move hauler1 K2")
    assert slip.cost > 0.7
    assert report.points[-1].chances == (0, 1)
    assert report.skill < -0.7
    assert abs(report.luck) < 0.1


def test_putting_off_the_best_move_is_no_slip_while_it_can_still_be_made():
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 1, "id": "driller1", "at": "E7"},
        {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 3},
    ]
    report = reviewed(duel(["move driller1 E8", "end"], ore=[9, 9], ships=ships))
    assert [(slip.played, slip.better) for slip in report.slips] == [("end", "move hauler1 K2")]


def test_a_move_that_can_be_made_once_the_rival_has_defended_was_only_put_off(monkeypatch):
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 1, "id": "scout1", "at": "G11"},
        {"owner": 2, "id": "hauler1", "at": "G14"},
        {"owner": 2, "id": "driller1", "at": "G14"},
    ]
    moves = ["attack scout1 G13 G14", "defend driller1", "move hauler1 K2"]
    game = duel(moves, ore=[2, 2], ships=ships)
    banking = game.rewound(0).referee.parse(moves[-1])
    monkeypatch.setattr("ai.coach.review.best_move", lambda *_arguments: banking)
    monkeypatch.setattr("ai.coach.review.LEAST_COST", -1)
    monkeypatch.setattr("ai.coach.chances.Sample.beats", lambda *_arguments: True)
    (attack,) = (slip for slip in reviewed(game).slips if slip.index == 0)
    assert "hauler1" not in attack.better


@pytest.mark.parametrize(("dice", "sign"), [([6, 1], 1), ([1, 6], -1)])
def test_a_sound_attack_is_no_slip_however_the_dice_fall_and_they_count_as_luck(dice, sign):
    ships = [
        {"owner": 1, "id": "scout1", "at": "G11"},
        {"owner": 1, "id": "hauler1", "at": "K6", "cargo": 3},
        {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 3},
    ]
    game = duel(luck={"dice": dice}, ore=[9, 9], ships=ships)
    game.play(next(move for move, _chance in hinted(game) if move.startswith("attack")))
    report = reviewed(game)
    assert report.slips == []
    assert sign * report.luck > 0.05
    assert abs(report.skill) < 0.1
    assert report.greatest_luck == 0


def test_neither_hints_nor_a_review_depend_on_hidden_cards_or_on_the_seed():
    def table(card, seed):
        token = {"kind": "big-asteroid", "at": "I9", "facing": "N", "card": card, "seen_by": [2]}
        ships = [{"owner": 1, "id": kind, "at": "I6"} for kind in ("driller1", "hauler1")]
        return duel(["move hauler1 I7"], seed, tokens=[token], ships=ships)

    assert hinted(table(1, 1)) == hinted(table(4, 2))
    assert reviewed(table(1, 1)) == reviewed(table(4, 2))
    assert reviewed(table(1, 1), seat=1) != reviewed(table(4, 2), seat=1)


def test_a_review_tells_its_progress_and_can_be_stopped():
    stop, shares = Event(), []
    review(opening("belt-miner").rewound(3), 0, stop, shares.append)
    assert shares == [0.25, 0.5, 0.75, 1]
    with pytest.raises(StoppedError):
        review(opening("belt-miner"), 0, stop, lambda _share: stop.set())
