"""The big button, the prompt that goes with it, and its key."""

import pytest
from PySide6.QtCore import QObject

from app.games.mining_game.game_ui import GAME_UI
from app.play.seating import players_of
from tests.app.games.mining_game.test_table import CARRIER, humans
from tests.engine.games.mining_game.tables import FOUR_SITES, HOUSE_RULES, MINER

STOPPED = {"stage": "business"}
UNEQUIPPED = {"at": "kemi", "degrees": ["oulu"]}
VETERAN = MINER | {"sites": FOUR_SITES}
HOMING = {"announced": 1, "stage": "move", "die": 2}


@pytest.mark.parametrize(
    ("players", "fields", "move", "words"),
    [
        ([{}], {}, "roll", "Roll the die."),
        ([{"at": "oulu"}], STOPPED, "study", "Study at Oulu: a roll of 4 or more"),
        ([{"at": "oulu", "tries": 1}], {}, "study", "earns a degree. Or roll the die"),
        ([MINER | {"at": "kemi"}], STOPPED, "claim", "Claim Kemi: a roll"),
        ([UNEQUIPPED], {}, "contract", "Claim Kemi by contractor"),
        ([UNEQUIPPED], STOPPED | {"options": HOUSE_RULES}, "contract", "Hire the contractor"),
        ([UNEQUIPPED], {"options": HOUSE_RULES}, "roll", "Roll the die to move on"),
        ([{"at": "forcit"}], STOPPED, "buy", "Buy equipment for 2,000"),
        ([{"at": "forcit"}], {}, "roll", "Roll the die to move on"),
        ([{"at": "tukes", "permit": False}], {}, "renew", "Renew your permit"),
        ([{"at": "oulu", "rerolls": 1}], {"stage": "failed"}, "reroll", "Use your reroll"),
        ([VETERAN], {"stage": "finish"}, "announce", "You are ahead. Announce"),
        ([VETERAN, {"money": 90_000}], {"stage": "finish"}, "end", "End your turn and play on"),
        ([CARRIER], {"stage": "move", "die": 3}, "go tornio", "your buyer (Tornio)"),
        ([CARRIER], {"stage": "move", "die": 2}, None, "Choose a lit space"),
        (
            [{"at": "kemi", "permit": False}],
            {"stage": "move", "die": 6},
            "go tukes",
            "office (Tukes)",
        ),
        ([{"at": "pampalo"}], HOMING, "go museum", "Go in and win"),
        ([{"at": "pampalo"}, {"money": 90_000}], HOMING, None, "you lose"),
    ],
)
def test_the_big_button_and_the_prompt_offer_the_likeliest_move(qapp, players, fields, move, words):
    game, owner = humans(*players, **fields), QObject()
    table = GAME_UI.table(players_of(game.seats), game.components, owner)
    table.show(game.view(0), game.referee.choices())
    assert table.turn_panel.moves.get(table.main_action) == move
    assert words in table.prompt(())
    assert (table.main_action.text() == "End turn") == (move == "end")


def test_the_key_asks_before_it_spends_but_a_click_does_not(app):
    app.play(humans({"at": "forcit"}, **STOPPED))
    for key in "E", "Ctrl+Return":
        app.key(key)
        assert "It costs 2,000, and you have 5,000." in app.words(app.dialog)
        app.key("Esc")
    assert app.game.history == []
    app.press_action(app.table.main_action)
    assert [step.move for step in app.game.history] == ["buy"]


def test_the_key_makes_a_free_try_at_once(app):
    app.play(humans({"at": "oulu"}, **STOPPED))
    app.key("E")
    assert [step.move for step in app.game.history] == ["study"]
