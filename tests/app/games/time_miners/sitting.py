"""Sitting down at a table of Time Miners, and working it."""

from app.games.time_miners.click_targets import parse_place
from app.table.card_parts import Words
from engine import Game
from tests.app import hands
from tests.engine.games.time_miners.tables import file_of


def sit(app, *fleets, rival="greedy", **fields):
    seats = [{"name": "Ann"}, {"name": "Bo", "player": rival}]
    app.play(Game.from_json(file_of(*fleets, **fields) | {"seats": seats}))


def at(app, name):
    return hands.uncovered(app.table, parse_place(name, app.game.components))


def click(app, *names):
    for name in names:
        app.click(at(app, name))
        app.settle()


def buttons(app):
    plays = map(app.table.binding_of, app.table.choices.values())
    return [play.button.text for play in plays if play.button]


def on_screen(app):
    drawn = (sprite.picture for sprite in app.table.stage.sprites)
    texts = [picture.text for picture in drawn if isinstance(picture, Words)]
    tooltips = [line.text for place in app.table.layout.spots for line in app.table.describe(place)]
    return "\n".join([*texts, *tooltips, app.log, app.words()])


def assert_lit_places_can_be_clicked(table):
    firsts = table.selection.ahead(())
    for picked in (), *((place,) for place in firsts[:1] + firsts[-2:]):
        table.selection.picked = picked
        for place in table.selection.ahead(picked):
            table.point(table.layout.spots[place].at)
            assert table.cursor == place
