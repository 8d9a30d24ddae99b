"""What a click or a key on the board does."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.geometry import centre, spots_of
from app.games.belt_miner.move_draft import MoveDraft
from app.table.hex_grid import HexLayout
from app.table.interface import Gesture
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.hexes import hex_name
from tests.app.driver import new_game
from tests.app.games.belt_miner.hands import cell_under
from tests.engine.games.belt_miner.tables import asteroid, cell, offered, ore, piece, ship


def moves(app):
    return [step.move for step in app.game.history]


def lit(app):
    return {hex_name(each) for each in app.table.draft.spots()}


def test_each_hex_is_found_under_its_own_centre():
    assert [cell_under(centre(each)) for each in PRINTED.cells] == list(PRINTED.cells)
    assert cell_under(centre(cell("I1")) * 1.1) is None


def sideways(place, *, east):
    return HexLayout(spots=spots_of(PRINTED.cells)).beyond(
        place, Gesture.RIGHT if east else Gesture.LEFT
    )


def test_the_cursor_keeps_its_height_going_sideways():
    there = sideways(sideways(cell("I9"), east=True), east=True)
    assert hex_name(there) == "K8"
    assert sideways(sideways(there, east=False), east=False) == cell("I9")


def test_a_selected_ship_lights_exactly_its_legal_hexes(seat):
    app = seat(ship(1, "driller1", "I9"), asteroid("I8"), ship(2, "hauler1", "J9"))
    app.click("I9")
    assert lit(app) == offered(app.game, "move driller1")
    assert "driller 1" in app.banner


def test_a_hex_out_of_reach_is_refused_with_the_reason(seat):
    app = seat(ship(1, "hauler1", "I9"), asteroid("I8"))
    app.click("I9")
    app.click("I8")
    assert app.banner == "Not possible: the ship may not enter I8."
    assert moves(app) == []


def test_a_hex_that_no_route_leads_to_is_refused_with_the_reason(seat):
    app = seat(ship(1, "hauler1", "I9"), asteroid("I16"), asteroid("H17"), asteroid("J16"))
    app.click("I9")
    app.click("I17")
    assert "no open route of 2 hexes" in app.banner


def test_a_ship_that_has_moved_says_so(seat):
    app = seat(ship(1, "hauler1", "I9"))
    app.click_move("move hauler1 I10")
    app.click("I10")
    assert "already moved" in app.banner


def test_a_click_on_another_ship_selects_it_and_a_right_click_can_join_it(seat):
    app = seat(ship(1, "hauler1", "I9"), ship(1, "driller1", "I10"))
    app.click("I9")
    app.click("I10")
    assert (app.table.draft.selection.ship, moves(app)) == (piece(1, "driller1"), [])
    app.click("I9", Qt.MouseButton.RightButton)
    app.pick("Move driller 1 to I9")
    assert moves(app) == ["move driller1 I9"]


def test_a_click_loads_ore_from_under_another_ship(seat):
    app = seat(ship(1, "hauler1", "I9"), ship(1, "driller1", "I10"), ore("I10", 3))
    app.click("I9")
    app.click("I10")
    assert moves(app) == ["move hauler1 I10"]


def test_building_with_useful_moves_left_asks_and_then_asks_about_the_price(seat):
    app = seat(ship(1, "hauler1", "K3", cargo=2))
    app.push("Driller")
    app.click("J1")
    assert "Hauler 1 can bank ore." in app.words()
    app.push("Go ahead")
    assert moves(app) == []
    app.push("Pay")
    assert moves(app) == ["build driller J1"]


def test_a_click_that_could_scan_or_select_asks_which(seat):
    app = seat(ship(1, "scout1", "I9"), ship(1, "driller1", "I10"), asteroid("I11"))
    app.click("I9")
    app.click("I10")
    assert [entry.text() for entry in app.menu.actions()] == [
        "Move scout 1 to I10 and scan",
        "Select driller 1",
    ]


def test_a_double_click_on_a_ship_does_not_spend_its_move(seat):
    app = seat(ship(1, "scout1", "I9"), asteroid("I8"))
    app.click("I9")
    app.click("I9")
    assert moves(app) == []
    app.pick("Keep scout 1 on I9 and scan")
    assert moves(app) == ["move scout1 I9"]


def test_clicking_a_stack_again_goes_round_its_ships(seat):
    app = seat(*(ship(1, f"hauler{number}", "I9") for number in range(1, 7)))
    selected = set()
    for _click in range(6):
        app.click("I9")
        selected.add(app.table.draft.selection.ship.number)
    assert selected == {1, 2, 3, 4, 5, 6}


def test_an_attack_lets_the_player_choose_the_hex_and_suggests_a_safe_one(seat):
    app = seat(ship(1, "scout1", "I7"), ship(2, "hauler1", "I10"), asteroid("H9", "SE"))
    app.click("I7")
    app.click("I10")
    assert {f"{name} I10" for name in lit(app)} == offered(app.game, "attack scout1")
    assert "I9" in lit(app)
    app.click("I10")
    assert moves(app) == ["attack scout1 J9 I10"]


def test_a_scout_attacks_from_a_hex_that_a_repaired_rival_shares(seat):
    app = seat(ship(1, "scout1", "I9"), ship(2, "hauler1", "I9"), ship(2, "hauler2", "I10"))
    app.click_move("attack scout1 I9 I10")
    assert moves(app) == ["attack scout1 I9 I10"]


def test_escape_steps_back_from_a_target_and_then_from_the_ship(seat):
    app = seat(ship(1, "scout1", "I7"), ship(2, "hauler1", "I10"))
    app.click("I7")
    app.click("I10")
    app.key("Esc")
    assert lit(app) == offered(app.game, "move scout1")
    app.key("Esc")
    assert lit(app) == set()


def test_a_build_button_that_cannot_be_used_says_why(seat):
    app = seat(ship(1, "scout1", "I7"))
    app.push("Refinery")
    assert app.banner == "You cannot build this: it costs 6 ore from the pile."
    app.push("Repair")
    assert app.banner == "You cannot make a repair: nothing is damaged or disabled."


def test_a_disabled_ship_is_repaired_by_clicking_it_twice(seat):
    app = seat(ship(1, "hauler1", "I9", disabled=True))
    app.click("I9")
    app.click("I9")
    assert moves(app) == ["repair hauler1"]


def test_a_defender_chooses_by_button_with_the_odds(seat):
    stack = ship(1, "hauler1", "I10"), ship(1, "driller1", "I10")
    attack = {"scout": "scout1", "target": "I10"}
    app = seat(ship(2, "scout1", "I9", moved=True), *stack, turn=2, stage="defend", attack=attack)
    assert [each.text() for each in app.table.turn_panel.moves] == [
        "Driller 1: 83% to hold",
        "Hauler 1: 28% to hold",
    ]
    app.push("Driller 1")
    assert moves(app) == ["defend driller1"]


def test_ending_a_turn_with_ore_to_bank_asks_until_switched_off(seat):
    app = seat(ship(1, "hauler1", "K3", cargo=2))
    app.push("End turn")
    assert "Hauler 1 can bank ore." in app.words()
    app.dialog.findChild(QCheckBox).setChecked(True)
    app.push("Cancel")
    assert moves(app) == []
    app.push("End turn")
    assert moves(app) == ["end"]


def test_ending_a_turn_with_nothing_useful_left_does_not_ask(seat):
    app = seat(ship(1, "hauler1", "I9"))
    app.push("End turn")
    assert moves(app) == ["end"]


def test_spending_refinery_health_asks_first(seat):
    app = seat(ship(1, "hauler1", "I9"))
    app.push("Driller")
    app.click("K2")
    assert "your refinery loses 1 health" in app.words()
    assert moves(app) == []
    app.push("Pay")
    assert moves(app) == ["build driller K2"]


def test_a_hint_is_shown_on_the_board_one_click_away(seat):
    app = seat(ship(1, "hauler1", "K4", cargo=2), ore=[10, 2])
    app.push("Hint")
    app.wait_until(lambda: app.banner.startswith("Hint"))
    assert app.banner == "Hint: Move hauler 1 to K2 and bank 2 ore. Press Enter to play it."
    app.key("Return")
    assert app.game.result.winners == (0,)


def test_place_for_me_places_one_players_pieces(app):
    app.play(new_game("human", "human"))
    app.push("Place for me")
    app.wait_until(lambda: app.game.to_move == 1)
    app.qtbot.wait(150)
    assert [step.seat for step in app.game.history] == [0] * 4


def test_the_stalemate_countdown_appears_when_it_is_near(seat):
    app = seat(ship(1, "hauler1", "I9"), round=11, last_banked=0)
    assert "Stalemate in 2 rounds" in app.words()


@pytest.mark.parametrize("seed", range(12))
def test_place_for_me_keeps_the_refinery_out_of_the_first_drift(seed):
    game = new_game(*["human"] * 6, seed=seed)
    while game.view(None).setting_up:
        game.play(cautious_placement(MoveDraft(game.view(None), game.referee.choices())).move)
    view = game.view(None)
    assert [refinery.health for refinery in view.refineries] == [6] * 6
    assert len({ship.cell for ship in view.ships}) > 6


def test_the_next_ship_comes_in_the_order_of_their_work(seat):
    app = seat(*(ship(1, name, "I9") for name in ("hauler1", "driller1", "scout1")))
    for name in ("scout1", "driller1", "hauler1"):
        app.key("N")
        assert app.table.draft.selection.ship == piece(1, name)


def test_a_scout_is_told_that_its_target_is_out_of_reach(seat):
    app = seat(ship(1, "scout1", "I9"), ship(2, "hauler1", "I14"))
    app.click("I9")
    app.click("I14")
    assert "beside its target within 3 hexes" in app.banner
    assert (app.table.draft.selection.ship, moves(app)) == (piece(1, "scout1"), [])


def test_the_safe_start_is_told_before_and_after_an_attack_is_tried(seat):
    app = seat(ship(1, "scout1", "G15"), ship(2, "hauler1", "G16"), options={"safe_start": True})
    assert "Rivals are safe until their first turn" in app.banner
    app.click("G15")
    for place in ("G16", "G17"):
        assert "safe until its owner" in app.hover(place)
        app.click(place)
        assert app.banner == "Nobody can be attacked before their first turn."
