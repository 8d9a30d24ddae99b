"""The window shows the components of the game in hand."""

from itertools import combinations

import pytest
from PySide6.QtCore import QObject

from ai import suggest
from app.games.asteroid_mining.art import hull
from app.games.asteroid_mining.click_targets import named
from app.games.asteroid_mining.game_ui import GAME_UI
from app.games.asteroid_mining.geometry import chart_of
from app.play.seating import players_of
from app.shell.dialogs.rules_pages import read_topics
from app.toolkit.pictures import icon
from engine import Game
from tests.app.driver import new_game
from tests.app.hands import uncovered
from tests.app.test_tables import check_offers
from tests.app.test_whole_games import play_out
from tests.engine.games.asteroid_mining.tables import GAME, PRINTED
from tests.engine.games.asteroid_mining.variants import FRONTIER, LARGEST
from tests.engine.variants import random_games


@pytest.mark.long
def test_a_variant_is_played_by_clicks_to_its_end(app):
    app.play(new_game("human", "greedy", game=GAME, components=FRONTIER))
    assert "probe it for 2 fuel" in app.banner
    tooltip = app.hover(uncovered(app.table, named("x1", app.game.components)))
    assert "McCoy &lt;b&gt;&amp;" in tooltip
    assert "Digging the whole pile takes 12 fuel." in tooltip
    app.click_move(next(move for move in app.game.legal_moves() if "probe x1" in move.lower()))
    app.settle()
    play_out(app, app.click_move)
    assert "at McCoy <b>&." in app.log
    assert "hired Tug" in app.log


def test_any_variant_fits_the_table_with_no_pile_on_another(qapp):
    options = {"rules": "revised", "pile_size": 10, "ships_showing": 3}
    owner, largest = QObject(), Game.new(GAME, 5, options=options, components=LARGEST)
    for game in largest, *random_games(GAME, 14):
        players = players_of(game.seats)
        table = GAME_UI.table(players, game.components, owner)
        while game.result is None and len(game.history) <= 40:
            if len(game.history) % 20 == 0:
                table.show(game.view(game.to_move), game.referee.choices())
                check_offers(table)
            game.play(suggest(game, "greedy"))
        piles = [table.layout.spots[n].box for n in range(game.components.asteroid_count)]
        name_height = 24 * chart_of(game.components).scale  # a name may touch the pile above it
        piles = [box.adjusted(0, name_height, 0, 0) for box in piles]
        assert not any(one.intersects(other) for one, other in combinations(piles, 2))
        assert not any(
            icon(each).isNull() for each in GAME_UI.illustrations(game.components).values()
        )


def test_the_printed_map_is_drawn_at_full_size():
    assert chart_of(PRINTED).scale == 1


def test_new_ships_get_pictures_that_no_other_ship_has():
    components = Game.new(GAME, 2, components=FRONTIER).components
    assert len({hull(components, card, 0) for card in range(components.ship_count)}) == 9


@pytest.mark.parametrize(
    ("printed", "changed"),
    [
        ("10 asteroids", "6 asteroids"),
        (
            "Water $15 to $25, Diamonds $10, Iron $5",
            "Water $12 to $40, Diamonds $10, Iron $8",
        ),
        (
            "10 fuel. Then everyone hires 2 ships, with $15",
            "7 fuel. Then everyone hires 3 ships, with $26",
        ),
        ("1 fuel from your reserve and shows you 3", "2 fuel from your reserve and shows you 4"),
        ("Atlas costs $10", "The Ark costs $12"),
        ("1 fuel costs $1", "1 fuel costs $2"),
        ("become 3 fuel", "become 6 fuel"),
        ("pay 2 fuel for 3 tiles", "pay 3 fuel for 2 tiles"),
        ("$15, $20, $25", "$12, $40"),
    ],
)
def test_the_rules_pages_give_the_numbers_in_force(printed, changed):
    for components, expected in ({}, (True, False)), (FRONTIER, (False, True)):
        game = Game.new(GAME, 2, options={"water_price": "cycling"}, components=components)
        text = " ".join(part.text for topic in read_topics(game.record()) for part in topic.parts)
        assert (printed in text, changed in text) == expected
