"""Hints and reviews, without the window."""

import json
from functools import cache
from math import log
from threading import Event

import pytest

from ai.coach.calibration import Calibration
from ai.coach.chances import ChanceEstimator, Sample
from ai.coach.hints import hints_from, survey
from ai.coach.outlook import Outlook, outlooks_of
from ai.coach.reasons import Change, Horizon, Stake, changes_after, reasons_for, risks_of
from ai.coach.review import review
from ai.coach.slips import Grade, attempt, blunder
from ai.coach.tally import TALLY_SIZE, WON, place_of
from ai.net.edition import Edition
from ai.rivals.decision import choose_move
from engine import Game
from engine.catalogue import GAME_IDS
from engine.errors import StoppedError
from engine.files.record import Seat
from engine.games.belt_miner.gauges import Gauge

HOMES = [{"owner": 1, "id": "refinery1", "at": "K1"}, {"owner": 2, "id": "refinery1", "at": "G17"}]


def duel(moves=(), seed=0, luck=None, seats=None, **position):
    table = {"format": 1, "game": "belt-miner", "players": 2, "seed": seed, "luck": luck or {}}
    table |= {"seats": seats} if seats else {}
    return Game.from_json(table | {"position": {"refineries": HOMES, **position}, "moves": moves})


def last_lap(moves=(), **fields):
    """Whoever docks first wins, and seat 1 is in turn."""
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 3},
    ]
    return duel(moves, ore=[9, 9], ships=ships, **fields)


def hinted(game):
    hints = hints_from(survey(coach_of(game), game.knowledge()), lambda _move: False)
    return [(game.referee.spell(each.move), each.chance) for each in [hints.best, *hints.others]]


def coach_of(game):
    return ChanceEstimator.at(game, game.to_move)


def outlooks(game, *moves):
    return outlooks_of(coach_of(game), game.knowledge(), [game.referee.parse(it) for it in moves])


def slips_of(game, report):
    spell = game.referee.spell
    return [(n, spell(it.played.move), spell(it.better.move)) for n, it in report.slips.items()]


def in_the_drift(moves=(), **fields):
    """One drift in three sends the asteroid into seat 1's hauler, which has the winning card."""
    token = {"kind": "big-asteroid", "at": "K7", "facing": "N"}
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K6", "cargo": 3},
        {"owner": 2, "id": "hauler1", "at": "G10", "cargo": 3},
    ]
    return duel(moves, ore=[9, 9], ships=ships, tokens=[token], **fields)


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
    sample = Sample([Calibration().chances(it, 0) for it in ([0.8, 0.2], [0, 0])], 0, chancy=False)
    assert estimator.chances(sample) == pytest.approx([0.65, 0.35] * 2)


def test_calibration_sharpens_and_takes_off_the_seats_optimism_but_leaves_a_result_alone():
    assert Calibration(2).chances([0.75, 0.25], 0) == pytest.approx([0.9, 0.1])
    assert Calibration(1, log(3)).chances([0.25, 0.75], 1) == pytest.approx([0.5, 0.5])
    assert Calibration(2, 1).chances([1, 0], 0) == [1, 0]


def test_of_equal_moves_the_hint_is_one_without_a_warning_but_never_a_worse_one():
    def outlook(move, chance):
        return Outlook(
            move, Sample([[chance, 1 - chance]] * 4, 0, chancy=False), [[[0] * TALLY_SIZE]], ()
        )

    found = [outlook(1, 0.6), outlook(2, 0.59), outlook(3, 0.5), outlook(4, 0.61)]
    plain = hints_from(found, lambda _move: False)
    assert [each.move for each in (plain.best, *plain.others, plain.foil)] == [1, 4, 2, 3]
    assert hints_from(found, lambda move: move == 1).best.move == 4
    warned = hints_from(found, lambda move: move in {1, 4})
    assert [each.move for each in (warned.best, *warned.others, warned.foil)] == [1, 2, 3, 3]


def test_a_chance_keeps_within_what_its_own_futures_have_won_and_lost():
    def outlook(estimate):
        worlds = [[[0] * TALLY_SIZE] for _world in range(4)]
        worlds[0][0][place_of(WON, False, False)] = worlds[1][0][place_of(WON, True, False)] = 1
        return Outlook(0, Sample([[estimate, 1 - estimate]] * 4, 0, chancy=False), worlds, ())

    assert [outlook(each).chance for each in (0.1, 0.5, 0.9)] == [0.25, 0.5, 0.75]
    shared = outlook(0.9)
    shared.changes[0][0][place_of(WON, True, False)] = 1
    assert shared.chance == 0.625
    assert not outlook(0.2).beats(outlook(0.1))


def test_a_reason_gives_the_true_odds_of_the_drift():
    lost = Stake(Gauge.HAULERS, Change.FALL, -4, "", "")
    away, stay = outlooks(in_the_drift(), "move hauler1 J5", "end")
    reason = next(it for it in reasons_for(away.changes, stay.changes, [lost]) if it.stake is lost)
    assert (reason.horizon, reason.ours) == (Horizon.ROUND, 0)
    assert reason.theirs == pytest.approx(1 / 3, abs=0.1)
    assert reasons_for(stay.changes, away.changes, [lost]) == []
    assert [it.ours for it in risks_of(stay.changes, away.changes, [lost])] == [reason.theirs]


def test_what_a_rival_gains_is_counted_apart_from_ones_own_gains():
    game = last_lap()
    own, rival = (Stake(Gauge.ORE, it, 1, "", "").place for it in (Change.RISE, Change.RIVAL_RISE))
    for move, gains in (("move hauler1 K2", [(3, 0)] * 5), ("end", [(0, 0)] * 2 + [(0, 3)] * 3)):
        world = changes_after(coach_of(game), game.knowledge(), game.referee.parse(move))[0]
        assert [(each[own], each[rival]) for each in world] == gains


def test_the_plan_is_the_rest_of_the_turn():
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 1, "id": "driller1", "at": "E7"},
        {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 3},
    ]
    game = duel(ore=[9, 9], ships=ships)
    first, last = outlooks(game, "move driller1 E8", "end")
    assert [game.referee.spell(move) for move in first.plan] == ["move hauler1 K2"]
    assert last.plan == ()


def test_a_blunder_is_found_before_it_is_played_and_tries_at_it_are_graded():
    game = last_lap()
    coach, knowledge, parse = coach_of(game), game.knowledge(), game.referee.parse
    assert blunder(coach, knowledge, parse("move hauler1 K2")) is None
    slip = blunder(coach, knowledge, parse("move hauler1 K5"))
    grades = {"K2": Grade.FOUND, "K5": Grade.PLAYED, "K6": Grade.NO_BETTER}
    for cell, grade in grades.items():
        assert attempt(coach, knowledge, slip, parse(f"move hauler1 {cell}")).grade is grade


def test_moves_that_the_computer_made_for_a_player_are_not_held_against_them():
    game = last_lap(["move hauler1 K5"])
    assert list(reviewed(game).slips) == [0]
    game = in_the_drift(["move hauler1 J5"])
    game.reseat([Seat(player="level7"), Seat()])
    game.play("end")
    saved = Game.from_json(json.loads(json.dumps(game.to_json())))
    assert [saved.player_of(index) for index in (0, 1)] == ["human", "level7"]
    assert reviewed(saved).delegated == 1

    game = last_lap(seats=[{"player": "level7"}, {}])
    game.play("move hauler1 K5")
    game.reseat([Seat(), Seat()])
    game.play("end")
    assert reviewed(game).slips == {}
    undone = game.rewound(0)
    undone.play("move hauler1 K5")
    assert undone.player_of(0) == "human"


def test_the_first_hint_is_the_winning_move():
    (move, chance), *_others = hinted(last_lap())
    assert move == "move hauler1 K2"
    assert chance > 0.9


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_hints_are_distinct_legal_moves_and_none_beats_the_first(game_id):
    game = opening(game_id)
    hints = hints_from(survey(coach_of(game), game.knowledge()), lambda _move: False)
    shown = [hints.best, *hints.others]
    assert len({each.move for each in shown} & set(game.referee.legal_moves())) == len(shown) <= 3
    assert all(0 <= each.chance <= 1 and not each.beats(hints.best) for each in shown)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_review_has_a_point_for_each_position_and_repeats(game_id):
    game = opening(game_id).rewound(6)
    report = reviewed(game)
    assert len(report.course.points) == 7
    assert all(sum(point.chances) == pytest.approx(1) for point in report.course.points)
    assert report == reviewed(game)


def test_a_missed_win_is_the_costliest_decision_and_no_bad_luck():
    game = last_lap(["move hauler1 K5", "end", "move hauler1 G16"])
    report = reviewed(game)
    assert slips_of(game, report)[0] == (0, "move hauler1 K5", "move hauler1 K2")
    assert report.slips[0].cost > 0.7
    assert report.course.points[-1].chances == (0, 1)
    assert report.course.points[0].chances[0] > 0.8
    assert abs(report.course.luck(0)) < 0.1


def test_putting_off_the_best_move_is_no_slip_while_it_can_still_be_made():
    ships = [
        {"owner": 1, "id": "hauler1", "at": "K4", "cargo": 3},
        {"owner": 1, "id": "driller1", "at": "E7"},
        {"owner": 2, "id": "hauler1", "at": "G14", "cargo": 3},
    ]
    game = duel(["move driller1 E8", "end"], ore=[9, 9], ships=ships)
    assert slips_of(game, reviewed(game)) == [(1, "end", "move hauler1 K2")]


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
    monkeypatch.setattr("ai.coach.candidates.best_move", lambda *_arguments: banking)
    monkeypatch.setattr("ai.coach.chances.Sample.beats", lambda *_arguments: True)
    monkeypatch.setattr("ai.coach.outlook.Outlook.beats", lambda *_arguments: True)
    assert reviewed(game).slips[0].better.move != banking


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
    course = report.course
    assert report.slips == {}
    assert sign * course.luck(0) > 0.05
    assert course.luck(1) == pytest.approx(-course.luck(0))
    assert abs(course.points[1].chances[0] - course.points[0].chances[0] - course.luck(0)) < 0.1
    assert list(report.strokes) == [0]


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
