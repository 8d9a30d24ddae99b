import pytest

from ai import suggest
from ai.net import edition
from ai.net.edition import Edition, edition_of
from engine import Game, GameError

GAME = "belt-miner"


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ({}, "printed"),
        ({"options": {"ore_deck": "rich", "salvage": 0}}, "printed"),
        ({"options": {"salvage": 1}}, "tuned"),
        ({"edition": "tuned", "options": {"ore_goal": 9}}, "tuned"),
    ],
)
def test_the_rivals_of_tuned_play_its_variants_and_every_house_rule(rules, name):
    assert edition_of(Game.new(GAME, 2, **rules).record()) == Edition(GAME, name)


def test_an_edition_without_rivals_of_its_own_gets_the_printed_ones(monkeypatch, tmp_path):
    monkeypatch.setattr(edition, "FOLDER", tmp_path)
    assert edition_of(Game.new(GAME, 2, edition="tuned").record()) == Edition(GAME)


def test_a_rival_reads_the_net_of_the_edition_in_hand(monkeypatch):
    def refuse(asked, *_):
        raise GameError(asked.name)

    monkeypatch.setattr("ai.rivals.evaluators.shipped_net", refuse)
    with pytest.raises(GameError, match="tuned"):
        suggest(Game.new(GAME, 2, edition="tuned"), "greedy")
