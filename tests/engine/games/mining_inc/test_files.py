"""Game files, good and bad."""

import json
from contextlib import suppress
from random import Random

import pytest

from engine import Game, GameError, GameFileError
from engine.core.metrics import GAME_METRICS
from tests.engine.builds import ROOT
from tests.engine.games.mining_inc import extremes
from tests.engine.games.mining_inc.tables import deck, file_of, play, refused, table
from tests.engine.playing import assert_one_line

GOLD_ON_TOP = {"decks": {"II": ["gold", "iron"]}}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (file_of(turn=3), "position.turn: there is no seat 3"),
        (file_of(starter=0), "position.starter: there is no seat 0"),
        (file_of({}, {}, {}) | {"players": 2}, "more entries than players"),
        (file_of({"money": 15}), r"players\[0\].money: without the Motherload"),
        (file_of({"energy": 2001}), "Expected `int` <="),
        (file_of({"levels": {"drill": 5}}), "levels 1 to 4"),
        (file_of({"levels": {"spade": 1}}), '"spade" is unknown'),
        (file_of({"levels": {"cannon": 2}}), "not this player's treasure"),
        (file_of({"levels": {"blueprint": 1}, "hand": ["blueprint"]}), "only 1 of"),
        (file_of({"hand": ["gold I"]}), 'deck I has no "gold"'),
        (file_of({"hand": ["gas"]}), "never in a hand"),
        (file_of({}, {"hand": ["copper"] * 4}), "more cards than the cargo hold"),
        (file_of({"treasure": "gold"}), "no treasure"),
        (file_of({"treasure": "cannon"}, {"treasure": "cannon"}), "only 1 of"),
        (file_of({"out": True}, seats=3), "out of the game"),
        (file_of({"out": True}, {"out": True}), "every player is out"),
        (file_of(discards=["statue"]), "never discarded"),
        (file_of(decks={"V": []}), '"v" is unknown'),
        (file_of(decks={"III": ["gold"] * 5}), "only 4 of"),
        (file_of({"seen": {"IV": [5]}}), "no card at place 5"),
        (file_of({"clues": [{"card": "gold II", "places": [2]}]}, **GOLD_ON_TOP), "not where"),
        (file_of({"clues": [{"card": "gold II", "places": [1]}] * 2}, **GOLD_ON_TOP), "not where"),
        (file_of({"clues": [{"card": "fuel", "places": [1]}] * 2}), "more often than it is hidden"),
        (file_of({"clues": [{"card": "fuel", "hands": [1]}]}), "hidden from the player"),
        (file_of({"clues": [{"card": "fuel"}]}), "needs places or hands"),
        (file_of(rate=6), "position.rate: the rates are 1 to 5"),
        (file_of(exchange="ajar"), '"ajar" is unknown'),
        (file_of(fuel=3), "more than the energy"),
        (file_of(free_sales=1), "so many kinds"),
        (file_of(ordering="I"), "two cards or more"),
        (file_of(ending="iron-statue"), "cannot have ended"),
        (file_of() | {"luck": {"starter": 3}}, "luck.starter: there is no seat 3"),
        (file_of() | {"luck": {"shuffles": [720720]}}, "Expected `int` <="),
        (file_of() | {"head_start": [7, 0]}, "from 0 to 6"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(file, cause):
    with pytest.raises(GameFileError, match=cause) as caught:
        Game.from_json(file)
    assert_one_line(caught.value)


def test_a_shuffle_counts_through_the_cards_that_are_left():
    luck = {"starter": 2, "shuffles": [15, 4, 14]}
    game = Game.from_json({"format": 1, "game": "mining-inc", "players": 2, "luck": luck})
    assert (game.to_move, deck(game, "I")[:3]) == (1, ["blueprint", "iron", "copper"])


@pytest.mark.parametrize(
    ("move", "cause"), [("mine V", "unknown"), ("order 11", "unknown"), ("sell", "should read")]
)
def test_a_malformed_move_is_refused(move, cause):
    refused(table(), move, cause)


def _damage(data, random):
    keys = list(data) if isinstance(data, dict) else range(len(data))
    if keys:
        key = random.choice(keys)
        if isinstance(data[key], dict | list) and random.random() < 0.85:
            _damage(data[key], random)
        else:
            data[key] = random.choice(
                [
                    -1,
                    0,
                    1,
                    2,
                    3,
                    4,
                    17,
                    2**70,
                    "",
                    "iron",
                    "gold iii",
                    "ii",
                    [],
                    [1],
                    {},
                    None,
                    True,
                ]
            )


def test_a_damaged_file_is_refused_in_one_line_or_plays():
    random, loaded = Random(0), 0
    game = Game.from_json(extremes.FILES[0])
    for _ in range(40):
        game.play(extremes.eager_move(game.legal_moves(), random))
    text = json.dumps(game.position())
    for _ in range(400):
        position = json.loads(text)
        _damage(position, random)
        with suppress(GameError):
            try:
                damaged = Game.from_json(extremes.FILES[0] | {"position": position})
            except GameFileError as error:
                assert_one_line(error)
                raise
            loaded += 1
            damaged.view(damaged.to_move)
            damaged.knowledge()
            damaged.play(random.choice(damaged.legal_moves()))
    assert 10 < loaded < 300


def test_extreme_files_play_to_an_end():
    extremes.main(games=1)


def test_the_metrics_counts_what_happened():
    game = table({"energy": 9, "money": 14}, decks={"I": ["silver"]})
    play(game, "scan II", "mine I", "sell silver", "upgrade hull", "open-exchange money")
    events = [event for step in play(game, "buy-energy").history for event in step.events]
    metrics = GAME_METRICS["mining-inc"]
    assert metrics.count(events, game.view(None)) == {
        "scans.ii": 1, "mined.i": 1, "sales.silver": 3, "money_lost": 3, "upgrades.hull": 1,
        "exchange.bought": 1,
    }  # fmt: skip
    assert game.referee.measured(metrics.score) == [1, 0]


def test_the_documented_file_wins_with_the_motherload():
    page = (ROOT / "docs" / "mining-inc.md").read_text("utf-8")
    example = page.partition("\n## Game files\n")[2].partition("```json")[2].partition("```")[0]
    assert Game.from_json(json.loads(example)).result.reason == "motherload"
