"""One click for several moves, and for the obvious ship."""

import pytest
from PySide6.QtCore import QObject

from app.games.asteroid_mining.click_targets import named
from app.games.asteroid_mining.game_ui import GAME_UI
from app.play.seating import players_of
from app.table.interface import Gesture
from tests.app.games.asteroid_mining.test_table import seated
from tests.app.hands import uncovered
from tests.engine.games.asteroid_mining.tables import PRINTED, REVISED, pile, play, ship, table

FULL_TANKS = REVISED | {"full_tanks": True, "pile_size": 10}
DEEP = pile("I0", "iron " * 10)
FIVE = pile("I0", "iron " * 5)


def rest(app):
    app.wait_until(lambda: not app.table.runner.is_running)
    app.settle()


def click(app, *names):
    for name in names:
        app.click(uncovered(app.table, named(name, PRINTED)))
        rest(app)


def moves(app):
    return ", ".join(step.move for step in app.game.history if step.seat == 0)


def offered(app, name):
    return app.table.selection.completed((named(name, PRINTED),))


class Bench:
    """A table without a window, whose moves the test makes and shows when it likes."""

    def __init__(self, game):
        self.game, self.owner, self.wanted = game, QObject(), []
        self.table = GAME_UI.table(players_of(game.seats), game.components, self.owner)
        self.table.chosen.connect(self.wanted.append)
        self.show()

    def show(self):
        self.table.show(self.game.view(0), self.game.referee.choices())

    def click(self, name):
        self.table.click(uncovered(self.table, named(name, PRINTED)), Gesture.ACT)

    def make_move(self):
        self.game.play(self.wanted[-1])
        self.table.animate(self.game.history[-1].events, self.game.view(0), own_turn=True)


def test_a_trip_with_a_full_tank_takes_six_clicks(app):
    game = table(ship(1, "lynx", "O2", 5), DEEP, market=["mule", "otter"], options=FULL_TANKS)
    app.play(game)
    app.session.hand_over()
    click(app, "mule card", "I0", "I0 3")
    app.push("Stop and end turn")
    rest(app)
    app.session.hand_over()
    app.session.choose("end")
    app.settle()
    app.session.hand_over()
    click(app, "I0 3", "base")
    dig = "dig mule, deeper, deeper, stop"
    assert moves(app) == f"hire mule, fly mule I0, {dig}, end, {dig}, fly mule base"


def test_a_ship_loads_just_the_fuel_for_its_trip(app):
    app.play(seated(ship(1, "mule"), FIVE, reserve=[7, 0]))
    click(app, "I0")
    assert [each.text() for each in app.menu.actions()] == [
        "Load 4 fuel and send Mule to Eros: 3 tiles, worth about $10",
        "Load 6 fuel and send Mule to Eros: 4 tiles, worth about $15",
        "Load 8 fuel for $1 and send Mule to Eros: 5 tiles, worth about $20",
    ]
    app.pick("Load 8")
    rest(app)
    click(app, "I0 5", "base")
    assert moves(app) == f"fuel mule 8, fly mule I0, dig mule, {'deeper, ' * 4}fly mule base"
    assert app.game.view(0).ships[0].fuel == 0


def test_a_new_dig_is_offered_beside_digging_on_only_where_it_saves_fuel(qapp):
    game = table(ship(1, "mule", "I0", 7), DEEP, options={"pile_size": 10})
    bench = Bench(play(game, "dig mule", "deeper", "deeper"))
    assert offered(bench, "I0 1") == ["deeper"]
    assert offered(bench, "I0 2") == ["deeper; deeper", "stop; dig mule; deeper"]
    assert offered(bench, "I0 3") == ["stop; dig mule; deeper; deeper"]


def test_no_order_of_several_moves_strands_a_ship(qapp):
    bench = Bench(table(ship(1, "mule", "I0", 4), FIVE))
    assert (offered(bench, "I0 3"), offered(bench, "I0 4")) == (["dig mule; deeper; deeper"], [])
    bench = Bench(play(bench.game, "dig mule"))
    assert (offered(bench, "I1"), offered(bench, "O0")) == (["stop; fly mule I1"], [])


def test_a_click_on_a_tile_that_lies_too_deep_digs_nothing_and_says_why(qapp):
    bench, reasons = Bench(table(ship(1, "mule", "I0", 4), FIVE)), []
    bench.table.refused.connect(reasons.append)
    bench.click("I0 4")
    assert bench.wanted == []
    assert reasons == ["The ship has too little fuel to dig so deep and get home."]


@pytest.mark.parametrize(
    ("fleet", "used", "sent"),
    [
        ([("base", 9), ("base", 9)], None, {"mule", "otter"}),
        ([("base", 9), ("base", 9)], "fuel otter 1", {"otter"}),
        ([("I0", 9), ("I2", 9)], "fly otter I3", {"otter"}),
        ([("I0", 9), ("I2", 2)], "fly otter I1", {"mule"}),
        ([("base", 9), ("I2", 9)], "fly otter I3", {"mule", "otter"}),
    ],
    ids=["neither", "just fuelled", "just flown", "the only safe one", "one waits"],
)
def test_a_click_sends_the_obvious_ship_or_else_asks(qapp, fleet, used, sent):
    bench = Bench(table(ship(1, "mule", *fleet[0]), ship(1, "otter", *fleet[1]), FIVE))
    if used:
        bench.wanted.append(used)
        bench.make_move()
        bench.show()
    assert {move.split()[1] for move in offered(bench, "O1")} == sent


@pytest.mark.parametrize("event", [None, "escape", "undo", "click"])
def test_an_order_goes_on_unless_it_is_broken_off_or_undone(qapp, event):
    bench = Bench(play(table(ship(1, "mule", "I0", 9), FIVE), "dig mule"))
    bench.click("I0 2")
    bench.make_move()
    if event == "undo":
        bench.game = bench.game.rewound(1)
    bench.show()
    if event == "escape":
        bench.table.press(Gesture.CANCEL)
    elif event == "click":
        bench.click("base")
    qapp.processEvents()
    assert bench.wanted == ["deeper"] * (1 if event in {"escape", "undo"} else 2)


def test_no_card_moves_when_another_is_hired_or_comes_home(app):
    app.play(seated(ship(1, "vulcan", "I0", 3), FIVE, market=["heron", "otter"], options=REVISED))

    def cards(*names):
        return [app.table.layout.spots[named(f"{name} card", PRINTED)] for name in names]

    before = cards("vulcan", "otter")
    click(app, "heron card")
    assert cards("vulcan", "otter") == before
    before = cards("heron")
    click(app, "base")
    assert (cards("heron"), moves(app)) == (before, "hire heron, fly vulcan base")
