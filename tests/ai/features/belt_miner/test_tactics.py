"""Positions with an evident answer. Each is a game file in tactics/, to open in the app too."""

from pathlib import Path

import pytest

from ai import suggest
from ai.rivals.decision import COMPILED
from engine import Game
from engine.games.belt_miner.hexes import cell_named, distance

FOLDER = Path(__file__).with_name("tactics")


class Turn:
    """What a rival makes of a position, until it ends the turn or another seat must decide."""

    def __init__(self, name, rival, seed):
        self.game = Game.load(FOLDER / f"{name}.json")
        self.moves = []
        seat = self.game.to_move
        while self.game.to_move == seat and (move := suggest(self.game, rival, seed=seed)) != "end":
            self.game.play(move)
            self.moves.append(move)
        self.position = self.game.position()

    def has(self, start, end=""):
        return any(move.startswith(start) and move.endswith(end) for move in self.moves)

    def hex_of(self, name):
        return next(s["at"] for s in self.position["ships"] if (s["owner"], s["id"]) == (1, name))

    def hexes(self, name, to):
        return distance(cell_named(self.hex_of(name)), cell_named(to))

    def health(self):
        return self.position["refineries"][0].get("health", 6)

    def ended(self, reason, winner):
        result = self.game.result
        return result is not None and (result.reason, result.winners) == (reason, (winner,))


ANSWERS = {
    "bank-the-win": lambda turn: turn.ended("ore-goal", 0),
    "stop-the-winner": lambda turn: turn.has("attack scout1", "G14"),
    "richer-card": lambda turn: turn.has("move hauler1 L4"),
    "drill-then-load": lambda turn: turn.moves[:2] == ["move driller1 K5", "move hauler1 K5"],
    "black-hole": lambda turn: turn.hexes("hauler1", "K6") > 1,
    "dodge-the-drift": lambda turn: turn.hex_of("hauler1") not in {"K5", "J5", "L4"},
    "driller-defends": lambda turn: turn.moves[0] == "defend driller1",
    "no-hauler": lambda turn: turn.has("build hauler"),
    "frail-refinery": lambda turn: turn.has("repair refinery1"),
    "last-card": lambda turn: turn.position["ore"] == [6, 6] and turn.hexes("hauler1", "K1") == 5,
    "far-ahead": lambda turn: turn.ended("belt-exhausted", 0),
    "besieged": lambda turn: turn.has("attack scout1", "K2"),
    "cover-a-teammate": lambda turn: turn.has("attack scout1", "G12"),
    "leave-a-teammate-the-card": lambda turn: not turn.has("move hauler1 G14"),
    "fetch-before-the-stalemate": lambda turn: turn.has("move hauler1 K4"),
    "bank-before-fetching": lambda turn: turn.hexes("hauler1", "K1") < 5,
}
FOLLIES = {
    "move-before-building": lambda turn: turn.has("move driller1") and turn.health() > 3,
    "scout-camps-by-the-refinery": lambda turn: (
        not turn.has("build hauler") or turn.has("build driller") or turn.has("build scout")
    ),
    "leader-about-to-win": lambda turn: turn.has("attack", "F10") or turn.has("move scout1 D11"),
}
"""No noise or style may lead to these mistakes."""
SETBACK = "no-driller"

searching = pytest.mark.skipif(not COMPILED, reason="uncompiled, a rival hardly searches")


def test_every_file_has_an_answer():
    assert {path.stem for path in FOLDER.iterdir()} == {*ANSWERS, *FOLLIES, SETBACK}


@searching
@pytest.mark.parametrize("name", ANSWERS)
def test_the_search_finds_the_answer(name):
    for seed in range(3):
        turn = Turn(name, "level7", seed)
        assert ANSWERS[name](turn), turn.moves


@searching
@pytest.mark.parametrize("name", ["bank-the-win", "far-ahead", "stop-the-winner"])
@pytest.mark.parametrize("rival", ["level1", "level3", "level5-miner"])
def test_a_weak_rival_takes_a_win_and_stops_a_winner(name, rival):
    for seed in range(10):
        turn = Turn(name, rival, seed)
        assert ANSWERS[name](turn), turn.moves


@searching
@pytest.mark.parametrize("name", FOLLIES)
@pytest.mark.parametrize("rival", [*(f"level{n}" for n in range(1, 8)), "level3-miner"])
def test_no_level_commits_a_folly(name, rival):
    for seed in range(20):
        turn = Turn(name, rival, seed)
        assert FOLLIES[name](turn), turn.moves


@searching
@pytest.mark.parametrize("rival", ["level1", "level2"])
def test_a_beginner_soon_replaces_its_only_driller(rival):
    assert sum(Turn(SETBACK, rival, seed).has("build driller") for seed in range(10)) >= 6
