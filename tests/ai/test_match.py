import multiprocessing
from collections import Counter

import pytest

from ai.matches.match import Match, Outcome
from ai.matches.standings import Standings
from ai.rivals.decision import choose_move
from engine import Game, GameError, Result
from tests.ai.tables import GAME


def standings_of(match):
    standings = Standings(match.rivals)
    for outcome in match.outcomes(2):
        standings.add(outcome)
    return standings


def test_each_deal_is_played_from_every_seat():
    match = Match(GAME, ("greedy", "random", "level1"), 6)
    outcomes = list(match.outcomes(2))
    seatings = Counter((seat, name) for game in outcomes for seat, name in enumerate(game.rivals))
    assert list(seatings.values()) == [2] * 9
    seeds = [match.replayed(outcome).record().seed for outcome in outcomes]
    assert seeds == [seeds[0]] * 3 + [seeds[3]] * 3
    assert seeds[0] != seeds[3]


@pytest.mark.parametrize(("teams", "size"), [("abab", 2), ("abcabc", 2), ("ababab", 3)])
def test_teams_stay_together_and_have_every_seat_equally_often(teams, size):
    names = dict(zip("abc", ("greedy", "random", "flat"), strict=True))
    match = Match(GAME, tuple(names[team] for team in teams), len(teams), team_size=size)
    sides = Game.new(GAME, len(teams), team_size=size).view(None).sides
    seatings = [match.seating(number) for number in range(match.games)]
    for seating in seatings:
        assert len(set(zip(sides, seating, strict=True))) == len(set(teams))
    for names_in_seat in zip(*seatings, strict=True):
        assert Counter(names_in_seat) == Counter(match.rivals)


def test_a_seed_repeats_a_match_whatever_the_jobs():
    def games(seed, jobs):
        return list(Match(GAME, ("level2", "random"), 4, seed=seed).outcomes(jobs))

    assert games(4, 2) == games(4, 1) != games(5, 1)


def test_a_game_of_a_match_replays_to_its_result():
    match = Match(GAME, ("greedy", "level1") * 2, 2, team_size=2, options={"drift_roll": "each"})
    for outcome in match.outcomes(1):
        game = match.replayed(outcome)
        assert (game.result, game.position()["round"]) == (outcome.result, outcome.rounds)
        assert tuple(seat.player for seat in game.seats) == outcome.rivals


def test_the_decisions_of_a_turn_share_its_seconds(monkeypatch):
    now = [0.0]
    spent = Counter()

    def think_to_the_limit(edition, knowledge, kind, seed, budget):
        now[0] += budget.seconds
        if len(moves) >= 8:  # set-up has the clock of the first turns
            spent[knowledge.decision()[0], knowledge.to_move()] += budget.seconds
        moves.append(choose_move(edition, knowledge, "greedy"))
        return moves[-1]

    moves = []
    monkeypatch.setattr("ai.matches.match.thinking_time", lambda: now[0])
    monkeypatch.setattr("ai.matches.entrants.decide", think_to_the_limit)
    list(Match(GAME, ("level1", "flat"), 1, seconds=2.0).outcomes(1))
    assert 1.5 < max(spent.values()) < 2.0
    assert min(spent.values()) > 0.5


def test_leaving_a_match_early_ends_its_processes():
    outcomes = Match(GAME, ("level1", "random"), 10**9).outcomes(2)
    next(outcomes)
    assert len(multiprocessing.active_children()) == 2
    outcomes.close()
    assert multiprocessing.active_children() == []


def test_a_process_that_dies_ends_the_match_with_an_error():
    outcomes = Match(GAME, ("greedy", "random"), 10**9).outcomes(2)
    next(outcomes)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(GameError, match="has failed"):
        list(outcomes)
    assert multiprocessing.active_children() == []


def test_equal_names_are_pooled_and_shared_wins_split():
    rivals = ("a", "b", "a", "c")
    standings = Standings(rivals)
    results = [Result("ore-goal", (2,)), Result("stalemate", (0, 1)), Result("stalemate", ())]
    for result, rounds in zip(results, [30, 10, 12], strict=True):
        standings.add(Outcome(0, rivals, (), result, rounds))
    assert standings.scores == pytest.approx({"a": 2 / 3, "b": 1 / 4, "c": 1 / 12})
    assert standings.endings == {"ore-goal": 1, "stalemate": 2}
    assert standings.median_rounds == 12


def test_greedy_beats_random():
    assert standings_of(Match(GAME, ("greedy", "random"), 30)).scores["greedy"] >= 0.9


@pytest.mark.long
def test_level6_beats_greedy():
    assert standings_of(Match(GAME, ("level6", "greedy"), 200)).scores["level6"] >= 0.65
