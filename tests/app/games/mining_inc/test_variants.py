"""The window shows the components in hand."""

from random import Random

from app.games.mining_inc.game_ui import GAME_UI
from app.games.mining_inc.track_words import level_mark, level_text
from app.games.mining_inc.words import cards_named
from app.play.session import Phase
from app.shell.dialogs.rules_pages import read_topics
from engine import Game
from engine.games.mining_inc.kinds import Kind, Track
from tests.app.games.mining_inc.test_table import at, click
from tests.app.test_whole_games import good_move
from tests.engine.games.mining_inc.extremes import eager_move
from tests.engine.games.mining_inc.tables import file_of
from tests.engine.games.mining_inc.variants import LARGEST, SHALLOW, game_with
from tests.engine.variants import random_games

SEATS = {"seats": [{"player": "human"}, {"player": "greedy"}]}
MOON = SHALLOW["cards"]["moon-rock"]["name"]


def rules_of(game):
    topics = read_topics(game.record())
    return " ".join(f"{part.name}. {part.text}" for topic in topics for part in topic.parts)


def test_a_variant_is_described_and_played_to_its_end_by_clicks(app):
    file = file_of({"hand": ["fuel"]}, decks={"I": ["tin", "moon-rock"]})
    app.play(Game.from_json(file | SEATS | {"components": SHALLOW}))
    assert "Tin\N{NO-BREAK SPACE}61%" in app.hover(at(app, "top I"))
    assert "For 2 energy" in app.hover(at(app, "house"))
    assert "gives $1 and 2 energy. The energy" in app.hover(at(app, "card fuel"))
    assert "takes $1 off" in app.hover(at(app, "card fuel"))
    assert "from deck III, you still need Drill 5." in app.words()
    click(app, "top I", "top I")
    assert "Sell Tin for $4" in app.hover(at(app, "card tin"))
    assert "&lt;b&gt;Moon" in app.hover(at(app, "card moon-rock"))
    assert f"mined {MOON} from" in app.log
    while app.session.phase is not Phase.OVER:
        app.click_move(good_move(app.game))
        app.settle()
    assert app.game.result.reason in {"motherload", "laser-cannon"}


def test_the_rules_give_the_numbers_in_force_and_leave_out_absent_cards():
    text = rules_of(game_with(SHALLOW, errata=False))
    for words in (
        "Everybody has $20",
        "a treasure from deck III",
        f"Gas Pocket (3), Fuel (3), {MOON} (4) and Tin (14)",
        "Company, $5 and 1 energy",
        "Pay $2 or 3 energy",
        "upgrading it once, for $6 and 2 energy",
    ):
        assert words in text
    assert not any(words in text for words in ("Statue", "deck IV", "It comes with"))


def test_the_rules_and_the_first_round_tell_of_a_bonus_by_turn_order(app):
    game = game_with({"order_bonus": [0, 1, 9, 2]}, 3)
    assert "In turn order, the players have $8, $9 and $14," in rules_of(game)
    assert "Everybody has" not in rules_of(game)
    app.play(Game.from_json(game.to_json() | {"seats": [{"player": "human"}] * 3}))
    assert "Starting money depends on the turn order." in app.words()


def test_a_level_of_the_trading_house_that_gives_two_things_names_both():
    components = game_with({"tracks": {"trading": {"levels": [0, 1, 2, 3]}}}).components
    texts = [level_text(components, Track.TRADING, level) for level in (1, 2, 3)]
    assert texts == [
        "One sale takes 1 kind of card.",
        "One sale takes 2 kinds of card. Each card fetches $1 more.",
        "One sale takes 2 kinds of card. Each card fetches $2 more.",
    ]


def test_the_trading_house_s_boxes_all_show_money():
    for levels, marks in ([0, 0, 1, 2], "$0 $0 $1 $2"), ([0, 1, 2, 3], "$0 $1 $2 $3"):
        components = game_with({"tracks": {"trading": {"levels": levels}}}).components
        assert [level_mark(components, Track.TRADING, n) for n in (1, 2, 3, 4)] == marks.split()


def test_several_cards_are_named_in_the_plural_unless_they_are_ore():
    kinds = [Kind.ARTEFACT, Kind.ARTEFACT, Kind.IRON, Kind.IRON, Kind.MANUAL]
    text = cards_named(game_with({}).components, kinds)
    assert text == "2 Artefact Halves, 2 Iron and Income Manual"


def test_any_variant_has_its_rules_tooltips_log_and_reasons(app):
    random = Random(0)
    for game in game_with(LARGEST), *random_games("mining-inc", 14):
        assert "{" not in rules_of(game)
        assert all(each.width() > 0 for each in GAME_UI.illustrations(game.components).values())
        seats = {"seats": [{"player": "human"}] * len(game.seats)}
        app.play(Game.from_json(game.to_json() | seats))
        table, players = app.table, app.session.players
        while game.result is None and len(game.history) < 60:
            view, choices = game.view(game.to_move), game.referee.choices()
            if len(game.history) % 10 == 0:
                table.show(view, choices)
                assert all(table.describe(place) for place in table.layout.spots)
                assert not any("{" in line.text for line in [*table.pieces(), *table.threats()])
            game.play(eager_move(game.legal_moves(), random))
            lines = GAME_UI.narrate(game.history[-1].events, players, game.components)
            assert all(line.text.replace("\N{NO-BREAK SPACE}", " ").isprintable() for line in lines)
