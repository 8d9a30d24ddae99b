"""What Asteroid Mining's table shows and says."""

import pytest
from PySide6.QtCore import QObject

from ai.rivals.imagine import imagine
from app.games.asteroid_mining.art import Tile
from app.games.asteroid_mining.click_targets import PURSE, named
from app.games.asteroid_mining.game_ui import GAME_UI
from app.play.seating import players_of
from app.play.session import Phase
from app.table.card_parts import Words
from app.table.marks import Marks
from engine import Game
from tests.app.driver import new_game
from tests.app.hands import uncovered
from tests.engine.games.asteroid_mining.tables import (
    GAME,
    PRINTED,
    REVISED,
    game_file,
    new,
    pile,
    play,
    ship,
    ship_of,
    table,
)

IRON = pile("O0", "iron iron iron iron")


def seated(*things, **fields):
    seats = [{"player": "human"}, {"player": "greedy"}]
    return Game.from_json(game_file(*things, **fields) | {"seats": seats})


def click(app, *names):
    for name in names:
        app.click(uncovered(app.table, named(name, PRINTED)))


def faces_shown(shown):
    pictures = (part.picture for look in shown.layout.looks.values() for part in look.parts)
    return sum(isinstance(each, Tile) and each.face is not None for each in pictures)


@pytest.fixture
def shown(qapp):
    """The table of a game, as the seat to move sees it."""
    owner = QObject()

    def show(game):
        made = GAME_UI.table(players_of(game.seats), game.components, owner)
        made.show(game.view(game.to_move), game.referee.choices())
        return made

    return show


def test_probed_faces_leave_the_screen_before_the_next_human_looks(app):
    app.play(new_game("human", "human", game=GAME))
    app.key("Return")
    app.click_move("probe I0")
    app.settle()
    assert faces_shown(app.table) == 3
    app.click_move("end")
    app.settle()
    assert (app.session.phase, faces_shown(app.table)) == (Phase.HAND_OVER, 0)
    app.key("Return")
    assert faces_shown(app.table) == 0
    assert not any(ore in app.log for ore in ("Water", "Diamonds", "Iron", "Energite"))


def test_nothing_drawn_or_said_depends_on_tiles_that_the_player_has_not_seen(shown):
    game = play(new(), "probe I0", "probe I1", "end", "probe I1")
    tables = shown(game), shown(imagine(game, 1))
    assert tables[0].layout == tables[1].layout
    assert tables[0].selection.bindings == tables[1].selection.bindings
    assert all(tables[0].describe(n) == tables[1].describe(n) for n in tables[0].layout.spots)


def test_a_ship_is_fuelled_on_its_card_also_while_it_is_selected(app):
    app.play(seated(ship(1, "mule"), reserve=[12, 0]))
    for names in ["mule five"], ["mule", "mule one"], ["mule all"]:
        click(app, *names)
        app.settle()
    assert [step.move for step in app.game.history] == ["fuel mule 5", "fuel mule 1", "fuel mule 6"]


def test_a_player_is_asked_before_stranding_a_ship_and_can_think_again(app):
    app.play(seated(ship(1, "otter", "I0", 2, water=1), IRON))
    click(app, "otter", "O0")
    assert "Strand Otter?" in app.words()
    assert "would have 1 fuel, and the way home takes 2 fuel" in app.words()
    app.key("Esc")
    assert app.game.history == []


@pytest.mark.parametrize(
    ("fleet", "before", "move", "question"),
    [
        (ship(1, "otter", "I0", 1), [], "fly otter I1", "Let Otter run dry?"),
        (ship(1, "otter", "O0", 3), [], "dig otter", "Strand Otter?"),
        (ship(1, "otter", "O0", 3), ["dig otter"], "deeper", None),
        (ship(1, "mule", "O0", 2), ["dig mule"], "stop", "Let Mule run dry?"),
        (ship(1, "mule", "O0", 3, energite=1), [], "dig mule", None),
        (ship(1, "otter", fuel=5), [], "fly otter O0", "Send Otter with too little fuel to dig?"),
        (ship(1, "otter", fuel=6), [], "fly otter O0", None),
        (ship(1, "otter", "O0", 9), [], "end", "End the turn without digging?"),
        (ship(2, "otter"), ["end"], "end", "End the game?"),
    ],
)
def test_a_risky_move_has_its_warning(shown, fleet, before, move, question):
    cautions = shown(play(table(fleet, IRON), *before)).cautions(move)
    assert [each.question for each in cautions] == ([question] if question else [])


@pytest.mark.parametrize(
    ("fleet", "before", "warning"),
    [
        (ship(1, "otter", fuel=8), [], "You have a ship waiting at the base."),
        (ship(1, "otter", "I0", 1), [], "You could hire a ship."),
        (ship(1, "otter", fuel=8), ["fly otter I0"], None),
    ],
)
def test_a_turn_that_starts_no_trip_has_its_warning(shown, fleet, before, warning):
    cautions = shown(play(table(fleet, IRON, options=REVISED), *before)).cautions("end")
    ending = "If everyone passes in this round, the game ends."
    assert [each.details for each in cautions] == ([f"{warning} {ending}"] if warning else [])


def test_a_route_is_offered_with_its_cost_in_fuel(shown, monkeypatch):
    tags = {}
    monkeypatch.setattr(Marks, "tag", lambda _marks, spot, tag: tags.update({id(spot): tag.text}))
    made = shown(table(ship(1, "mule", fuel=9), options={"board": "long"}))
    for place, fuel in ("I1", 1), ("O1", 3):
        assert tags[id(made.layout.spots[named(place, PRINTED)])] == str(fuel)
        details = made.selection.bindings[f"fly mule {place}"].details
        assert details[-1].text == f"Cost: {fuel} fuel and an action."


def test_a_tooltip_gives_the_pile_its_odds_and_its_worth_to_each_ship(shown):
    tiles = pile("I0", "iron iron water diamonds", probed=[2, 0])
    text = [
        line.text for line in shown(table(ship(1, "mule"), ship(1, "heron"), tiles)).describe(0)
    ]
    assert "Behind back A: Water 50%, Diamonds 50%." in text
    assert (
        "The pile is worth about $5. Heron could earn $0 of that. Mule could earn $5 of that."
        in text
    )


def test_a_click_out_of_range_says_why(app):
    app.play(seated(ship(1, "mule", "I0", 1)))
    click(app, "mule", "O2")
    assert "cannot get there on its fuel" in app.words()


def test_a_delivery_is_one_line_and_a_tie_is_explained():
    game = table(ship(1, "atlas", "I0", 1, water=1, iron=2), money=[0, 30], reserve=[1, 0])
    players = players_of(game.seats)
    lines = GAME_UI.narrate(
        play(game, "fly atlas base").history[0].events, players, game.components
    )
    assert lines[-1].text == "Player 1 sold 1 Water and 2 Iron at the base for $30."
    assert "the most fuel won" in GAME_UI.verdict(play(game, *["end"] * 4).view(None), players)


def test_one_click_flies_the_only_ship_that_has_fuel(app):
    app.play(seated(ship(1, "mule", fuel=9), ship(1, "otter"), IRON))
    click(app, "O0")
    assert [step.move for step in app.game.history] == ["fly mule O0"]


@pytest.mark.parametrize(
    ("fuels", "reason"),
    [
        ((0, 0), "Load fuel first, with the buttons on a ship's card."),
        ((1, 0), "Mule cannot get there on its fuel."),
        ((1, 1), "None of your ships can get there on its fuel."),
    ],
)
def test_a_click_that_flies_no_ship_says_why(shown, fuels, reason):
    fleet = ship(1, "mule", fuel=fuels[0]), ship(1, "otter", fuel=fuels[1])
    made = shown(table(*fleet, IRON, reserve=[0, 0], money=[0, 0]))
    assert made.selection.after(named("O0", PRINTED)) is None
    assert made.why_not((), named("O0", PRINTED)) == reason


def test_by_the_revised_rules_a_probe_starts_at_its_button_and_a_bare_click_flies_or_digs(app):
    app.play(seated(ship(1, "mule"), IRON, options=REVISED | {"full_tanks": True}))
    assert named("mule five", PRINTED) not in app.table.layout.spots
    for names in ["probe", "O4"], ["O0"], ["O0"]:
        click(app, *names)
        app.settle()
    assert [step.move for step in app.game.history] == ["probe O4", "fly mule O0", "dig mule"]


def test_the_table_says_who_plays_last_and_when_the_goal_is_reached(shown):
    def note(cash):
        game = table(players=3, first=2, money=[cash, 0, 0], options={"money_goal": True})
        return shown(game).status().notes[0].text

    assert note(PRINTED.goal - 1) == "Player 1 plays last in each round."
    assert "ends with this round" in note(PRINTED.goal)


@pytest.mark.parametrize(("drawn", "fuel"), [(0, 4), (1, 2), (2, 2), (3, 2)])
def test_a_tooltip_prices_the_rest_of_a_dig(shown, drawn, fuel):
    game = play(table(ship(1, "mule", "O0", 9), IRON), *["dig mule", "deeper", "deeper"][:drawn])
    text = [line.text for line in shown(game).describe(named("O0", PRINTED))]
    assert f"Digging the whole pile takes {fuel} fuel." in text


def test_the_log_counts_one_diamond_and_announces_only_flights_that_are_made():
    def last_lines(fleet):
        game = play(table(fleet, IRON), "end", "end")
        lines = GAME_UI.narrate(game.history[-1].events, players_of(game.seats), game.components)
        return [line.text for line in lines]

    away = last_lines(ship(1, "heron", "I0", 1, diamonds=1))
    assert "The last flights home" in away
    assert away[-1] == "Player 1 sold 1 Diamond at the base for $10."
    assert last_lines(ship(1, "heron"))[-1] == "The end"


@pytest.mark.parametrize(("reserve", "text"), [(30, "All"), (31, "+30")])
def test_a_button_says_all_only_if_it_loads_the_whole_reserve(app, reserve, text):
    app.play(seated(ship(1, "mule"), reserve=[reserve, 0]))
    card = app.table.layout.looks["card", PRINTED.ids.ships.number("mule")]
    assert {getattr(part.picture, "text", "") for part in card.parts} & {"All", "+30"} == {text}
    click(app, "mule all")
    app.settle()
    assert ship_of(app.game, "mule")["fuel"] == 30


def test_a_tile_says_whether_it_is_cargo_or_only_a_marker_and_who_has_probed_it(shown):
    made = shown(table(ship(1, "mule", "I0", 9), pile("I0", "iron iron water", probed=[2, 1])))
    first, second = (
        " ".join(line.text for line in made.describe(named(f"I0 {depth}", PRINTED)))
        for depth in (1, 2)
    )
    assert "only sets the marker. Probed by Player 1 and Player 2." in first
    assert "so it is cargo for a ship that can carry it. Probed by Player 1." in second
    assert "2 fuel for 3 tiles" in second


@pytest.mark.parametrize(
    ("at", "when", "is_told"), [("base", 1, False), ("I0", 2, True), ("I0", 3, False)]
)
def test_markers_are_explained_when_the_first_ships_arrive(shown, at, when, is_told):
    notes = shown(table(ship(1, "mule", at, 9), round=when)).status().notes
    assert any("only a marker" in note.text for note in notes) == is_told


def test_a_warning_names_its_ship_since_a_hint_quotes_it_without_the_question(shown):
    for fuel, start, move in (1, "I0", "I1"), (2, "I0", "O0"), (5, "base", "O0"):
        (caution,) = shown(table(ship(1, "otter", start, fuel), IRON)).cautions(f"fly otter {move}")
        assert "Otter" in caution.details


def test_the_odds_list_telling_backs_in_the_order_of_their_ores(shown):
    sets = {back: dict.fromkeys(("water", "diamonds", "iron", "energite"), 0) for back in "ABC"}
    sets |= {"D": {"diamonds": 20}, "E": {"energite": 20}, "W": {"water": 10}}
    parts = shown(Game.new(GAME, 2, components={"sets": sets})).layout.looks["odds"].parts
    rows = sorted((it.y, it.picture.letter) for it in parts if isinstance(it.picture, Tile))
    assert [letter for _y, letter in rows] == ["W", "D", "E"]
    assert (
        sum(
            isinstance(it.picture, Words) and it.picture.bold and "%" in it.picture.text
            for it in parts
        )
        == 3
    )


def test_the_purse_says_what_the_reserve_is_for(shown):
    made = shown(table(options=REVISED | {"full_tanks": True}))
    assert PURSE in made.layout.spots
    assert "only for probes" in made.describe(PURSE)[-1].text
