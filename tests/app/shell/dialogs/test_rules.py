"""The rules in the app."""

import tomllib

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

import resources
from app.games.belt_miner.illustrations import illustrations
from app.play.new_games import default_table
from app.play.words import percent
from app.shell.dialogs.rules_pages import read_topics
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.options import OPTIONS, full_deck
from tests.app.driver import SMALL_SCREEN, new_game

TABLE = default_table("belt-miner")
PAGES = tomllib.loads((resources.ROOT / "rules" / "belt-miner.toml").read_text("utf-8"))
PARTS = [part for topic in PAGES["topic"] for part in topic["part"]]


def words(record):
    """Without the last topic, which lists the options."""
    return " ".join(f"{p.name}. {p.text}" for each in read_topics(record)[:-1] for p in each.parts)


def search(app, query):
    app.key("F1")
    QTest.keyClicks(app.dialog.search, query)
    return app.dialog


def listed(rules):
    rows = range(rules.list.count())
    return [rules.list.item(row).text() for row in rows if not rules.list.isRowHidden(row)]


def test_every_page_shows_its_words_and_pictures_and_fits_its_width(open_app):
    rules = search(open_app(text_size=150, editions={"belt-miner": "printed"}), "")
    rules.resize(*SMALL_SCREEN)
    for row, topic in enumerate(read_topics(TABLE)):
        rules.list.setCurrentRow(row)
        assert rules.page.toPlainText().startswith(topic.title)
        assert rules.page.horizontalScrollBar().maximum() == 0
        for part in topic.parts:
            assert part.text in rules.page.toPlainText()
            if name := part.picture or part.diagram:
                kind = QTextDocument.ResourceType.ImageResource
                assert not rules.page.document().resource(kind, QUrl(name)).isNull()


def test_the_illustrations_are_those_that_the_pages_use():
    used = {part[key] for part in PARTS for key in ("picture", "diagram") if key in part}
    assert used == set(illustrations(PRINTED))


def test_parts_that_depend_on_an_option_cover_each_of_its_values_once():
    values = {option.key: list(option.choices) for option in OPTIONS} | {"team_size": [1, 2, 3]}
    for topic in PAGES["topic"]:
        covered = {}
        for part in topic["part"]:
            for key, allowed in part.get("when", {}).items():
                covered.setdefault(key, []).extend(allowed)
        alternatives = covered.keys() - {"safe_start", "salvages", "renews"}  # these only add rules
        assert all(sorted(covered[key]) == sorted(values[key]) for key in alternatives)


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"safe_start": True}, ["A safe start."]),
        ({"salvage": 1}, ["Salvage."]),
        ({"renewal": 4}, ["The belt renews itself.", "New asteroids."]),
    ],
)
def test_a_house_rule_is_told_only_where_it_is_in_force(options, names):
    before, after = words(TABLE), words(replace(TABLE, options=options))
    assert all(name in after and name not in before for name in names)


@pytest.mark.parametrize(
    ("options", "usual", "changed"),
    [
        ({"ore_goal": 7}, "11 ore in their pile", "7 ore in their pile"),
        ({"ore_deck": "rich"}, "worth 27 ore", "worth 41 ore"),
        ({"hauler_cost": 2}, "range 2, price 1", "range 2, price 2"),
        ({"refinery_health": 3}, "has 6 health", "has 3 health"),
        ({"refinery_defence": 4}, "refinery: 17%", "refinery: 3%"),
        ({"drift_roll": "each"}, "One roll of the drift die", "its own roll"),
        ({"opening_drift": False}, "drifts at once", "first drift comes in round 2"),
        ({"round_limit": 15}, "Round 60 is over", "Round 15 is over"),
        ({"quiet_limit": 5}, "12 whole rounds", "5 whole rounds"),
    ],
)
def test_the_words_follow_the_options_in_force(options, usual, changed):
    before, after = words(TABLE), words(replace(TABLE, options=options))
    assert (usual in before, changed in before) == (True, False)
    assert (usual in after, changed in after) == (False, True)


@pytest.mark.parametrize(
    ("options", "health", "listed"), [({}, 9, "9"), ({"refinery_health": 3}, 3, "3 points")]
)
def test_a_component_beats_an_options_default_but_not_a_chosen_value(options, health, listed):
    record = replace(TABLE, options=options, components={"refinery": {"health": 9}})
    assert f"has {health} health" in words(record)
    assert f"Refinery health: {listed}" in [part.name for part in read_topics(record)[-1].parts]


def test_a_team_game_gives_the_goal_of_a_team():
    text = words(replace(TABLE, players=6, team_size=2, seats=None))
    assert "members each have 6 ore" in text
    assert "The first player with" not in text


@pytest.mark.parametrize("options", [{}, {"refinery_defence": 4, "ore_deck": "rich"}])
def test_the_odds_and_the_deck_are_the_engines(options):
    ships = [{"owner": 1, "id": "scout1", "at": "I9"}]
    for kind, at in (("scout", "I8"), ("hauler", "J8"), ("driller", "J9")):
        ships.append({"owner": 2, "id": f"{kind}1", "at": at})
    homes = [{"owner": n, "id": "refinery1", "at": at} for n, at in ((1, "K5"), (2, "I10"))]
    position = {"refineries": homes, "ships": ships, "loose_ore": [{"at": "L3", "value": 2}]}
    game = new_game("human", "human", options=options, position=position)
    text = words(game.record())
    odds = {each for choice in game.referee.choices() for each in choice.odds}
    assert len(odds) == 4
    for each in odds:
        assert f"Against a {each.defender.kind.name.lower()}: {percent(each.chance)}" in text
    assert f"worth {sum(full_deck(game.components, options))} ore" in text


def test_the_rules_of_a_game_list_its_options(app):
    app.play(new_game("human", "greedy", options={"ore_deck": "rich"}))
    page = search(app, "options").page.toPlainText()
    assert "Ore cards: Rich" in page
    assert "Ore to win: 12" in page


@pytest.mark.parametrize(
    ("query", "topic", "marked"),
    [
        ("heal", "Building and repairing", "Repairs"),
        ("tie", "Combat", "tie"),
        ("ties", "Combat", "Ties"),
        ("stack", "Ships and moving", "Stacks"),
        ("refineries", "Set-up", "refinery"),
        ("Black holes", "Hazards", "hole"),
        ("scanning", "Mining", "Scan"),
        ("how do I win?", "Winning", "wins"),
        ("setup", "Set-up", "The belt"),
        ("amber", "Reading the board", "Amber"),
        ("hotseat", "Sharing a screen", "Any seat"),
    ],
)
def test_a_search_opens_the_topic_that_answers_it(app, query, topic, marked):
    rules = search(app, query)
    assert rules.list.currentItem().text() == topic
    marks = [mark.cursor.selectedText() for mark in rules.page.extraSelections()]
    assert any(mark.startswith(marked) for mark in marks), marks


def test_a_search_scrolls_to_what_it_found(app):
    page = search(app, "warning signs hex face-down").page
    assert app.dialog.list.currentItem().text() == "Reading the board"
    assert page.verticalScrollBar().value() > 0
    assert page.viewport().rect().contains(page.cursorRect())


def test_a_search_lists_only_topics_that_fit_and_the_arrows_go_through_them(app):
    rules = search(app, "tie")
    assert listed(rules) == ["Combat", "Winning"]
    app.key("Down")
    assert "share the win" in rules.page.toPlainText()
    app.key("Return")
    assert rules.isVisible()


@pytest.mark.parametrize("query", ["xylophone", "(zz[*"])
def test_a_search_that_finds_nothing_says_so_until_it_is_cleared(app, query):
    rules = search(app, query)
    app.key("Down")
    assert (listed(rules), rules.page.toPlainText()[:24]) == ([], "The rules do not mention")
    rules.search.clear()
    assert len(listed(rules)) == rules.list.count()
    assert rules.page.toPlainText().startswith("The game in brief")
