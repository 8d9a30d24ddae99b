"""What The Mining Game's table shows and says. tests/app/test_tables.py plays whole games."""

from itertools import combinations

import pytest
from PySide6.QtCore import QObject, QRectF

from app.games.mining_game.click_targets import Thing, place_named
from app.games.mining_game.event_words import card_effect, card_story, card_title
from app.games.mining_game.game_ui import GAME_UI
from app.games.mining_game.geometry import MAP, centres_of, radius_of
from app.games.mining_game.standings import standings
from app.play.seating import players_of
from app.table.card_parts import Words
from app.table.geometry import span
from app.table.interface import Progress
from app.toolkit.pictures import seat_tag
from engine import Game
from tests.engine.games.mining_game.tables import BOARD, FOUR_SITES, MINER, data, player

CENTRES = centres_of(BOARD)
CARRIER = {**MINER, "at": "oulu", "sites": ["kemi"], "product": "kemi"}


def space_named(name):
    return place_named(name, BOARD)


def humans(*players, **fields):
    file = data(*players, **fields)
    return Game.from_json(file | {"seats": [{"player": "human"}] * file["players"]})


@pytest.fixture
def shown(qapp):
    owner = QObject()

    def show(game):
        table = GAME_UI.table(players_of(game.seats), game.components, owner)
        table.show(game.view(game.to_move), game.referee.choices())
        return table

    return show


def box_of(look, part):
    box = QRectF(0, 0, part.picture.wide, part.picture.tall).adjusted(5, 9, -5, -9)
    box.moveCenter(look.at)
    return box.translated(part.x, part.y)


def texts(table, key):
    parts = table.layout.looks[key].parts
    return [part.picture.text for part in parts if isinstance(part.picture, Words)]


def tooltip(table, place):
    return " ".join(line.text for line in table.describe(space_named(place)))


def test_no_name_on_the_map_covers_another_or_a_space(shown):
    looks = shown(humans({})).layout.looks
    names = {
        part.picture.text: box_of(look, part)
        for space in range(len(CENTRES))
        if (look := looks.get(("space", space)))
        for part in look.parts[1:]
    }
    assert len(names) == 30
    assert [(a, b) for a, b in combinations(names, 2) if names[a].intersects(names[b])] == []
    for name, box in names.items():
        assert MAP.contains(box), name
        for space, at in enumerate(CENTRES):
            reach = 0.7 * radius_of(BOARD, space)
            assert not box.adjusted(-reach, -reach, reach, reach).contains(at), name


def test_spaces_do_not_touch():
    for one, other in combinations(range(len(CENTRES)), 2):
        assert span(CENTRES[one], CENTRES[other]) > radius_of(BOARD, one) + radius_of(BOARD, other)


def test_a_product_shows_its_price_its_buyer_and_the_way_there(shown):
    table = shown(humans(CARRIER))
    assert texts(table, Thing.PRODUCT) == ["3,500", "3 steps", "Buyer: Tornio"]
    assert (
        "way",
        tuple(map(space_named, ["oulu", "oulu-ajos-1", "ajos", "tornio"])),
    ) in table.layout.looks


def test_a_lost_permit_points_the_way_to_tukes(shown):
    table = shown(humans({**CARRIER, "permit": False}))
    assert ("goal", space_named("tukes")) in table.layout.looks
    assert (
        table.status().notes[0].text == "Renew your permit at the permit office: Tukes (6 steps)."
    )


def test_the_score_sheet_adds_up(shown):
    table = shown(humans({}, {**MINER, "sites": FOUR_SITES, "money": 11_000}))
    assert [texts(table, ("score", 1, column))[0] for column in range(6)] == list("114·2·")
    assert texts(table, ("total", 1)) == ["8"]


def test_a_site_tells_its_price_what_is_missing_and_its_way(shown):
    table = shown(humans({}))
    words = "pays 3,500. Buyer: Tornio (1 step). Claiming a site needs a degree."
    assert words in tooltip(table, "kemi")
    ends = [CENTRES[space_named(name)] for name in ("kemi", "tornio")]
    assert list(table.route_of(space_named("kemi"))) == ends


def test_the_odds_of_an_event_leave_out_the_cards_that_are_kept(shown):
    assert "Reroll (8%) and Membership (17%)" in tooltip(shown(humans({})), "deck")
    assert "Reroll" not in tooltip(shown(humans({}, {"rerolls": 2})), "deck")


def test_every_event_card_has_its_words():
    texts = card_title, card_story, card_effect
    assert all(text(BOARD, card) for text in texts for card in range(BOARD.card_count))


def test_a_click_on_a_site_uses_equipment_before_the_contractor(app):
    app.play(humans({**MINER, "at": "kemi"}, dice=[6]))
    app.click(CENTRES[space_named("kemi")])
    assert (player(app.game)["sites"], "contractor" in player(app.game)) == (["kemi"], False)


def test_a_click_out_of_reach_says_why(shown):
    table = shown(humans({"at": "pampalo"}, announced=1, stage="move", die=5))
    assert table.why_not((), space_named("museum")) == (
        "The Museum needs an exact roll. It is 2 steps from you. You rolled 5."
    )


@pytest.mark.parametrize(("money", "tag", "warnings"), [(5000, "Win", 0), (20_000, "Lose", 1)])
def test_the_museum_says_whether_going_in_wins(shown, money, tag, warnings):
    table = shown(humans({"at": "pampalo"}, {"money": money}, announced=1, stage="move", die=2))
    (mark,) = (each for each in table.stage.sprites if getattr(each.picture, "text", "") == tag)
    name = table.layout.looks["space", space_named("museum")]
    assert not mark.sceneBoundingRect().intersects(box_of(name, name.parts[1]))
    assert len(table.cautions("go museum")) == warnings


def test_the_verdict_names_the_mine_overman_and_a_broken_tie():
    game = humans(
        {"at": "pampalo"}, {"money": 10_000}, announced=1, stage="move", die=2, moves=["go museum"]
    )
    assert GAME_UI.verdict(game.view(None), players_of(game.seats)) == (
        "Player 1 reached the Museum in round 1. With 2 points, Player 2 is named Mine Overman. "
        "Money broke the tie."
    )


def test_an_event_card_is_read_out_in_the_log():
    game = humans({}, dice=[3], events=["snowstorm"], moves=["roll", "go museum-sandvik-1"])
    lines = GAME_UI.narrate(game.history[-1].events, players_of(game.seats), game.components)
    assert [line.text for line in lines] == [
        "Player 1 rolled 3 and went to the Event between Museum and Sandvik.",
        "Player 1 drew the card “Snowstorm”. Nothing moves until the snowplough has come. "
        "Player 1 will miss a turn.",
    ]


@pytest.mark.parametrize(
    ("me", "moves", "after"),
    [
        (
            {"permit": False},
            ["go museum-sandvik-1"],
            ["Player 1 has no permit, and so drew no card."],
        ),
        ({"at": "museum-sandvik-1"}, ["go museum-sandvik-1"], []),
        ({"at": "ajos"}, ["go oulu", "end"], ["Player 1 chose to do no more this turn."]),
        ({"at": "oulu"}, ["go ajos"], []),
    ],
)
def test_the_log_says_why_nothing_followed_a_move(me, moves, after):
    game = humans(me, stage="move", die=3, moves=moves)
    players = players_of(game.seats)
    told = [GAME_UI.narrate(step.events, players, game.components) for step in game.history]
    assert [line.text for lines in told for line in lines][1:] == after


def test_the_buttons_at_a_site_show_the_pay_and_the_odds(shown):
    game = humans({**MINER, "at": "kemi"}, stage="business", options={"contractor": "on-call"})
    bindings = shown(game).selection.bindings
    assert bindings["claim"].button.text == "Try for 3,500 (50%)"
    assert bindings["contract"].button.text == "Contractor: 1,750"


def test_the_buttons_stay_put_after_the_roll_for_who_starts(app):
    file = {"format": 1, "game": "mining-game", "players": 2, "seats": [{"player": "human"}] * 2}
    app.play(Game.from_json(file))
    assert app.game.view(0).setting_up
    before = app.table.turn_panel.height()
    app.click_move("roll")
    app.settle()
    assert app.table.turn_panel.height() == before


@pytest.mark.parametrize(("at", "warnings"), [("oulu", 1), ("kemi", 1), ("forcit", 0)])
def test_ending_a_turn_warns_of_a_free_try_that_was_not_made(shown, at, warnings):
    assert len(shown(humans({**MINER, "at": at}, stage="business")).cautions("end")) == warnings


def test_ending_a_turn_at_a_company_warns_a_player_without_equipment(shown):
    assert len(shown(humans({"at": "forcit"}, stage="business")).cautions("end")) == 1


@pytest.mark.parametrize(
    ("me", "moves"),
    [
        ({"at": "oulu"}, ["study"]),
        ({**MINER, "at": "kemi"}, ["claim"]),
        ({"at": "kemi", "degrees": ["oulu"]}, ["contract"]),
        ({"at": "forcit"}, []),
    ],
)
def test_the_die_makes_the_try_where_a_player_has_stopped(shown, me, moves):
    table = shown(humans(me, stage="business"))
    assert table.selection.completed((Thing.DIE,)) == moves
    assert texts(table, "die") == ["Try" if moves else "No roll"]


@pytest.mark.parametrize(("money", "spent"), [(5000, 1), (6500, 1), (7000, 0), (4000, 0)])
def test_a_purchase_tells_when_it_costs_a_point_of_savings(shown, money, spent):
    table = shown(humans({"at": "forcit", "money": money}))
    told = [line for line in table.selection.bindings["buy"].details if "point less" in line.text]
    assert table.choices["buy"].points_spent == len(told) == spent


def test_a_place_beyond_the_roll_shows_the_way_towards_it(shown):
    table = shown(humans({"at": "ajos"}, stage="move", die=1))
    way = [CENTRES[space_named(name)] for name in ("ajos", "tornio", "kemi")]
    assert list(table.route_of(space_named("kemi"))) == way


@pytest.mark.parametrize(
    ("me", "die", "move", "text"),
    [
        ({"at": "oulu"}, 5, "study", "rolled 5 and earned a degree at Oulu."),
        ({"at": "oulu", "tries": 2}, 1, "study", "earned a degree at Oulu, with no roll."),
        ({"at": "tukes", "permit": False}, 2, "renew", "was refused a permit at Tukes."),
        ({**MINER, "at": "kemi"}, 4, "contract", "The Product pays 1,750. Buyer: Tornio."),
    ],
)
def test_the_log_tells_how_a_try_went(me, die, move, text):
    game = humans(me, dice=[die], moves=[move])
    assert GAME_UI.narrate(game.history[-1].events, players_of(game.seats), game.components)[
        0
    ].text.endswith(text)


@pytest.mark.parametrize(
    ("sites", "fields", "progress"),
    [
        (FOUR_SITES[:1], {}, Progress(1, 4, "1 of 4 sales for the race")),
        (FOUR_SITES, {}, Progress(4, 4, "May start the race")),
        ([], {"announced": 1}, Progress(4, 4, "2 steps from the Museum")),
    ],
)
def test_a_players_bar_shows_the_way_to_the_end(sites, fields, progress):
    game = humans({**MINER, "at": "pampalo", "sites": sites}, **fields)
    standing = standings(game.view(0), players_of(game.seats))[0]
    assert (standing.goal, standing.progress) == (None, progress)


def test_whatever_a_player_holds_bears_their_number(shown):
    table = shown(humans({}, {"degrees": ["oulu"], "equipment": ["forcit"], "sites": ["kemi"]}))
    keys = [("holder", space_named(name), 1) for name in ("oulu", "forcit", "kemi")]
    for key in *keys, ("site", space_named("kemi")):
        assert seat_tag(1, 1) in [part.picture for part in table.layout.looks[key].parts]


def test_a_hint_to_move_has_a_ghost_of_the_pawn(shown):
    bindings = shown(humans({}, {"at": "ajos"}, turn=2, stage="move", die=1)).selection.bindings
    assert (bindings["go tornio"].ghost.picture.seat, bindings["go ajos"].ghost) == (1, None)


def test_humans_at_one_screen_are_called_by_name(shown):
    assert shown(humans({}, turn=2)).prompt(()) == "Your turn, Player 2. Roll the die."
