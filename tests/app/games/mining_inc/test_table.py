"""Mining Inc in the window: its own clicks, words and secrets."""

import pytest
from PySide6.QtGui import QFontMetricsF

from app.games.mining_inc.art import CardPicture, track_art
from app.games.mining_inc.click_targets import place_named
from app.games.mining_inc.labels import SMALLEST
from app.games.mining_inc.layout.tracks import NAME_ROOM
from app.games.mining_inc.player_lines import TRACK_ORDER
from app.games.mining_inc.standings import standings
from app.games.mining_inc.track_words import level_caption
from app.play.seating import players_of
from app.play.session import Phase
from app.toolkit.theme import font
from engine import Game
from engine.games.mining_inc.kinds import Kind, Track
from tests.engine.games.mining_inc.tables import deck, file_of, player, table

SCANNER = {"energy": 5, "levels": {"scanner": 3}}
TOP = {"I": ["silver", "fuel", "scrap"]}


def sit(app, *players, seats=("human", "greedy"), **position):
    seated = {"seats": [{"player": each} for each in seats]}
    app.play(Game.from_json(file_of(*players, **position) | seated))


def at(app, name):
    return app.table.layout.spots[place_named(name, app.game.components)].at


def click(app, *names):
    for name in names:
        app.click(at(app, name))
        app.settle()


def faces(app):
    pictures = [part.picture for look in app.table.layout.looks.values() for part in look.parts]
    return {each.kind for each in pictures if isinstance(each, CardPicture)} - {None}


def texts(app, key):
    return [getattr(part.picture, "text", "") for part in app.table.layout.looks[key].parts]


def test_what_every_level_gives_fits_on_one_line_of_its_track(app):
    components, metrics = table().components, QFontMetricsF(font(SMALLEST))
    for track in TRACK_ORDER:
        for level in range(1, components.tracks[track].top_level + 1):
            caption = level_caption(components, track, level)
            assert metrics.horizontalAdvance(caption) <= NAME_ROOM, caption


def test_a_sole_rivals_level_bears_their_name(app):
    sit(app)
    assert app.session.players[1].name in texts(app, ("level", 1, Track.HULL))


def test_a_card_says_what_a_click_sells_or_gives_up(app):
    sit(app, {"money": 0, "hand": ["iron", "iron II", "gold", "blueprint"], "levels": {"cargo": 2}})
    bindings = app.table.selection.bindings
    assert (bindings["sell iron"].tag, bindings["sell gold"].tag) == ("Sell 2: $4", "Sell: $5")
    assert bindings["use blueprint"].deed.startswith("Discard Scanner Blueprint to gain")


def test_scanned_cards_are_put_back_in_the_order_they_are_clicked(app):
    sit(app, SCANNER, decks=TOP)
    click(app, "scan I", "scanned 3")
    assert app.banner == "From the top: Scrap Parts. Choose the card to go next."
    assert [tag.text for tag in app.table.pick_tags(app.table.selection.picked)] == ["Top"]
    click(app, "scanned 1")
    assert deck(app.game, "I")[:3] == ["scrap", "silver", "fuel"]
    click(app, "top I")
    assert player(app.game)["hand"] == ["scrap I"]


def test_a_sale_can_start_at_the_trading_house(app):
    sit(app, {"money": 0, "hand": ["iron", "iron II", "gold"]})
    assert "Sell 2 Iron for $4" in app.hover(at(app, "card iron"))
    click(app, "house", "card iron")
    assert player(app.game)["money"] == 4


def test_a_dimmed_button_says_what_is_lacking(app):
    sit(app, {"money": 2})
    reasons = []
    app.table.refused.connect(reasons.append)
    click(app, "mine II", "upgrade energy")
    assert reasons == ["That deck needs Drill 2.", "It costs $5, and you have $2."]


def test_a_deck_shows_the_odds_of_its_top_card(app):
    sit(app)
    assert "Gold\N{NO-BREAK SPACE}50%" in app.hover(at(app, "top III"))


@pytest.mark.parametrize(
    ("human", "act", "warning"),
    [
        ({"money": 12, "hand": ["gold"]}, lambda app: click(app, "card gold"), "Lose $3?"),
        ({"treasure": "statue", "hand": ["iron"]}, lambda app: click(app, "card iron"), "statue"),
        ({}, lambda app: app.key("E"), "2 unspent energy"),
    ],
)
def test_a_wasteful_move_is_questioned_first(app, human, act, warning):
    sit(app, human)
    act(app)
    assert warning in app.words()
    assert app.game.history == []


def test_a_computers_cards_stay_face_down_and_out_of_the_log(app):
    moves = ["scan I", "order 213", "mine I", "end"]
    sit(app, SCANNER | {"hand": ["gold"]}, seats=("greedy", "human"), decks=TOP, moves=moves)
    assert faces(app) == set()
    shown = app.log + app.hover(at(app, "seat 1"))
    assert "mined a card from deck I" in shown
    assert not any(name in shown for name in ("Silver", "Fuel", "Scrap", "Gold"))


def test_one_humans_scan_and_hand_are_kept_from_the_next(app):
    sit(app, SCANNER, {"hand": ["gold"]}, seats=("human", "human"), decks=TOP)
    assert (app.session.phase, faces(app)) == (Phase.HAND_OVER, set())
    app.key("Return")
    for move in "scan I", "order 123", "mine I":
        app.click_move(move)
        app.settle()
    assert faces(app) == {Kind.SILVER, Kind.FUEL, Kind.SCRAP}
    app.click_move("end")
    app.settle()
    assert (app.session.phase, faces(app)) == (Phase.HAND_OVER, set())
    app.key("Return")
    assert faces(app) == {Kind.GOLD}
    assert not any(name in app.log for name in ("Silver", "Fuel", "Scrap"))


@pytest.mark.parametrize(
    ("human", "prompt"),
    [
        ({}, "Spend your 2 energy on mining, scanning or upgrading."),
        ({"money": 0, "hand": ["iron"]}, "on mining, scanning or selling."),
        ({"energy": 0, "money": 3}, "End your turn, or buy more at the exchange."),
        ({"energy": 0, "money": 2}, "You are out of energy. End your turn."),
        ({"energy": 0, "hand": ["fuel"]}, "Use what is still lit, or end your turn."),
    ],
)
def test_the_prompt_names_only_what_can_be_done(app, human, prompt):
    sit(app, human)
    assert app.banner.endswith(prompt)


def test_a_full_hold_is_mentioned_before_and_after_mining(app):
    sit(app, {"hand": ["iron"] * 3}, decks=TOP)
    assert "Your hold is full" in app.hover(at(app, "mine I"))
    click(app, "mine I")
    assert app.banner == "Your cargo hold is too full. Choose a card to discard."


def test_the_trading_house_describes_the_viewers_own_terms(app):
    sit(app, {"treasure": "motherload", "levels": {"trading": 2}})
    text = app.hover(at(app, "house"))
    assert "takes 2 kinds" in text
    assert "is lost" not in text


def test_a_rivals_played_cards_lie_beside_their_hand(app):
    sit(app, {}, {"levels": {"blueprint": 1}})
    parts = app.table.layout.looks[place_named("seat 2", app.game.components)].parts
    assert track_art(Track.BLUEPRINT) in [part.picture for part in parts]


def test_seeing_three_treasures_shows_the_fourth_to_the_scanner_alone(app):
    treasures = ["cannon", "statue", "machine", "motherload"]
    sit(app, SCANNER, decks={"IV": treasures}, moves=["scan IV", "order 123"])
    assert app.game.view(0).decks[3].cards[3] == Kind.MOTHERLOAD
    assert app.game.view(1).decks[3].cards == (None,) * 4


@pytest.mark.parametrize(
    ("own", "viewer", "text"),
    [
        ({"levels": {"drill": 3}}, 0, "3 upgrades from deck IV"),
        ({"levels": {"drill": 4, "hull": 3}}, 0, "Ready to mine a treasure"),
        ({"treasure": "motherload", "money": 21}, 1, "$9 from winning"),
        ({"treasure": "cannon", "levels": {"cannon": 3}}, 1, "1 upgrade from winning"),
        ({"treasure": "statue", "hand": ["iron", "iron"]}, 0, "1 Iron from winning"),
        ({"treasure": "statue", "hand": ["iron", "iron"]}, 1, "Needs at most 3 Iron"),
    ],
)
def test_a_players_card_says_what_they_still_lack(own, viewer, text):
    game = table(own)
    assert standings(game.view(viewer), players_of(game.seats))[0].progress.text == text


@pytest.mark.parametrize(
    ("price", "rebate", "moves"),
    [
        (0, 0, ["play blueprint", "upgrade blueprint"]),
        (0, 3, ["play blueprint"]),
        (1, 0, ["play blueprint"]),
    ],
)
def test_a_played_card_is_upgraded_unasked_only_if_that_costs_nothing(app, price, rebate, moves):
    file = file_of({"hand": ["blueprint"]}, rebate=rebate)
    file["components"] = {"tracks": {"blueprint": {"price": price, "energy": 0}}}
    app.play(Game.from_json(file | {"seats": [{"player": "human"}, {"player": "greedy"}]}))
    app.click_move("play blueprint")
    app.settle()
    assert [step.move for step in app.game.history] == moves
    app.key("Ctrl+Z")
    app.settle()
    assert [step.move for step in app.game.history] == moves[:-1]
