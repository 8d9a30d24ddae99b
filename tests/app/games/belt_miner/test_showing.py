"""What the board, the tooltips and the log show."""

import re
from dataclasses import is_dataclass
from itertools import combinations

import pytest

from app.games.belt_miner.art import Gem, Threat
from app.games.belt_miner.layout import lay_out
from app.games.belt_miner.narration import narrate
from app.play.seating import players_of
from app.table.geometry import span
from app.toolkit.pictures import EXPLOSION, Tag
from engine.core.events import Event
from engine.game import Game
from engine.games.belt_miner import events
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.referee import GAME_TYPE
from tests.app.driver import new_game
from tests.app.games.belt_miner.hands import cell_under
from tests.engine.games.belt_miner.tables import (
    asteroid,
    cell,
    debris,
    game_file,
    ore,
    piece,
    play,
    refinery,
    ship,
    table,
    token,
)


def drawn(app, wanted):
    """The hexes of the visible sprites whose picture passes a test."""
    sprites = [each for each in app.table.stage.sprites if each.opacity() and wanted(each.picture)]
    return sorted(hex_name(cell_under(each.pos())) for each in sprites)


def tagged(app, text):
    return drawn(app, lambda picture: isinstance(picture, Tag) and picture.text == text)


def end_the_round(app):
    app.click_move("end")
    app.session.pause(False)
    app.settle()


def test_each_risky_hex_in_reach_shows_its_chance(seat):
    app = seat(ship(1, "hauler1", "I9"), asteroid("I7", "S"), token("black-hole", "I12"))
    app.click("I9")
    assert tagged(app, "33%") == ["H8", "I11", "I8", "J7"]
    assert "33% risk of being lost to the next drift" in app.hover("I8")
    assert "33% risk of being lost to the black hole" in app.hover("I11")
    assert "Safe from" in app.hover("I10")


def test_hexes_that_a_rival_scout_can_attack_are_marked(seat):
    app = seat(ship(1, "hauler1", "I9"), ship(2, "scout1", "I15"))
    app.click("I9")
    assert drawn(app, lambda picture: picture == Threat()) == ["I11"]
    assert "s scout 1 (I15) can attack here." in app.hover("I11")
    assert "72% risk that hauler 1 is disabled." in app.hover("I11")


def test_targets_show_their_odds(seat):
    app = seat(ship(1, "scout1", "I9"), ship(2, "hauler1", "I11"), ship(2, "driller1", "I7"))
    app.click("I9")
    assert (tagged(app, "72%"), tagged(app, "17%")) == (["I11"], ["I7"])
    assert "72% chance to disable a hauler. The attacker adds 2 to its die." in app.hover("I11")
    assert "17% chance to disable a driller. The defender adds 2 to its die." in app.hover("I7")


def test_an_attack_that_may_advance_into_danger_is_not_called_safe(seat):
    app = seat(ship(1, "scout1", "I9"), ship(2, "hauler1", "I11"), token("black-hole", "I12"))
    app.click("I9")
    assert "advances to I11, where its risk is 33%" in app.hover("I11")
    assert "Safe" not in app.hover("I11")


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (ship(2, "hauler1", "I9", cargo=3), "carries 3 ore"),
        (ship(2, "driller1", "I9", disabled=True), "It is disabled"),
        (refinery(2, "I9", health=4), "health is 4 of 6"),
        (ore("I9", 2), "2 loose ore"),
        (
            asteroid("I9", "N"),
            "north-west to H9 on red, north to I8 on green, and north-east to J8",
        ),
        (asteroid("I9", card=3, seen_by=[1]), "Holds 3 ore"),
        (asteroid("I9", card=3, seen_by=[2]), "Unknown ore, 2.0 on average"),
        (debris("I9"), "it destroys any scout"),
        (token("planet", "I9"), "Planet"),
        (token("black-hole", "I9"), "5 or 6"),
        (token("white-dwarf", "I9"), "explodes on a roll of 6"),
    ],
)
def test_everything_has_a_tooltip(seat, thing, words):
    assert words in seat(thing).hover("I9")


@pytest.mark.parametrize("disabled", [False, True])
def test_only_a_ship_that_is_not_disabled_is_said_to_be_in_reach_of_a_scout(seat, disabled):
    app = seat(ship(1, "hauler1", "I9", disabled=disabled), ship(2, "scout1", "I11"))
    assert ("can attack here" in app.hover("I9")) is not disabled


def test_the_ships_of_a_stack_lie_apart_and_inside_their_hex():
    names = ("scout1", "driller1", "hauler1", "hauler2")
    for count in (2, 3, 4):
        game = table(*(ship(1, name, "I9", disabled=name == "hauler2") for name in names[:count]))
        looks = lay_out(game.view(0), players_of(game.seats)).looks
        places = [looks[piece(1, name)].at for name in names[:count]]
        assert {cell_under(at) for at in places} == {cell("I9")}
        assert (
            min(span(*pair) for pair in combinations(places, 2))
            > 0.7 * looks[piece(1, "scout1")].parts[0].height
        )


def test_a_large_stack_shows_how_many_are_alike(seat):
    app = seat(*(ship(2, f"hauler{n}", "I9") for n in range(1, 8)), ship(2, "scout1", "I9"))
    assert set(tagged(app, "\N{MULTIPLICATION SIGN}7")) == {"I9"}


def test_a_wreck_stays_marked_with_its_cause_into_the_next_turn(seat):
    app = seat(ship(1, "hauler1", "I9"), asteroid("I10", "N"), drift=["green"])
    end_the_round(app)
    assert drawn(app, lambda picture: picture == EXPLOSION) == ["I9"]
    assert "hauler 1 was destroyed by an asteroid" in app.hover("I9")
    assert "Ann's hauler 1 was destroyed by an asteroid on I9." in app.log


def test_pointing_at_a_line_of_the_log_shows_its_route(seat):
    app = seat(ship(1, "hauler1", "I9"))
    app.click_move("move hauler1 I11")
    before = len(app.table.stage.items())
    log, shown = app.screen.display.log, []
    log.pointed.connect(shown.append)
    log.setFocus()
    app.key("Up")
    assert shown == [(cell("I9"), cell("I10"), cell("I11"))]
    assert len(app.table.stage.items()) > before


def eventful_games():
    """Between them they have every kind of event."""
    stack = ship(2, "hauler1", "I10", cargo=2), ship(2, "driller1", "I10")
    fighters = ship(1, "scout1", "I8"), ship(1, "scout2", "G9"), ship(2, "scout1", "G10")
    yield (
        table(*stack, *fighters, asteroid("J9"), dice=[6, 1, 6, 1]),
        ["attack scout1 I9 I10", "defend hauler1", "attack scout2 G9 G10", "build hauler K2"],
    )
    miners = ship(1, "driller1", "K4"), ship(1, "hauler1", "K3"), asteroid("K2")
    yield (
        table(*miners, ship(1, "driller2", "A9", disabled=True)),
        ["move driller1 K2", "move hauler1 K2", "repair driller2"],
    )
    hazards = token("black-hole", "E9"), token("white-dwarf", "M9"), asteroid("M10"), ore("N9", 2)
    victims = ship(1, "hauler1", "E8", cargo=3), ship(1, "scout1", "M8"), refinery(3, "L9")
    yield table(*hazards, *victims, players=3, dice=[5, 6]), ["end"]
    pairs = asteroid("I7", "S"), asteroid("I9"), asteroid("E7", "S"), asteroid("E9", size="big")
    yield table(*pairs, asteroid("K2"), turn=2, drift=["green"]), ["end"]
    raid = ship(1, "scout1", "I9"), ship(2, "hauler1", "I8"), token("debris", "E9", facing="N")
    house_rules = {"salvage": 1, "renewal": 1}
    yield table(*raid, options=house_rules, dice=[6, 1]), ["attack scout1 I9 I8", "end"]
    setting_up = new_game("human", "human")
    ahead = setting_up.rewound(0)
    for _move in range(8):
        ahead.play(ahead.legal_moves()[0])
    yield setting_up, [step.move for step in ahead.history]


def test_every_kind_of_event_is_told_in_the_log():
    kinds = {
        kind for kind in vars(events).values() if is_dataclass(kind) and Event in kind.mro()[1:]
    }
    told = set()
    for game, moves in eventful_games():
        for step in play(game, *moves).history:
            told |= {
                type(event)
                for event in step.events
                if narrate([event], players_of(game.seats), GAME_TYPE.components({}))
            }
    assert {kind for kind in kinds if kind.__module__ == events.__name__} - told == set()


def picture_of(app):
    sprites = [each for each in app.table.stage.sprites if each.isVisible()]
    looks = [(each.picture, each.pos().toTuple(), each.scale(), each.opacity()) for each in sprites]
    return sorted(map(repr, looks))


@pytest.mark.long
def test_after_any_animation_the_board_is_as_if_drawn_afresh(open_app):
    animated, fresh = (open_app(secrets="peek", reduced_motion=True) for _copy in range(2))
    for game, moves in eventful_games():
        animated.play(game)
        for move in moves:
            game.play(move)
            timeline = animated.table.animate(game.history[-1].events, game.view(0), own_turn=True)
            assert timeline.length() > 0
            assert timeline.sounds
            for beat in sorted(timeline.beats, key=lambda beat: beat.start):
                for progress in (0, 0.5, 1):
                    beat.update(progress)
            animated.table.show(game.view(0), ())
            fresh.play(game.rewound(len(game.history)))
            fresh.table.show(game.view(0), ())
            assert picture_of(animated) == picture_of(fresh)


def test_cargo_is_drawn_on_its_hauler(seat):
    app = seat(ship(2, "hauler1", "I9", cargo=3))
    assert drawn(app, lambda picture: picture == Gem(3)) == ["I9"]


def test_only_a_turn_in_which_nothing_was_done_is_told_as_a_pass(app):
    stack = ship(2, "hauler1", "I10"), ship(2, "driller1", "I10")
    seats = [{"name": name} for name in ("Ann", "Bob", "Cy", "Di")]
    file = game_file(ship(1, "scout1", "I9"), *stack, players=4) | {"seats": seats}
    game = play(Game.from_json(file), "attack scout1 I9 I10", "defend driller1", "end", "end")
    app.play(play(game, "resign", "end"))
    assert re.findall(r"(\w+) passed", app.log) == ["Bob", "Di"]


def test_asteroids_that_bounce_off_each_other_share_a_line(seat):
    app = seat(asteroid("I7", "S"), asteroid("I9"), drift=["green"])
    end_the_round(app)
    assert app.log.count("bounced off each other on I8.") == 1


def test_a_new_asteroid_is_tagged_where_it_has_drifted_to(seat):
    old = asteroid("I10", size="small")
    app = seat(debris("I9"), old, options={"renewal": 2}, drift=["green"])
    end_the_round(app)
    assert "Debris clumped into a new asteroid on I9." in app.log
    assert tagged(app, "New") == ["I8"]


@pytest.mark.parametrize("disabled", [False, True])
def test_the_odds_of_a_raid_count_a_working_guard(seat, disabled):
    guard = ship(1, "driller1", "I9", disabled=disabled)
    app = seat(ship(1, "hauler1", "I9"), guard, ship(2, "scout1", "I11"))
    shown, other = ("72%", "17%") if disabled else ("17%", "72%")
    assert drawn(app, lambda picture: picture == Threat(shown)) == ["I9"]
    assert f"{shown} risk that {'hauler' if disabled else 'driller'} 1 is disabled." in app.hover(
        "I9"
    )
    assert other not in app.hover("I9")
