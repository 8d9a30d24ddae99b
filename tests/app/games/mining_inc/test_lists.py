"""Mining Inc for a player who cannot see the table."""

import pytest

from app.games.mining_inc.click_targets import place_named
from app.table.interface import Tone
from tests.app.games.reading import show, table_of
from tests.engine.games.mining_inc.tables import READY, table

SCANNER = {"energy": 5, "levels": {"scanner": 3}}


@pytest.fixture
def shown(qapp):
    def make(*players, **position):
        game = table(*players, **position)
        made.append(table_of(game, None))
        show(made[-1], game)
        return made[-1]

    made = []
    return make


def said_of(board, lines, name):
    place = place_named(name, board.components)
    return " ".join(line.text for line in lines if line.places[:1] == (place,))


def described(board, name):
    return [line.text for line in board.describe(place_named(name, board.components))]


def details(board, move):
    return " ".join(line.text for line in board.selection.bindings[move].details)


def test_the_pieces_are_all_that_the_viewer_sees(shown):
    own = SCANNER | {"hand": ["iron", "iron II"]}
    rival = {"money": 21, "treasure": "motherload", "levels": READY, "hand": ["gold II"]}
    top = {"I": ["silver", "fuel", "scrap"]}
    board = shown(own, rival, decks=top, moves=["scan I", "order 213"])
    for name, words in [
        ("seat 1", "has $8 and 4 energy."),
        ("card iron", "Cargo hold: 2 Iron. It sells for $2."),
        ("track scanner", "Scanner: level 3 of 4. A scan shows 3 cards. The next upgrade costs $1"),
        ("seat 2", "Face down: 1 card from deck II."),
        ("seat 2", "Drill 4, Hull 3, Energy 1"),
        ("stratum I", "Deck I: 15 cards. On top: Fuel."),
        ("stratum I", "Card 2 from the top: Silver. Card 3 from the top: Scrap Parts."),
        ("stratum IV", f"Drills at this depth: {board.players[1].name}."),
        ("treasure motherload", "owns this treasure, and has $21 of $30."),
        ("treasure machine", "you would have 2 of 19 upgrades."),
        ("exchange", "The rate is $2 for 1 energy, and the dot is on its step 2 of 3."),
    ]:
        assert words in said_of(board, board.pieces(), name)
    assert all(line.places for line in board.pieces() if line.tone is not Tone.HEADING)


def test_the_lists_do_not_depend_on_what_is_hidden(shown):
    one, other = (
        shown({}, {"treasure": "statue", "hand": [held]}, decks={"I": [top]})
        for held, top in (("iron", "landmine"), ("copper", "silver"))
    )
    assert (one.pieces(), one.threats()) == (other.pieces(), other.threats())
    assert "may be Iron too" in said_of(one, one.threats(), "treasure statue")


def test_the_threats_begin_with_the_rival_nearest_to_winning(shown):
    own = {"money": 14, "hand": ["iron", "copper", "copper"]}
    rivals = {"treasure": "statue"}, {"treasure": "motherload", "money": 26}, {"levels": READY}
    board = shown(own, *rivals)
    names = "treasure motherload", "treasure statue", "seat 4", "card iron", "hand", "seat 1"
    places = [place_named(name, board.components) for name in (*names, "stratum I")]
    assert [line.places[0] for line in board.threats()] == places


@pytest.mark.parametrize(
    ("levels", "risks"),
    [
        ({}, ["6%."]),
        ({"drill": 3}, ["25%.", "17%.", "6%."]),
        ({"drill": 3, "hull": 2}, ["25%."]),
        (READY, []),
    ],
)
def test_a_hazard_is_a_threat_only_within_reach_and_to_a_weak_hull(shown, levels, risks):
    assert [line.text.split()[-1] for line in shown({"levels": levels}).threats()] == risks


@pytest.mark.parametrize(
    ("own", "position"),
    [
        (SCANNER, {"decks": {"I": ["iron", "iron", "fuel"]}, "moves": ["scan I"]}),
        ({"levels": {"manual1": 1, "manual2": 1}}, {}),
        ({"hand": ["iron", "iron II", "manual", "oil"]}, {}),
        ({"treasure": "statue", "hand": ["iron", "blueprint", "scrap"]}, {"exchange": "open"}),
        ({"treasure": "cannon", "energy": 4}, {}),
    ],
)
def test_every_move_has_a_deed_of_its_own_and_details(shown, own, position):
    bindings = shown(own, **position).selection.bindings.values()
    assert len({binding.deed for binding in bindings}) == len(bindings) > 1
    assert all(binding.details for binding in bindings)


def test_the_details_of_mining_give_its_price_odds_and_risks_once(shown):
    board = shown({"hand": ["copper"] * 3})
    place = place_named("mine I", board.components)
    pointed = " ".join(line.text for line in [*board.preview(place), *board.describe(place)])
    for words in "It costs 1 energy.", "Iron\u00a031%", "nothing is 8%.", "Your hold is full.":
        assert words in details(board, "mine I")
        assert pointed.count(words) == 1


def test_every_place_has_a_name_of_its_own_and_a_dimmed_button_says_why(shown):
    board = shown({"treasure": "statue", "hand": ["iron"], "levels": {"manual1": 1, "manual2": 1}})
    names = [board.describe(place)[0].text for place in board.layout.spots]
    assert len(set(names)) == len(names)
    assert described(board, "mine II")[:2] == ["Deck II: button “Mine”", "That deck needs Drill 2."]


def test_the_keys_come_to_each_move_once(shown):
    board = shown()
    deeds = [it.deed for place in board.lit_places() for it in board.selection.ending_at(place)]
    assert len(deeds) == len(set(deeds)) == len(board.choices) - 1  # ending the turn is a button


def test_a_colour_that_warns_or_promises_comes_with_a_tag(shown):
    cannon = {"treasure": "cannon", "energy": 4, "levels": {"cannon": 3}}
    board = shown(cannon | {"money": 12, "hand": ["gold"]})
    tags = {move: it.tag for move, it in board.selection.bindings.items() if it.tag}
    assert tags == {"upgrade cannon": "Wins!", "sell gold": "$3 lost"}
    assert board.prompt(()) == "You can win now, with “Upgrade Laser Cannon”!"
