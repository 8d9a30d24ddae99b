"""The Mining Game without sight, and in another language."""

import gettext
import re

import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QColor, QImage, QPainter

import resources
from app.games.mining_game.art import event_card
from app.games.mining_game.click_targets import SCORE_ROWS, Thing
from app.games.mining_game.game_ui import GAME_UI
from app.games.mining_game.words import space_name
from app.table.card_parts import Words
from app.table.interface import Tone
from app.table.sprites import Look
from app.toolkit import theme
from engine import i18n
from engine.editions import EDITIONS
from engine.files.json_files import read_json
from tests.app.games.mining_game.test_table import CARRIER, humans, space_named, tooltip
from tests.app.games.reading import painted, show, table_of
from tests.engine.games.mining_game.tables import BOARD, FOUR_SITES, HOUSE_RULES, MINER

TUNED_FILE = resources.ROOT / "editions" / "tuned" / "mining-game.json"
VETERAN = MINER | {"sites": FOUR_SITES}


@pytest.fixture
def shown(qapp):
    owner = QObject()

    def shown(*players, **fields):
        game = humans(*players, **fields)
        table = table_of(game, owner)
        show(table, game)
        return table

    return shown


def test_every_space_has_a_name_of_its_own():
    names = {space_name(BOARD, space) for space in range(BOARD.space_count)}
    assert len(names) == BOARD.space_count


def test_a_space_tells_its_name_its_pawns_its_roads_and_its_marks(shown):
    table = shown(CARRIER, {"at": "oulu-ajos-1", "degrees": ["oulu"]})
    assert tooltip(table, "oulu-ajos-1") == (
        "Space 1 between Oulu and Ajos Standing here: Player 2. "
        "Roads lead to: Oulu (1 step) and Ajos (1 step). It is 1 step from you. "
        "It is on the way to your destination."
    )
    assert "Graduates: Player 2." in tooltip(table, "oulu")
    assert "and Talvivaara (3 steps, past an Event). You are here." in tooltip(table, "oulu")
    assert "Owner: Player 1." in tooltip(table, "kemi")
    assert tooltip(table, "tornio").endswith("It is your destination.")


def test_the_pieces_tell_every_pawn_card_and_site_with_its_place(shown):
    lines = shown({"at": "turku-pori-1", "permit": False}, CARRIER).pieces()
    told = {line.places[0]: line.text for line in reversed(lines) if line.places}
    assert [line.text for line in lines[:3]] == [
        "Pawns",
        "Player 1 stands here: Event between Turku and Pori.",
        "Player 2 stands here: Oulu.",
    ]
    assert (told[Thing.SCORES], told[Thing.PERMIT]) == ("Money: 5,000.", "The permit is lost.")
    assert "Equipment: Outotec. Sites: Kemi. Product in hand: Kemi." in told[SCORE_ROWS + 1]
    assert told[space_named("kemi")].startswith("Kemi mine. Owner: Player 2.")
    assert lines[[line.text for line in lines].index("Free sites") + 1].text == (
        "Harjavalta refinery. It is 3 steps from you. The Product pays 3,500. Buyer: Pori (1 step)."
    )
    assert set(range(BOARD.place_count)) <= set(told)


@pytest.mark.parametrize(
    ("players", "fields", "words", "place"),
    [
        ([{"permit": False}], {}, "Your permit is lost.", "tukes"),
        ([{"money": 1900}], {}, "It costs 2,000, and you have 1,900.", None),
        ([{}, MINER | {"at": "sokli"}], {}, "Player 2 stands at a free site", "sokli"),
        ([{}, VETERAN], {}, "enough sales to announce the end", "museum"),
        ([{}, VETERAN | {"product": "kemi"}], {}, "only one more sale", "museum"),
        ([{}, {"at": "pori"}], {"announced": 1}, "in the race, 8 steps from", "pori"),
        ([{}, {"at": "pampalo"}], {"announced": 1}, "one roll (17%)", "pampalo"),
        ([VETERAN], {"announced": 1, "round": 55}, "ends after round 61", "museum"),
        ([{}], {"announced": 1, "options": HOUSE_RULES}, "made 4 more sales", "museum"),
    ],
)
def test_each_threat_is_told_with_its_place(shown, players, fields, words, place):
    (line,) = shown(*players, **fields).threats()
    assert words in line.text
    assert line.places == (space_named(place) if place else SCORE_ROWS,)


def test_nothing_threatens_at_the_start_and_a_rival_at_the_door_comes_first(shown):
    assert shown({}).threats() == []
    rivals = {"at": "pori"}, {"at": "pampalo"}
    first, *others = shown({"money": 0}, *rivals, announced=1).threats()
    assert (first.seat, first.tone, len(others)) == (2, Tone.DANGER, 2)
    assert first.text.endswith("Their score would be 2 points.")


@pytest.mark.parametrize(
    ("me", "move", "deed", "words"),
    [
        ({}, "go museum-sandvik-1", "Go to the Event between Museum and Sandvik", "bad one is 29%"),
        ({}, "go museum-sandvik-2", "Go to space 2 between Museum and Sandvik", "nothing for you"),
        ({}, "go sandvik", "Go to Sandvik", "buy equipment there for 2,000"),
        (MINER, "go kylylahti", "Go to Kylylahti", "claim that site. The Product pays 3,500"),
        ({"degrees": ["oulu"]}, "go kylylahti", "Go to Kylylahti", "there. The Product pays 1,750"),
        (CARRIER, "go ajos", "Go to Ajos", "Still to go from there: Tornio (1 step)."),
        (CARRIER, "go oulu", "Stay here: Oulu", "study for a degree"),
    ],
)
def test_a_stop_names_its_space_and_tells_what_it_brings(shown, me, move, deed, words):
    binding = shown(me, stage="move", die=5).selection.bindings[move]
    assert binding.deed == deed
    assert words in " ".join(line.text for line in binding.details)


def test_pointing_at_a_site_tells_its_price_only_once(shown):
    table = shown(MINER | {"at": "kemi"}, stage="business")
    lines = [*table.preview(space_named("kemi")), *table.describe(space_named("kemi"))]
    assert sum("pays 3,500" in line.text for line in lines) == 1


def test_a_change_of_language_reaches_the_map_and_the_pictures(request, shown):
    def seen():
        pictures = GAME_UI.illustrations(BOARD)
        museum = {text for text in painted(shown({})) if re.match("«?M.s", text)}
        return museum, event_card(BOARD, 0), pictures["cards"], pictures["homecoming"]

    request.getfixturevalue("pseudo_language")
    other = seen()
    i18n.install(gettext.NullTranslations())
    assert all(one != two for one, two in zip(seen(), other, strict=True))


def luminance(colour):
    parts = colour.getRgbF()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("name", theme.THEMES)
def test_every_word_on_the_table_stands_out_from_what_is_behind_it(shown, monkeypatch, name):
    monkeypatch.setattr(theme, "_current", theme.THEMES[name])
    rivals = {"sites": ["sokli"]}, {"sites": ["kittila"]}, {"sites": ["tornio"], "out": True}
    table = shown(CARRIER | {"permit": False}, *rivals, stage="finish", announced=1, round=55)
    looks = table.layout.looks
    table.sprites.draw(
        {
            key: Look(look.at, parts)
            for key, look in looks.items()
            if (parts := tuple(it for it in look.parts if not isinstance(it.picture, Words)))
        }
    )
    image = QImage(table.bounds.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        table.stage.backdrop(painter, table.bounds, table.bounds)
        table.stage.render(painter)
    faint = set()
    for at, part in ((look.at, part) for look in looks.values() for part in look.parts):
        if isinstance(words := part.picture, Words):
            for share in -0.3, 0, 0.3:
                x, y = round(at.x() + part.x + share * words.wide), round(at.y() + part.y)
                behind = QColor(words.halo) if words.halo else image.pixelColor(x, y)
                dark, light = sorted(map(luminance, (behind, QColor(words.colour))))
                if (light + 0.05) / (dark + 0.05) < 4.5:
                    faint.add(words.text)
    assert faint == set()


def step_to(app, name):
    app.key("T")
    app.key_until("T", lambda: app.table.describe(app.table.cursor)[0].text.startswith(name))


@pytest.mark.long
@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("name", GAME_UI.lessons)
def test_a_lesson_is_played_by_doing_what_its_keys_say(app, ship, name, edition):
    ship(*read_json(TUNED_FILE)["changes"], game=GAME_UI.id)
    app.services.settings.change(editions={GAME_UI.id: edition})
    app.window.navigator.teach(name)
    app.settle()
    assert app.game.view(0).rules.earned_race == (edition == "tuned")
    for index, step in enumerate(app.session.lesson.steps[:-1]):
        assert app.session.index == index
        if goal := re.search("until you reach (?:the )?(.*), then", step.keys):
            step_to(app, goal[1])
        else:
            app.key(step.keys.split()[1].strip(",") if step.moves else "Return")
        if "then Enter" in step.keys:
            app.key("Return")
        app.settle()
    assert app.session.is_finished
