"""What the table of Time Miners shows and asks, beyond what every table must."""

from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import pytest
from PySide6.QtCore import QObject, QPointF, Qt

from app.games.time_miners.ages import outline_of
from app.games.time_miners.art import Pointer
from app.games.time_miners.click_targets import parse_place
from app.games.time_miners.game_ui import GAME_UI
from app.games.time_miners.geometry import MIDDLE, NAME_Y, PLANETOID, centre
from app.games.time_miners.ship_positions import place_ships
from app.games.time_miners.words import goal_task, price
from app.play.seating import players_of
from app.play.session import Phase, seen
from app.shell.dialogs.rules_pages import read_topics
from app.table.card_parts import Words
from app.table.geometry import span, towards
from app.toolkit.pictures import pixmap
from engine import Game
from engine.games.time_miners.events import Piece
from tests.app import hands
from tests.app.driver import new_game
from tests.app.test_tables import check_offers
from tests.app.test_whole_games import good_move, play_out
from tests.engine.builds import ROOT
from tests.engine.games.time_miners import extremes
from tests.engine.games.time_miners.tables import COMPONENTS, WORDS, file_of, stock
from tests.engine.games.time_miners.variants import LARGEST, PLACES, SMALL
from tests.engine.playing import random_move
from tests.engine.variants import random_games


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


@pytest.mark.long
def test_a_whole_game_is_played_by_keys(app):
    app.play(new_game("human", "level1", game="time-miners", seed=6))
    play_out(app, app.key_move)
    assert app.game.result.reason == "goals"
    view = app.table.view
    scored = view.players[view.result.winners[0]].scored
    app.table.show(app.game.view(view.result.winners[0]), [])
    assert len(scored) >= 6
    assert all(("scored", goal) in app.table.layout.looks for goal in scored)


def test_a_route_shows_its_gravity_assists(app):
    sit(app, "solar1 D5")
    click(app, "ship 1 solar1")
    tooltip = app.hover(at(app, "D9"))
    assert "Uses 3 of its 3 Movement" in tooltip
    assert "passing Dune is free" in tooltip


def test_deeds_tell_two_ships_of_a_kind_apart(app):
    sit(app, "solar1 A0, solar2 A1, solar3 B0")
    deeds = [each.deed for each in app.table.selection.bindings.values()]
    assert len(set(deeds)) == len(deeds)
    assert "Fly the Solar Ship from A1 to Cinder" in deeds
    app.click_move("move solar2 A0")
    app.settle()
    assert [app.table.selection.bindings[f"mine solar{n}"].deed for n in (1, 2)] == [
        "Mine Iron on Cinder with the Solar Ship",
        "Mine Iron on Cinder with the Solar Ship that has just moved",
    ]


def test_a_shift_later_in_a_plan_is_marked_where_its_planetoid_ends(app):
    sit(app, "solar1 A1")
    later = app.game.rewound(0)
    later.play("move solar1 A0")
    binding = app.table.binding_in(later.view(0), later.referee.choices(), "rewind solar1")
    assert binding.ways == ((WORDS.points.number("A3"),),)
    assert binding.ghost


def test_a_dial_rewinds_with_the_warship_and_leaves_the_miner_to_mine(app):
    sit(app, "solar1 A0, corvette1 A0", time=[0, 0])
    click(app, "mine cinder")
    assert "Mining costs 1 Time" in app.banner
    click(app, "rewind cinder", "mine cinder")
    assert [step.move for step in app.game.history] == ["rewind corvette1", "mine solar1"]
    assert [count.text() for count in app.table.side_panel.counts[0]] == ["1", "0", "0", "0", "0"]


def test_mining_is_spoken_of_only_where_it_can_be_done(app):
    sit(app, "solar1 D1, corvette1 A0", time=[0, 0])
    assert "mine" not in app.banner
    assert parse_place("mine mist", COMPONENTS) in app.table.layout.spots
    assert parse_place("mine cinder", COMPONENTS) not in app.table.layout.spots
    click(app, "ship 1 corvette1", "A0")
    assert "forward costs 1 Time" in app.banner


def test_a_ship_that_has_landed_is_still_counted_and_a_rewind_reads_as_a_gain(app):
    sit(app, "solar1 A1")
    click(app, "ship 1 solar1", "A0")
    assert app.table.status().notes[0].text == "1 ship has yet to move or act."
    assert {"Rewind and earn 1 Time", "Mine Iron for 1 Time"} <= set(buttons(app))
    assert app.table.selection.bindings["mine solar1"].deed == "Mine Iron on Cinder"


def test_after_one_victim_the_rest_can_be_spared(app):
    sit(app, "cruiser1 B0", "corvette1 B0, corvette2 B0, solar1 D4")
    click(app, "ship 2 corvette1")
    assert "Hold fire" in buttons(app)
    click(app, "fighter 2 corvette1")
    assert "Spare the rest" in buttons(app)


def test_a_trail_follows_the_planetoid_that_carried_the_ship_on(app):
    sit(app, "solar1 A1")
    for move in "move solar1 A0", "rewind solar1":
        app.game.play(move)
    trails = app.table.trails([event for step in app.game.history for event in step.events])
    assert span(trails[-1][1][-1], centre(COMPONENTS, WORDS.points.number("A3"))) < 1


def test_ships_ride_their_planetoid_all_the_way(app):
    sit(app, "solar1 D1", "solar1 D1")
    keys = ("planetoid", WORDS.planetoids.number("mist")), Piece(0, 0), Piece(1, 0)
    globe, *ships = (app.table.sprites.get(key) for key in keys)
    start = globe.at
    app.game.play("mine solar1")
    timeline = app.table.animate(app.game.history[0].events, app.game.view(0), own_turn=True)
    for beat in timeline.beats:
        beat.update(0.5)
    assert span(globe.at, start) > 60
    assert all(span(ship.at, globe.at) < 60 for ship in ships)


def test_the_shipyard_says_what_is_lacking_and_asks_how_to_pay(app):
    sit(app, "solar1 A0", stock=[{"iron": 2, "carbon": 1}, {}])
    click(app, "yard cruiser")
    assert app.banner == "Still needed: 1 Hydrogen and 1 Silicon."
    click(app, "yard solar", "A0")
    app.pick("Build a Solar Ship at Cinder for 2 Iron")
    assert stock(app.game) == {"carbon": 1}


def test_a_battle_is_previewed_and_both_humans_pick_their_victims(app):
    sit(app, "cruiser1 B0, solar1 B0", "corvette1 B0, solar1 B0", rival="human")
    app.key("Return")
    tooltip = app.hover(at(app, "ship 2 corvette1"))
    assert all(
        text in tooltip for text in ("2 against 1", "destroy a Corvette", "lose a Solar Ship")
    )
    click(app, "ship 2 corvette1", "fighter 2 solar1")
    assert "under attack" in app.banner
    assert "Flagship" not in on_screen(app)
    assert all(text in on_screen(app) for text in ("0 of 2 left", "Strength 1"))
    click(app, "fighter 1 cruiser1")
    assert app.banner == "Destroying it takes 2 Strength, of 1 left."
    assert "whole Strength of one armed ship" in app.hover(at(app, "fighter 1 solar1"))
    assert "Destroying" not in app.hover(at(app, "fighter 2 corvette1"))
    click(app, "fighter 1 solar1")
    assert "Ann's Solar Ship was destroyed" in app.log


@pytest.mark.parametrize(("starting_ships", "is_told"), [(1, False), (2, True)])
def test_an_attacker_is_told_if_the_victim_would_be_replaced(app, starting_ships, is_told):
    options = {"starting_ships": starting_ships}
    sit(app, "corvette1 B0, solar1 A0, solar2 A0", "solar1 B0, solar2 A1", options=options)
    assert ("replaced free" in app.hover(at(app, "ship 2 solar1"))) == is_told


def test_the_ages_are_shown_and_told_only_where_a_goal_asks_for_one(app):
    sit(app, "solar1 B2")
    assert "Noon" not in on_screen(app)
    sit(app, "solar1 B2", components=PLACES, goals=[["dawn"], []])
    assert all(text in on_screen(app) for text in ("It is in Noon.", "Dawn is 1 point back."))
    assert "That takes it into Dawn." in app.hover(at(app, "rewind halo"))
    click(app, "rewind halo")
    assert "Ann rewound Halo into Dawn and earned 1 Time." in app.log


@pytest.mark.parametrize("changes", [None, SMALL, LARGEST], ids=["printed", "small", "largest"])
def test_every_point_is_drawn_in_its_own_age_and_no_other(changes):
    components = Game.new("time-miners", 2, components=changes).components
    outlines = [outline_of(components, age) for age in range(4)]
    for point in range(1, components.point_count):
        where = centre(components, point) - MIDDLE
        inside = [each.containsPoint(where, Qt.FillRule.OddEvenFill) for each in outlines]
        assert inside == [age == components.age_of[point] for age in range(4)]


def test_the_price_of_a_swap_is_told_before_and_after(app):
    sit(app, "solar1 A0", options={"swap_price": 2})
    click(app, "swap 1")
    assert app.banner == "A swap costs 2 Time. Rewind a planetoid to earn some."
    click(app, "rewind cinder")
    assert "pay 2 Time" in app.banner
    click(app, "swap 1")
    assert "Ann paid 2 Time to give up Flagship." in app.log


def test_a_rivals_goals_that_the_player_knows_are_named_in_one_line(app):
    known = [{"goal": goal, "seen_by": [1]} for goal in ("raid", "fleet")]
    sit(app, "solar1 A0", goals=[["hoard", "time", "spread"], [*known, "variety"]])
    assert "Bo is known to hold Raid and Armada." in app.words()


@pytest.mark.parametrize(
    ("first", "move", "warning"),
    [
        (None, "end", "2 ships can still act"),
        (None, "swap goal2", "2 ships can still act"),
        ("move solar2 B2", "rewind solar1", "will lose its action"),
        ("mine solar1", "build-solar A1 iron iron", "You would score Hoard"),
    ],
)
def test_a_wasteful_move_is_questioned(app, first, move, warning):
    sit(app, "solar1 A0, solar2 B3", goals=[["hoard", "raid"], []], stock=[{"iron": 2}, {}])
    if first:
        app.click_move(first)
        app.settle()
    hands.by_mouse(app, move)
    assert warning in app.words()


def test_goals_stay_off_the_screen_of_all_but_their_owner(app):
    goals = [["hoard", "variety", "spread"], ["raid", "frontier", "prospect"]]
    sit(app, "solar1 A0", rival="human", goals=goals, deck=["uranium"])
    ann, bo = ["Hoard", "Variety", "Outposts"], ["Raid", "Frontier", "Prospector"]

    def shown():
        text = on_screen(app)
        return [name for name in [*ann, *bo, "Reactor"] if name in text]

    assert (app.session.phase, shown()) == (Phase.HAND_OVER, [])
    app.key("Return")
    assert shown() == ann
    app.click_move("swap goal1")
    app.settle()
    assert (app.session.phase, shown()) == (Phase.HAND_OVER, [])
    app.key("Return")
    assert shown() == bo


def test_every_ship_of_four_whole_fleets_on_one_point_can_be_clicked(app):
    app.play(Game.from_json(extremes.crowd(2)))
    app.key("Return")
    spots = app.table.layout.spots
    assert all(app.table.bounds.contains(spot.box) for spot in spots.values())
    for place in app.table.selection.ahead(()):
        assert spots[place].box.contains(hands.uncovered(app.table, place))


def test_a_full_table_draws_every_ship_and_every_dial(app):
    app.play(Game.from_json(extremes.crowd(1)))
    app.key("Return")
    view = app.table.view
    drawn = Counter(getattr(sprite.picture, "name", "") for sprite in app.table.stage.sprites)
    assert drawn["time_miners/rewind"] == len(view.shiftable) > 1
    assert all(ship.piece in app.table.layout.looks for ship in view.ships)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("names", ["D0 C0 B0", "D4 C3", "D1 C1 D2"])
def test_ships_on_neighbouring_planetoids_stand_apart_and_on_the_table(names, count):
    points = [WORDS.points.number(name) for name in names.split()]
    discs = [
        disc
        for each in place_ships(COMPONENTS, dict.fromkeys(points, count), points).values()
        for disc in each
    ]
    for one, other in combinations(discs, 2):
        assert dist(one[:2], other[:2]) > 0.85 * (one.radius + other.radius)
    assert all(min(disc[:2]) > disc.radius and max(disc[:2]) < 1000 - disc.radius for disc in discs)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_ships_leave_the_name_of_their_planetoid_clear(count):
    for point in range(1, COMPONENTS.point_count):
        at = centre(COMPONENTS, point)
        for disc in place_ships(COMPONENTS, {point: count}, [point])[point]:
            letters = ((at.x() + x, at.y() + NAME_Y) for x in range(-24, 25, 8))
            assert all(dist(disc[:2], letter) > disc.radius + 3 for letter in letters)


def test_a_ship_beside_its_planetoid_points_at_it_and_no_badge_hides_the_element(app):
    sit(app, "solar1 A0, solar2 A0, solar3 A0", "solar1 A0, solar2 A0")
    middle = centre(COMPONENTS, WORDS.points.number("A0"))
    looks = [app.table.layout.looks[ship.piece] for ship in app.table.view.ships]
    tips = [
        look.at + towards(part.picture.angle, part.height / 2)
        for look in looks
        for part in look.parts
        if isinstance(part.picture, Pointer)
    ]
    assert tips
    assert all(span(tip, middle) < PLANETOID for tip in tips)
    for look in looks:
        badge = look.at + QPointF(look.parts[-1].x, look.parts[-1].y)
        assert span(badge, middle) > span(look.at, middle)


def test_the_manual_agrees_with_the_printed_components():
    manual = (ROOT / "docs" / "time-miners.md").read_text("utf-8")
    for goal in range(COMPONENTS.goal_count):
        assert f"| {goal_task(COMPONENTS, goal)} |" in manual
    for kind, ship in enumerate(COMPONENTS.ship_types[: COMPONENTS.kind_count]):
        assert f"`{WORDS.kinds[kind]}` | {ship.movement} | {ship.strength} |" in manual
        assert f"| {price(COMPONENTS, kind)} | {ship.supply} |" in manual


@pytest.mark.parametrize("name", ["B3", "ship 2 solar1"])
def test_a_point_that_a_rivals_ship_hides_is_reached_by_a_click_on_either(app, name):
    sit(app, "corvette1 B4", "solar1 B3")
    click(app, "ship 1 corvette1")
    assert at(app, "B3")
    app.click(app.table.layout.spots[parse_place(name, COMPONENTS)].at)
    assert app.game.history[0].move == "move corvette1 B3"


def assert_lit_places_can_be_clicked(table):
    firsts = table.selection.ahead(())
    for picked in (), *((place,) for place in firsts[:1] + firsts[-2:]):
        table.selection.picked = picked
        for place in table.selection.ahead(picked):
            table.point(table.layout.spots[place].at)
            assert table.cursor == place


@pytest.mark.parametrize("components", [None, SMALL, LARGEST], ids=["printed", "small", "largest"])
@pytest.mark.parametrize("spread", [2, 6, 40])
def test_however_ships_crowd_every_lit_place_is_found_at_its_middle(app, components, spread):
    file, random = extremes.crowd(1, components), Random(spread)
    names = Game.from_json(file).components.vocabulary.points.names
    file["position"]["ships"] = file["position"]["ships"][:: 2 if components is LARGEST else 1]
    for ship in file["position"]["ships"]:
        ship["at"] = random.choice(names[:spread])
    app.play(Game.from_json(file))
    app.key("Return")
    assert_lit_places_can_be_clicked(app.table)


def test_a_victim_that_lies_under_the_panel_of_its_battle_is_picked_on_the_panel(app):
    crowd = "solar1 B2, solar2 B2, corvette2 B2"
    sit(app, "battleship1 B2", crowd)
    app.click_move("attack B2 seat2")
    app.settle()
    assert parse_place("ship 2 corvette2", COMPONENTS) not in app.table.layout.spots
    click(app, "fighter 2 corvette2")
    assert app.game.history[-1].move == "destroy corvette2"


def test_a_variant_is_shown_in_its_own_words_and_played_by_clicks(app):
    app.play(new_game("human", "level1", game="time-miners", seed=1, components=SMALL))
    shown = on_screen(app)
    for text in "Far Shade", "Star Lance", "any 3 resources", "first to 3 goals", "a free Probe":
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
        "from the inside out, are 1 and 2.",
        "A Probe on the Star, 3 Time",
        "reach 3 points",
        "After round 25",
        "Star Lance: Movement 6, Strength 3. It cannot mine. Price: 2 Gold. You may have 2.",
        "Lancers: Own 2 \N{MULTIPLICATION SIGN} Star Lance.",
        "Each Barge that you pick",
        "3 cards of each of the 6 goals",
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
