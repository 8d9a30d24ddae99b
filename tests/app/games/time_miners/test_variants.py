"""Variants of Time Miners on the table and in the rules."""

from random import Random

from PySide6.QtCore import QObject

from app.games.time_miners.game_ui import GAME_UI
from app.games.time_miners.geometry import centre
from app.games.time_miners.goal_words import goal_task
from app.games.time_miners.words import price
from app.play.seating import players_of
from app.play.session import seen
from app.shell.dialogs.rules_pages import read_topics
from app.toolkit.pictures import pixmap
from engine import Game
from tests.app.driver import new_game
from tests.app.games.time_miners.sitting import assert_lit_places_can_be_clicked, on_screen
from tests.app.test_tables import check_offers
from tests.app.test_whole_games import good_move, play_out
from tests.engine.builds import ROOT
from tests.engine.games.time_miners.tables import COMPONENTS, WORDS
from tests.engine.games.time_miners.variants import LARGEST, SMALL
from tests.engine.playing import random_move
from tests.engine.variants import random_games


def test_the_manual_agrees_with_the_printed_components():
    manual = (ROOT / "docs" / "time-miners.md").read_text("utf-8")
    for goal in range(COMPONENTS.goal_count):
        assert f"| {goal_task(COMPONENTS, goal).removesuffix('.')} |" in manual
    for kind, ship in enumerate(COMPONENTS.ship_types[: COMPONENTS.kind_count]):
        assert f"`{WORDS.kinds[kind]}` | {ship.movement} | {ship.strength} |" in manual
        assert f"| {price(COMPONENTS, kind)} | {ship.supply} |" in manual


def test_a_variant_is_shown_in_its_own_words_and_played_by_clicks(app):
    app.play(new_game("human", "level1", game="time-miners", seed=1, components=SMALL))
    shown = on_screen(app)
    for text in "Far Shade", "Star Lance", "any 3 resources", "first to 3 goals", "Probe #1":
        assert text in shown
    assert "&lt;b&gt;Midas" in app.hover(centre(app.game.components, app.table.view.planetoids[1]))
    play_out(app, app.click_move)
    assert app.game.result.reason == "goals"
    assert "Solar Ship" not in shown + on_screen(app)


def test_the_rules_pages_give_the_numbers_of_the_game_in_hand():
    record = new_game("human", "human", game="time-miners", components=SMALL).record()
    text = "\n".join(
        f"{part.name}: {part.text}" for topic in read_topics(record) for part in topic.parts
    )
    for words in (
        "numbers of planetoids are 1 and 2.",
        "1 \N{MULTIPLICATION SIGN} Probe on the Star, 3 Time",
        "score 3 goals",
        "After round 25",
        "Star Lance: Movement 6, Strength 3. This ship cannot mine.",
        "Price: 2 \N{MULTIPLICATION SIGN} Gold. The most that you may own is 2.",
        "Lancers: Own 2 \N{MULTIPLICATION SIGN} Star Lance.",
        "A ship of Strength 0 is unarmed",
        "3 cards of each goal",
    ):
        assert words in text
    assert "Solar Ship" not in text


def test_any_variant_is_drawn_told_animated_and_illustrated(qapp):
    largest = Game.new("time-miners", 2, components=LARGEST)
    for game in largest, *random_games("time-miners", 24):
        players, owner, random = players_of(game.seats), QObject(), Random(0)
        table = GAME_UI.table(players, game.components, owner)
        while game.result is None and len(game.history) < 12:
            seat = game.to_move
            table.show(game.view(seat), game.referee.choices())
            check_offers(table)
            assert_lit_places_can_be_clicked(table)
            game.play(random_move(game, random) if len(game.history) % 3 else good_move(game))
            events = seen(game.history[-1], seat)
            assert all(line.text for line in GAME_UI.narrate(events, players, game.components))
            for beat in table.animate(events, game.view(seat), own_turn=False).beats:
                beat.update(1.0)
        pictures = GAME_UI.illustrations(game.components)
        topics, ids = read_topics(game.record()), game.components.vocabulary
        headings = {part.name for topic in topics for part in topic.parts}
        for words in ids.kinds, ids.goals:
            assert set(map(words.title, range(len(words.names)))) <= headings
        for topic in topics:
            for name in filter(None, (part.picture or part.diagram for part in topic.parts)):
                assert not pixmap(pictures[name], 40).isNull()
