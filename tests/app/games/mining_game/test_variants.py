"""The window under changed components."""

from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QLineF, QObject

from ai.rivals.decision import suggest
from app.games.mining_game.art import NIGHT
from app.games.mining_game.click_targets import place_named
from app.games.mining_game.coastline import COUNTRY, rounded
from app.games.mining_game.game_ui import GAME_UI
from app.games.mining_game.geometry import MAP, centres_of, radius_of
from app.games.mining_game.place_names import place_names
from app.play.seating import players_of
from app.shell.dialogs.rules_pages import read_topics
from app.table.geometry import span
from app.toolkit.pictures import sharp_pixmap
from engine import Game
from engine.games.mining_game.components_reader import COMPONENTS_FILE
from tests.engine.games.mining_game.tables import MINER, data
from tests.engine.games.mining_game.variants import BOOM, LARGEST, SMALLEST, edited, ring, sensible

HEAPED = {"places": [place | {"at": [92, 196]} for place in LARGEST["places"]]}
VARIANTS = {
    "boom": BOOM,
    "smallest": SMALLEST,
    "largest": LARGEST,
    "heaped": LARGEST | HEAPED,
    "crowded": edited("roads", 4, steps=9),
    "random": sensible(Random(4)),
}
RING = ring({"university": 1, "company": 1, "mine": 2, "port": 1}, lambda index: index % 4 + 1)


def humans(*players, components=BOOM, **fields):
    file = data(*players, components=components, **fields)
    return Game.from_json(file | {"seats": [{"player": "human"}] * file["players"]})


def rules_of(game):
    return " ".join(part.text for topic in read_topics(game.record()) for part in topic.parts)


@pytest.mark.long
def test_a_variant_is_played_to_its_end_with_the_mouse(app):
    app.play(humans({**MINER, "at": "new-hope"}, {"at": "ivalo"}, dice=[3]))
    app.click_move("claim")
    while app.game.result is None:
        app.settle()
        app.click_move(suggest(app.game, "greedy"))
    assert "claimed New Hope. The Product pays 8,000. Buyer: Vaasa." in app.log
    assert "sold the Product of New Hope at Vaasa for 8,000." in app.log


@pytest.mark.parametrize("name", VARIANTS)
def test_every_space_lies_on_the_map_and_touches_no_other(name):
    components = COMPONENTS_FILE.read(VARIANTS[name])
    centres = centres_of(components)
    assert all(MAP.contains(centre) for centre in centres)
    for one, other in combinations(range(components.space_count), 2):
        reach = radius_of(components, one) + radius_of(components, other)
        assert span(centres[one], centres[other]) > reach


@pytest.mark.parametrize("name", VARIANTS)
def test_everything_can_be_pointed_at_and_the_rules_have_their_words_and_pictures(qapp, name):
    game, owner = humans({}, components=VARIANTS[name]), QObject()
    table = GAME_UI.table(players_of(game.seats), game.components, owner)
    table.show(game.view(0), game.referee.choices())
    for place, spot in table.layout.spots.items():
        assert table.bounds.contains(spot.box)
        assert all(line.text for line in table.describe(place))
    for space, centre in enumerate(centres_of(game.components)):
        assert table.layout.under(centre) == [space]
    assert f"with {game.components.starting_money:,} in money" in rules_of(game)
    for picture in GAME_UI.illustrations(game.components).values():
        assert not sharp_pixmap(picture, 40, 1).isNull()


def test_the_rules_pages_give_the_variants_numbers():
    rules = rules_of(humans({}))
    for words in (
        "a roll of 2 or more earns one, and try number 6",
        "one equipment card for 3,000. A card is worth 3 points",
        "takes 20% of",
        "Mines on this map: New Hope, Kemi,",
        "pays 1,000, and 700 for each step",
        "In the deck: 3 “Gain 4,400” cards and 1 “Membership: 5 points” card.",
        "Once that count is 2,",
        "after round 9",
        "lasts 7 rounds",
    ):
        assert words in rules
    assert "roll again" not in rules


def test_tooltips_give_the_variants_numbers_and_show_its_names_as_text(app):
    game = humans({"permit": False})
    app.play(game)

    def tooltip(name):
        return app.hover(centres_of(game.components)[place_named(name, game.components)])

    assert "Equipment costs 3,000. It is worth 3 points" in tooltip("forcit")
    assert "&lt;b&gt;{Avvil} deposit" in tooltip("ivalo")
    assert "permit office (Registry)" in tooltip("ivalo")


def test_the_log_reads_out_a_new_card():
    game = humans({}, dice=[1], events=["gold-rush"], moves=["roll", "go museum-sandvik-1"])
    lines = GAME_UI.narrate(game.history[-1].events, players_of(game.seats), game.components)
    assert lines[-1].text == "Player 1 drew the card “Gold Rush”. Player 1 gained 4,400 in money."


def test_the_dice_statistics_use_the_variants_odds():
    game = humans({**MINER, "at": "new-hope"})
    game.play("claim")
    assert GAME_UI.luck(game.history[0].events[0], game.components)[1].chance * 3 == 2


def test_a_name_without_a_side_keeps_clear_of_the_road(qapp):
    components = COMPONENTS_FILE.read(BOOM)
    name = place_names(components, NIGHT)[place_named("ivalo", components)]
    assert name.x != 0  # the map ends above it, and its road leaves below


@pytest.mark.parametrize("board", [RING, VARIANTS["random"], LARGEST])
def test_places_without_positions_spread_over_the_land_and_their_roads_seldom_cross(board):
    components, land = COMPONENTS_FILE.read(board), rounded(COUNTRY)
    places = centres_of(components)[: components.place_count]
    assert all(land.contains(at) for at in places)
    assert max(span(*pair) for pair in combinations(places, 2)) > MAP.height() / 2
    ends = [(road.spaces[0], road.spaces[-1]) for road in components.roads]
    meetings = [
        QLineF(places[a], places[b]).intersects(QLineF(places[c], places[d]))[0]
        for (a, b), (c, d) in combinations(ends, 2)
        if len({a, b, c, d}) == 4
    ]
    assert meetings.count(QLineF.IntersectionType.BoundedIntersection) <= len(ends) // 15


def test_places_without_positions_get_the_same_ones_every_time():
    components = COMPONENTS_FILE.read(RING)
    assert centres_of.__wrapped__(components) == centres_of.__wrapped__(components)


def test_a_place_without_a_position_joins_its_neighbour_and_moves_no_other():
    components = COMPONENTS_FILE.read(BOOM)
    centres = centres_of(components)
    for place, centre in zip(components.places, centres, strict=False):
        assert place.at in {None, centre.toTuple()}
    added, neighbour = (centres[place_named(n, components)] for n in ("new-hope", "pyhasalmi"))
    assert span(added, neighbour) < MAP.width() / 4
