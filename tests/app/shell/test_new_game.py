"""The new-game dialog."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ai.rivals.cast import CAST
from app.toolkit.widgets import select
from tests.app.screens import finish_layout


def table_of(app):
    file = app.game.to_json()
    return {
        key: file.get(key) for key in file.keys() - {"luck", "snapshot", "seed", "moves", "save_id"}
    }


def chosen(boxes):
    return [box.currentData() for box in boxes if box.isVisible()]


@pytest.fixture
def form(app):
    app.key("Ctrl+N")
    return app.dialog


def test_every_field_reaches_the_game_and_is_remembered_at_the_next_start(app, form, open_app):
    select(form.count, 4)
    select(form.teams, 2)
    form.grid.names[0].setText(" Ann ")
    select(form.grid.players[1], "human")
    select(form.grid.colours[0], 5)
    select(form.seat_options["quadrants"][3], 6)
    form.head_starts[1].setValue(3)
    select(form.rules.options.fields["drift_roll"], "each")
    select(form.rules.options.fields["opening_drift"], False)
    form.rules.options.fields["ore_goal"].setValue(9)
    QTest.keyClicks(form.seed, "-0x42")
    app.push("Start")
    view, table = app.session.public, table_of(app)
    assert (view.sides, view.ore, table["quadrants"]) == ((0, 1, 0, 1), (2, 5, 2, 2), (1, 2, 4, 6))
    assert table["options"] == {"drift_roll": "each", "opening_drift": False, "ore_goal": 9}
    assert table["seats"][0] == {"name": "Ann", "player": "human", "colour": 6}
    assert app.game.record().seed == 42
    app.close()
    again = open_app()
    again.key("Ctrl+N")
    assert again.dialog.seed.text() == ""
    again.push("Start")
    assert table_of(again) == table
    again.window.commands.rematch.trigger()
    assert table_of(again) == table


def test_taking_anothers_colour_or_quadrant_swaps_the_two(form):
    select(form.count, 2)
    select(form.grid.colours[0], 1)
    select(form.seat_options["quadrants"][0], 4)
    assert (chosen(form.grid.colours), chosen(form.seat_options["quadrants"])) == ([1, 0], [4, 1])


def test_each_number_of_players_gets_its_usual_quadrants_and_its_teams(form):
    for players, quadrants, teams in (
        (6, [1, 2, 3, 4, 5, 6], [1, 2, 3]),
        (2, [1, 4], [1]),
        (4, [1, 2, 4, 5], [1, 2]),
        (3, [1, 3, 5], [1]),
    ):
        select(form.count, players)
        assert chosen(form.seat_options["quadrants"]) == quadrants
        assert [form.teams.itemData(n) for n in range(form.teams.count())] == teams


def test_the_short_game_preset_sets_its_options_until_one_is_changed(app, form):
    QTest.keyClick(form.rules.options.preset, "S")
    assert (form.rules.options.preset.currentText(), form.rules.options.values()["ore_goal"]) == (
        "Short game",
        7,
    )
    form.rules.options.fields["round_limit"].setValue(20)
    assert form.rules.options.preset.currentIndex() == -1
    app.push("Start")
    assert (app.session.public.ore_goal, app.session.public.round_limit) == (7, 20)


def test_a_head_start_that_would_win_at_once_is_refused_and_the_form_stays(app, form):
    form.rules.options.fields["ore_goal"].setValue(4)
    form.head_starts[0].setValue(2)
    app.push("Start")
    assert "would start with the ore that wins the game, which is 4" in app.words()
    app.push("OK")
    assert (app.dialog, app.session, app.services.settings.now.tables) == (form, None, {})


@pytest.mark.parametrize(
    "fields", [{"players": 9}, {"game": "chess"}, {"seats": [{"player": "level99"}, {}]}]
)
def test_a_remembered_table_that_is_impossible_gives_way_to_the_default(open_app, fields):
    table = {"format": 1, "game": "belt-miner", "players": 2} | fields
    app = open_app(tables={"belt-miner": table})
    app.key("Ctrl+N")
    app.push("Start")
    assert [seat.player for seat in app.game.seats] == ["human", "level2-miner", "level2"]


def test_a_character_is_chosen_by_face_line_and_record_and_no_yardstick_is_offered(app, form):
    box = form.grid.players[1]
    assert [box.itemData(index) for index in range(box.count())] == ["human", *CAST]
    for each in form.grid.players[1:3]:
        select(each, "level5-raider")
    assert [each.placeholderText() for each in form.grid.names[1:3]] == ["Zara", "Zara II"]
    finish_layout()
    assert f"{CAST['level5-raider'].line}\nNo games against you yet." in app.words()
    app.push("Start")
    assert "Zara. Level 5: Captain, Raider" in app.screen.display.players.cards[1].accessibleName()


def test_a_remembered_yardstick_keeps_its_seat(open_app):
    seats = [{}, {"player": "greedy"}]
    table = {"format": 1, "game": "belt-miner", "players": 2, "seats": seats}
    app = open_app(tables={"belt-miner": table})
    app.key("Ctrl+N")
    app.push("Start")
    assert [seat.player for seat in app.game.seats] == ["human", "greedy"]


def test_a_lone_human_without_a_name_is_the_profile_in_use(app):
    for name in ("Ann", "Bo"):
        app.services.settings.change(profile=app.services.profiles.create(name).id)
        app.key("Ctrl+N")
        assert app.dialog.grid.names[0].placeholderText() == name
        app.push("Start")
        assert app.game.seats[0].name == name


def test_enter_starts_the_game_from_any_field(app, form):
    form.grid.names[0].setFocus()
    QTest.keyClicks(form.grid.names[0], "Ann")
    app.key("Return")
    assert app.game.seats[0].name == "Ann"


def test_the_usual_goal_is_shown_for_the_table(form):
    goal = form.rules.options.fields["ore_goal"]
    assert goal.text() == "As usual: 11"
    select(form.count, 6)
    select(form.teams, 3)
    assert goal.text() == "As usual: 6"


def test_the_arrows_step_from_the_usual_value_and_back_to_it(form):
    select(form.count, 3)
    found = []
    for key in ("Up", "Down", "Down"):
        QTest.keyClick(form.rules.options.fields["ore_goal"], Qt.Key[f"Key_{key}"])
        found.append(form.rules.options.values())
    assert found == [{"ore_goal": 12}, {}, {"ore_goal": 10}]


def test_the_options_are_folded_away_unless_the_last_game_changed_some(app):
    app.key("Ctrl+N")
    rules = app.dialog.rules
    assert not rules.options.fields["round_limit"].isVisible()
    rules.unfolded.click()
    assert rules.options.fields["round_limit"].isVisible()
    rules.options.fields["round_limit"].setValue(20)
    app.dialog.start.click()
    app.key("Ctrl+N")
    assert app.dialog.rules.options.fields["round_limit"].isVisible()
