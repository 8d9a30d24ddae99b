"""What the table and the lessons say under the optional rules."""

import pytest
from PySide6.QtCore import QObject

from app.games.mining_game.click_targets import Thing, place_named
from app.games.mining_game.game_ui import GAME_UI
from app.play.lesson_fitting import fitted
from app.play.seating import players_of
from app.shell.dialogs.rules_pages import read_topics
from engine import Game
from tests.engine.games.mining_game.tables import BOARD, FOUR_SITES, HOUSE_RULES, MINER, data

AT_A_MINE = MINER | {"at": "kemi"}


def humans(*players, **fields):
    file = data(*players, options=HOUSE_RULES, **fields)
    return Game.from_json(file | {"seats": [{"player": "human"}] * file["players"]})


@pytest.fixture
def shown(qapp):
    owner = QObject()

    def show(*players, **fields):
        game = humans(*players, **fields)
        table = GAME_UI.table(players_of(game.seats), game.components, owner)
        table.show(game.view(0), game.referee.choices())
        return table

    return show


def test_a_mine_offers_a_roll_for_the_whole_price_or_a_sure_half(shown):
    table = shown(AT_A_MINE, stage="business")
    assert table.prompt(()) == (
        "Claim Kemi: a roll of 4 or more wins a Product that pays 3,500. "
        "Or hire the contractor, and be sure of 1,750."
    )
    assert table.cautions("contract") == []


@pytest.mark.parametrize("me", [{"at": "oulu"}, {"at": "tukes", "permit": False}, AT_A_MINE])
def test_the_prompt_says_when_a_try_is_sure(shown, me):
    assert "with no roll" in shown(me | {"tries": 2}).prompt(())
    assert "with no roll" not in shown(me | {"tries": 1}).prompt(())


def test_hiring_is_questioned_only_when_ones_own_try_is_sure(shown):
    assert len(shown(AT_A_MINE | {"tries": 2}).cautions("contract")) == 1


def test_the_die_never_hires_a_contractor_who_needs_no_roll(shown):
    table = shown({"at": "kemi", "degrees": ["oulu"]}, stage="business")
    assert table.selection.completed((Thing.DIE,)) == []


@pytest.mark.parametrize(
    ("sites", "note"),
    [
        (FOUR_SITES, "A roll of 2 or more reaches the Museum."),
        (FOUR_SITES[:3], "The Museum is closed to you, so go round it."),
    ],
)
def test_the_race_tells_each_player_whether_the_museum_is_open(shown, sites, note):
    table = shown(MINER | {"at": "pampalo", "sites": sites}, announced=1, stage="move", die=1)
    assert table.status().notes[-1].text == note
    assert "exact" not in table.why_not((), place_named("museum", BOARD))


@pytest.mark.parametrize(
    ("me", "moves", "text"),
    [
        (AT_A_MINE | {"tries": 2}, ["claim"], "Player 1 claimed Kemi, with no roll."),
        (AT_A_MINE, ["contract"], "Player 1 claimed Kemi by contractor, for 50% of the price."),
        ({}, ["roll", "go museum-sandvik-1"], "Player 1 was taken to the permit office (Tukes)."),
    ],
)
def test_the_log_tells_what_needed_no_roll(me, moves, text):
    game = humans(me, moves=moves, events=["inspection"])
    lines = GAME_UI.narrate(game.history[-1].events, players_of(game.seats), game.components)
    assert lines[-1].text.startswith(text)


def test_the_rules_pages_give_only_the_rules_in_force():
    rules = " ".join(
        part.text for topic in read_topics(humans({}).record()) for part in topic.parts
    )
    for words in "as often as you like", "go straight to the permit office", "closed to the others":
        assert words in rules
    for words in "Once in the game", "you may announce the end", "equals your shortest distance":
        assert words not in rules


@pytest.mark.parametrize("name", GAME_UI.lessons)
def test_a_lesson_takes_every_change_of_the_tuned_edition(name):
    assert fitted(name, lambda _game: "tuned").left_out == ()
