"""What Time Miners tells a player who cannot see the table."""

import pytest
from PySide6.QtCore import QObject, Qt

from app.games.time_miners.click_targets import parse_place
from app.games.time_miners.game_ui import GAME_UI
from app.play.lesson_fitting import fitted
from app.play.seating import players_of
from app.table.interface import Tone
from engine import Game
from engine.editions import EDITIONS
from tests.app.games.reading import show, table_of
from tests.engine.games.time_miners.tables import file_of
from tests.engine.games.time_miners.variants import PLACES

FOUR = ["time", "hoard", "variety", "fleet"]


@pytest.fixture
def laid(qapp):
    owner = QObject()

    def laid(*fleets, moves=(), **fields):
        game = game_of(*fleets, moves=moves, **fields)
        table = table_of(game, owner)
        show(table, game)
        return table

    return laid


def game_of(*fleets, moves=(), **fields):
    seats = [{"name": name} for name in ("Ann", "Bo", "Cy")[: max(2, len(fleets))]]
    return Game.from_json(file_of(*fleets, **fields) | {"seats": seats, "moves": list(moves)})


def texts(lines):
    return [line.text for line in lines]


def line_with(lines, start):
    (found,) = (line for line in lines if line.text.startswith(start))
    return found


def described(table, name):
    return texts(table.describe(parse_place(name, table.components)))


def test_the_pieces_are_listed_with_their_places_and_the_viewers_first(laid):
    stock = [{}, {"iron": 2}]
    table = laid("solar1 A0", "solar2 B2, battleship1 Star", turn=2, stock=stock, components=PLACES)
    lines = table.pieces()
    assert texts(line for line in lines if line.tone is Tone.HEADING) == [
        "Bo's ships",
        "Bo's stock and goals",
        "Ann's ships",
        "Ann's stock and goals",
        "Planetoids",
    ]
    for start, place in (
        ("Solar Ship #2 at Halo (B2).", "ship 2 solar2"),
        ("Battleship at Star.", "ship 2 battleship1"),
        ("Solar Ship #1 at Cinder (A0).", "ship 1 solar1"),
        ("Bo's stock: 1 Time and 2 Iron.", "time"),
        ("Goal card 1: Flagship. Own 1 Battleship. This goal is met.", "goal 1"),
        ("Goal card 2: Reactor. Hold 2 Uranium. So far: 0 of 2.", "goal 2"),
        ("Halo (B2). The planetoid yields Hydrogen. B2 is in Noon. Bo has 1 Solar Ship", "B2"),
    ):
        assert line_with(lines, start).places[0] == parse_place(place, table.components)


def test_only_the_known_goals_of_a_rival_are_listed(laid):
    goals = [["hoard"], [{"goal": "raid", "seen_by": [1]}, "fleet", "variety"]]
    told = " ".join(texts(laid("solar1 A0", goals=goals).pieces()))
    assert [name for name in ("Hoard", "Raid", "Armada", "Variety") if name in told] == [
        "Hoard",
        "Raid",
    ]


def test_a_battle_is_listed_first_with_its_victims_so_far(laid):
    moves = ["attack B0 seat2", "destroy corvette1"]
    table = laid("cruiser1 B0", "corvette1 B0, corvette2 B0", moves=moves)
    lines = table.pieces()
    assert texts(lines[:2]) == [
        "Battle at B0",
        "Ann fights with Strength 2, and has 1 left to spend.",
    ]
    assert "has been picked" in line_with(lines, "Corvette #1").text
    assert "has been picked" not in line_with(lines, "Corvette #2").text
    assert all(set(line.places) <= set(table.layout.spots) for line in lines)


def test_threats_name_a_rival_near_winning_and_then_the_worst_attack(laid):
    table = laid(
        "solar1 A0, solar2 B2, miner1 B2, solar3 D8",
        "corvette1 B1, cruiser1 C3",
        "solar1 D4",
        scored=[FOUR, FOUR[:3], FOUR],
    )
    lines = table.threats()
    assert texts(lines[:3]) == [
        "Rivals close to winning",
        "Cy needs only 2 more goals to win.",
        "Ships in danger",
    ]
    assert lines[3].text == (
        "Halo (B2): you could lose 1 Solar Ship and 1 Miner II. "
        "Bo can attack there with Corvette #1 at B1 and Cruiser #1 at Quartz (C3)."
    )
    assert lines[3].places[0] == parse_place("B2", table.components)
    assert line_with(lines[4:], "Cinder (A0): you could lose 1 Solar Ship.")


def test_unarmed_rivals_far_from_winning_are_no_threat(laid):
    assert laid("solar1 A0", "solar1 A0").threats() == []


def test_a_description_starts_with_its_place_and_tells_the_ways_on(laid):
    table = laid("solar1 A0")
    assert described(table, "ship 1 solar1")[0] == "Cinder (A0): Ann's Solar Ship #1"
    assert described(table, "mine cinder")[0] == "Cinder (A0): mining dial"
    assert described(table, "A0") == [
        "Cinder (A0)",
        "The planetoid yields Iron.",
        "Ann has 1 Solar Ship here.",
        "Along the orbit, A1 lies ahead and A3 lies behind.",
        "Vortices lead to Star and B0.",
    ]


@pytest.mark.parametrize(("riders", "fate"), [("all", "ride along"), ("own", "stay behind")])
def test_a_shift_tells_its_price_its_riders_and_its_risk(laid, riders, fate):
    table = laid("solar1 A0", "corvette1 A0", options={"riders": riders})
    assert texts(table.selection.bindings["mine solar1"].details) == [
        "You pay 1 Time. Cinder moves on to A1, with your ships on it.",
        f"The ships of Bo {fate}.",
        "As things stand, Bo could destroy your ship there with 1 Corvette.",
    ]


def test_the_log_says_where_everything_happened():
    moves = ["move solar1 A0", "mine solar1", "build-solar A1 iron iron"]
    game = game_of("solar1 A1", "solar1 A0", moves=moves, stock=[{"iron": 1}, {}])
    events = [event for step in game.history for event in step.events]
    assert texts(GAME_UI.narrate(events, players_of(game.seats), game.components)) == [
        "Ann's Solar Ship #1 flew from A1 to Cinder (A0).",
        "Ann mined Iron on Cinder, which moved from A0 to A1. The ships of Bo rode along.",
        "Ann built Solar Ship #2 at A1 for 2 Iron.",
    ]


def test_the_stocks_are_reached_by_tab_and_read_by_player(laid):
    panel = laid("solar1 A0", stock=[{"iron": 2}, {}]).side_panel
    assert panel.focusPolicy() == Qt.FocusPolicy.TabFocus
    assert panel.accessibleDescription() == "Ann's stock: 1 Time and 2 Iron. Bo's stock: 1 Time."
    assert panel.counts[1][2].accessibleName() == "Bo's stock: 0 Carbon"


def test_a_point_where_the_ship_could_attack_has_a_sign(laid):
    table = laid("corvette1 B0, solar1 B0", "solar1 B1, solar2 B2")
    for ship, signs in ("corvette1", 2), ("solar1", 0):
        table.select((parse_place(f"ship 1 {ship}", table.components),))
        drawn = [getattr(sprite.picture, "name", "") for sprite in table.stage.sprites]
        assert drawn.count("time_miners/attack") == signs


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", GAME_UI.lessons)
def test_every_step_of_a_lesson_gives_its_keys_and_names_its_planetoid(name, edition):
    lesson = fitted(name, lambda _game: edition)
    game = Game.from_json(lesson.file)
    for step in filter(lambda step: step.moves, lesson.lesson.steps):
        assert step.keys
        for move in step.allowed_among(game.referee.choices())[0], *step.replies:
            game.play(move)
        first = game.history[-1 - len(step.replies)].events[0]
        if getattr(first, "planetoid", -1) >= 0:
            assert game.components.vocabulary.planetoids.title(first.planetoid) in step.do
