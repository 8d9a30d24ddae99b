"""Asteroid Mining without sight, without colour, and in another language."""

import pytest
from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import named
from app.games.asteroid_mining.game_ui import GAME_UI
from app.games.asteroid_mining.words import back_letter, place_name
from app.play.lesson_fitting import fitted
from app.play.seating import players_of
from app.play.session import seen
from app.table.card_parts import Plate, Words
from app.table.interface import Tone
from app.toolkit import theme
from app.toolkit.pictures import Tag, blend
from engine import Game
from engine.games.asteroid_mining.names import ship_name
from tests.app.games.reading import show, table_of
from tests.engine.games.asteroid_mining.tables import (
    GAME,
    PRINTED,
    REVISED,
    pile,
    play,
    ship,
    table,
)

IRON = pile("O0", "iron " * 5)
PLENTY = IRON, pile("O1", "B-iron " * 5)


@pytest.fixture
def shown(qapp):
    owner = QObject()

    def shown(game):
        made = table_of(game, owner)
        show(made, game)
        return made

    return shown


def texts(lines):
    return [line.text for line in lines]


def test_the_pieces_begin_with_the_viewers_own_and_say_where_each_is(shown):
    fleet = ship(1, "otter"), ship(2, "mule", "I0", 3, iron=2)
    eros = pile("I0", "iron iron water B-iron", probed=[1, 2])
    lines = shown(table(*fleet, eros, turn=2, market=["lynx"], options=REVISED)).pieces()
    at = {line.places[0]: line.text for line in lines if line.places}
    assert texts(lines[:2]) == ["Player 2", "$15 in hand, and 30 fuel in reserve."]
    assert at[named("mule", PRINTED)] == (
        "Eros: Player 2's Mule. The ship has 3 fuel. The way home takes 1 fuel. "
        "Cargo: 2 Iron, worth $10. The ship can carry Iron and Energite."
    )
    assert at[named("otter", PRINTED)].startswith("Base: Player 1's Otter.")
    assert at[named("lynx card", PRINTED)].startswith("For hire: Lynx, for $5.")
    assert at[0].startswith("Eros. From the top: 2 Iron, backs A B. Sure to be cargo: 1 Iron.")
    assert "1 tile probed by Player 1. 2 tiles probed by Player 2. Ship here: Player 2's" in at[0]
    assert set(range(PRINTED.asteroid_count)) <= set(at)


@pytest.mark.parametrize("rules", ["original", "revised"])
def test_the_lists_of_a_finished_game_point_only_at_what_is_still_there(shown, rules):
    made = shown(play(table(ship(1, "mule"), options={"rules": rules}), "end", "end"))
    assert {place for line in made.pieces() for place in line.places} <= set(made.layout.spots)
    assert made.threats() == []


def test_a_place_tells_its_neighbours_by_their_distance(shown):
    lines = shown(table(options={"board": "long"})).describe(named("I0", PRINTED))
    assert texts(lines[-2:]) == [
        "1 fuel away: Metis, Flora and Base.",
        "2 fuel away: Davida and Hektor.",
    ]


@pytest.mark.parametrize(
    ("own", "told"),
    [
        (ship(1, "mule", "O0", 1), "Mule is stranded at Davida with 1 fuel."),
        (ship(1, "mule", "O0", 1, energite=1), "must convert Energite"),
        (ship(1, "mule", "O0", 3), "too little to dig and get home"),
        (ship(1, "mule", "O0", 4), None),
        (ship(1, "mule"), None),
        (ship(2, "mule", "O0", 1), None),
    ],
)
def test_an_own_ship_that_is_short_of_fuel_is_a_threat(shown, own, told):
    lines = shown(table(own, *PLENTY)).threats()
    assert [told in line.text for line in lines] == ([True] if told else [])
    assert all(line.places == (named("mule", PRINTED),) for line in lines)


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"money": [90, 60]}, []),
        ({"money": [0, 80]}, ["Player 2 has $80 in money and cargo, and the goal is $100."]),
        (
            {"money": [70, 100]},
            [
                "The end is near, and Player 2 is $30 ahead of you.",
                "The goal is reached, so the game ends with this round.",
            ],
        ),
        ({"round": 29}, ["Round 30 is the last."]),
        ({"stage": "last-call"}, ["Last call: nobody may pass."]),
    ],
)
def test_a_rival_near_the_goal_and_the_end_are_threats(shown, fields, told):
    assert texts(shown(table(*PLENTY, options={"money_goal": True}, **fields)).threats()) == told


def test_the_gravest_threat_comes_first(shown):
    game = table(ship(1, "mule", "O0", 1), IRON, money=[90, 80], options={"money_goal": True})
    lines = shown(game).threats()
    assert [line.tone for line in lines] == [Tone.DANGER, Tone.WARNING, Tone.WARNING]
    assert lines[-1].text.startswith("Only 6 tiles are left.")


def test_every_move_of_a_ship_names_it_and_tells_its_effect(shown):
    fleet = ship(1, "mule", "O0", 5, energite=1), ship(1, "otter", fuel=2, water=1)
    game = table(*fleet, IRON, options={"water_price": "cycling"})
    for made in shown(game), shown(play(game, "dig mule")):
        for choice in made.choices.values():
            binding = made.binding_of(choice)
            assert binding.details[0].tone is Tone.PLAIN
            assert choice.ship is None or ship_name(PRINTED, choice.ship) in binding.deed
            if ("mule" in choice.move and "fly" not in choice.move) or choice.move == "deeper":
                assert "at Davida" in binding.deed


def test_a_dig_under_way_is_told_and_so_is_that_a_flight_would_stop_it(shown):
    made = shown(play(table(ship(1, "mule", "O0", 9), IRON), "dig mule"))
    assert "The ship is in the middle of a dig." in made.pieces()[2].text
    assert "stops the dig" in made.selection.bindings["stop; fly mule base"].details[-1].text
    assert all("Mule" in each.deed for each in made.selection.bindings.values())


def test_the_log_says_whose_ship_and_where_and_a_probes_finds_only_to_its_sender():
    game = table(ship(1, "mule", "O0", 9), IRON, options=REVISED)
    play(game, "probe O0", "dig mule", "deeper")

    def log(seat):
        events = [event for step in game.history for event in seen(step, seat)]
        return texts(GAME_UI.narrate(events, players_of(game.seats), game.components))

    assert log(1) == [
        "Player 1 probed 3 tiles at Davida.",
        "Player 1's Mule set the Iron marker at Davida.",
        "Player 1's Mule loaded 1 Iron at Davida.",
    ]
    assert log(0)[0] == "Player 1 probed 3 tiles at Davida: Iron, Iron, Iron."


@pytest.mark.parametrize("edition", ["printed", "tuned"])
@pytest.mark.parametrize("name", GAME_UI.lessons)
def test_a_lessons_keys_name_the_place_as_the_table_does(shown, name, edition):
    lesson = fitted(name, lambda _game: edition)
    game = Game.from_json(lesson.file)
    for step in (step for step in lesson.lesson.steps if step.moves):
        made = shown(game)
        assert step.keys
        for place in (named(each, game.components) for each in step.show if each != "odds"):
            heading = made.describe(place)[0].text.lower().removeprefix("for hire: ")
            assert all(it in step.keys.lower() for it in heading.split(", ") if "$" not in it)
        play(game, step.moves[0], *step.replies)


def test_probers_and_stranded_ships_are_not_told_by_colour_alone(shown):
    looks = shown(table(ship(1, "mule", "O0", 1), IRON | {"probed": [0, 2]})).layout.looks
    tags = {
        key[0]: [part.picture.text for part in look.parts if isinstance(part.picture, Tag)]
        for key, look in looks.items()
    }
    assert (tags["prober"], tags["token"]) == (["2"], ["1", "1!"])


def contrast(*colours):
    def light(colour):
        parts = QColor(colour).getRgbF()[:3]
        linear = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts)
        return 0.05 + sum(a * b for a, b in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    return max(map(light, colours)) / min(map(light, colours))


def grounds(look, part):
    """The colours that may lie behind some words."""
    found = [theme.theme().space]
    for each in look.parts:
        if isinstance(plate := each.picture, Plate) and plate.fill:
            box = QRectF(each.x - plate.wide / 2, each.y - plate.tall / 2, plate.wide, plate.tall)
            if box.contains(QPointF(part.x, part.y)):
                found = [plate.fill, plate.foot or plate.fill]
    return [part.picture.halo] if part.picture.halo else found


@pytest.mark.parametrize("name", theme.THEMES)
def test_all_words_on_the_board_have_enough_contrast(shown, monkeypatch, name):
    monkeypatch.setattr(theme, "_current", theme.THEMES[name])
    games = [table(stage="hire"), table(ship(1, "mule"), options=REVISED | {"full_tanks": True})]
    for seat in range(1, 6):
        fleet = ship(seat, "mule", "O0", 1, iron=1), ship(seat, "otter")
        games.append(table(*fleet, IRON, players=5, turn=seat))
    faint = {
        (part.picture.text, part.picture.colour, ground)
        for game in games
        for look in shown(game).layout.looks.values()
        for part in look.parts
        if isinstance(part.picture, Words)
        for ground in grounds(look, part)
        if contrast(part.picture.colour, ground) < 4.5
    }
    assert faint == set()
    for back in *art.BACK_COLOURS, *art.ORE_BACK_COLOURS:
        assert contrast("white", blend(back, "white", art.SHEEN)) >= 4.5


def test_shipped_names_are_translated_and_a_users_own_are_not(pseudo_language):
    own = {
        "asteroids": [{"id": "I0", "name": "Eros"}, {"id": "I1", "name": "Water"}],
        "legs": [["base", "I0"], ["base", "I1"]],
        "long_legs": [],
        "ships": [
            {"id": "mule", "price": 5, "carries": ["iron"]},
            {"id": "otter", "name": "Heron", "price": 5, "carries": ["iron"]},
        ],
    }
    components = Game.new(GAME, 2, components=own).components
    names = [name(components, n) for name in (place_name, ship_name) for n in (0, 1)]
    assert [name.startswith("«") for name in names] == [True, False, True, False]


@pytest.mark.parametrize(("other", "letter"), [(0, "«W»"), (5, "W")])
def test_an_ores_initial_is_translated_unless_it_might_clash(pseudo_language, other, letter):
    sets = {back: dict.fromkeys(("water", "diamonds", "iron", "energite"), 0) for back in "ABC"}
    sets |= {"W": {"water": 50}, "V": {"iron": other}}
    components = Game.new(GAME, 2, components={"sets": sets}).components
    assert back_letter(components, components.back_count - 1) == letter
