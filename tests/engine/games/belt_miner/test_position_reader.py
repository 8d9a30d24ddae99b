import pytest

from engine import Game, GameFileError
from tests.engine.games.belt_miner.deals import FIRST, dealt
from tests.engine.games.belt_miner.tables import (
    DECK,
    HEXES,
    asteroid,
    debris,
    find,
    game_file,
    loose,
    ore,
    outcome,
    play,
    refinery,
    ship,
    table,
    token,
)
from tests.engine.playing import assert_one_line

SPOTS = sorted(HEXES)
MOVED = [ship(1, f"scout{number}", "I10", moved=True) for number in range(1, 5)]
STACK = ship(2, "driller1", "I9"), ship(2, "hauler1", "I9")
DEFENDING = {"stage": "defend", "attack": {"scout": "scout1", "target": "I9"}}


def test_the_example_of_the_file_format():
    game = table(
        ship(1, "scout1", "I7"),
        ship(2, "hauler1", "I10", cargo=2),
        ship(2, "driller1", "G16", disabled=True),
        asteroid("M7", "SW", "big", card=3, seen_by=[2]),
        token("planet", "E9"),
        ore("L3", 1),
        spare=False,
        round=3,
        dice=[4, 5],
    )
    play(game, "attack scout1 I9 I10", "end")
    assert find(game, 2, "hauler1") == {"at": "I10", "disabled": True}
    assert (find(game, 1, "scout1"), loose(game)) == ({"at": "I10"}, [("I10", 2), ("L3", 1)])
    assert game.position()["deck"] == [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4]


def test_only_refineries_are_required():
    homes = game_file()["position"]["refineries"]
    position = Game.from_json(game_file() | {"position": {"refineries": homes}}).position()
    defaults = {"round": 1, "turn": 1, "last_banked": 0, "ore": [2, 2], "deck": DECK}
    assert {field: position[field] for field in defaults} == defaults
    with pytest.raises(GameFileError, match="position: Object missing required field `refineries`"):
        Game.from_json(game_file() | {"position": {}})


def test_ore_was_last_banked_in_the_round_before_by_default():
    assert table(round=30).position()["last_banked"] == 29


def test_a_deck_is_given_in_any_order():
    assert table(deck=[4, 1, 4]).position()["deck"] == [1, 4, 4]


def test_what_one_seat_has_seen_its_teammates_have_too():
    game = table(asteroid("I9", card=1, seen_by=[4]), players=4, team_size=2)
    assert game.position()["tokens"][0]["seen_by"] == [2, 4]


@pytest.mark.parametrize(
    "file",
    [
        game_file(asteroid("I9"), debris("I9"), debris("I9"), ship(1, "scout1", "I9")),
        game_file(token("planet", "I9", facing="S"), debris("I9"), refinery(2, "I9")),
        game_file(ship(1, "scout1", "K1"), ship(2, "scout1", "K1")),
        game_file(ship(1, "scout10", "I9", disabled=True)),
        game_file(ship(1, "hauler1", "I9", disabled=True, cargo=2)),
        game_file(*(asteroid(at, size="big") for at in SPOTS[:14]), spare=False),
        game_file(*(token("white-dwarf", at) for at in SPOTS[:32])),
        game_file(ore("I9", 4), ore("I9", 4), deck=[]),
        game_file(ore("I9", 5), spare=False, options={"ore_deck": "rich"}),
        game_file(round=2, last_banked=5),
        game_file(players=4, team_size=2, ore=[999, 0, 0, 0]),
    ],
)
def test_a_position_need_not_be_reachable(file):
    assert len(play(Game.from_json(file), "end", "end").history) == 2


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (game_file(ship(1, "scout1", "A8")), 'ships[0]: "A8" is off the board'),
        (game_file(refinery(1, "Q10")), 'refineries[0]: "Q10" is off the board'),
        (game_file(debris("R1")), 'tokens[0]: "R1" is off the board'),
        (game_file(ore("I0", 1)), 'loose_ore[1]: "I0" is off the board'),
        (game_file(ship(1, "scout11", "I9")), 'ships[0]: "scout11" is beyond the supply'),
        (game_file(refinery(1, "I9", 3)), 'refineries[0]: "refinery3" is beyond the supply'),
        (game_file(*[ship(1, "scout1", "I9")] * 2), 'ships[1]: one owner has "scout1" twice'),
        (game_file(refinery(1, "I9"), refinery(1, "I5")), "refineries[1]: one owner has"),
        (game_file(refinery(1, "G17")), "refineries[1]: two refineries share G17"),
        (game_file(ship(1, "refinery2", "I9")), 'ships[0]: "refinery2" is not a ship'),
        (game_file(refinery(1, "I9", id="scout1")), 'refineries[0]: "scout1" is not a refinery'),
        (game_file(ship(0, "scout1", "I9")), "ships[0]: there is no seat 0"),
        (game_file(ship(3, "scout1", "I9")), "ships[0]: there is no seat 3"),
        (game_file(ship(1, "scout1", "I9", cargo=1)), "ships[0]: only a hauler"),
        (game_file(ship(1, "hauler1", "I9", cargo=-1)), "ships[0]: no ore card is worth -1"),
        (
            game_file(ship(1, "hauler1", "I9", carg=1)),
            "ships[0]: Object contains unknown field `carg`",
        ),
        (
            game_file(refinery(1, "I9", health=0)),
            "refineries[0]: a refinery's health must be from 1 to 6",
        ),
        (game_file(refinery(1, "I9", health=7)), "refineries[0]: a refinery's health must be"),
        (game_file(asteroid("I9"), token("planet", "I9")), "tokens[1]: two tokens share I9"),
        (game_file(token("comet", "I9")), 'tokens[0]: "comet" is unknown'),
        (game_file(debris("I9", "E")), 'tokens[0]: "e" is unknown'),
        (game_file(token("debris", "I9")), "tokens[0]: an asteroid or debris needs a facing"),
        (game_file(token("planet", "I9", card=1)), "tokens[0]: only an asteroid has a card"),
        (game_file(asteroid("I9", card=5)), "tokens[0]: no ore card is worth 5"),
        (game_file(asteroid("I9", seen_by=[1])), "tokens[0]: the token has no card"),
        (game_file(asteroid("I9", card=1, seen_by=[3])), "tokens[0]: there is no seat 3"),
        (
            game_file(*[debris("I9")] * 33),
            "tokens: there are more tokens than the supply has, which is 32",
        ),
        (game_file(asteroid("I9"), asteroid("I5"), deck=[1]), "deck: the deck has too few cards"),
        (game_file(deck=DECK), "deck: with those in play that makes 15 ore cards"),
        (game_file(ore("I9", 4), ore("I9", 4)), "deck: with those in play that makes 15"),
        (game_file(deck=DECK[1:], lost_cards=[{"value": 1}]), "deck: with those in play"),
        (game_file(deck=[9]), "deck: no ore card is worth 9"),
        (game_file(ore=[2, 1000]), "ore[1]: Expected `int` <= 999"),
        (game_file(ore=[-1, 2]), "ore[0]: Expected `int` >="),
        (game_file(ore=[2] * 7), "ore: there must be one pile for each player"),
        (game_file(round=0), "round: Expected `int` >="),
        (game_file(round=2**31), "round: Expected `int` <="),
        (game_file(last_banked=2**31), "last_banked: Expected `int` <="),
        (game_file(turn=3), "turn: there is no seat 3"),
        (game_file(ship(1, "hauler1", "I9", disabled=True), homeless=[1]), "turn: seat 1 is out"),
        (game_file(stage="lunch"), 'stage: "lunch" is unknown'),
        (game_file(stage="over"), "stage: no rule ends the game"),
        (game_file(*MOVED), "ships: only ships of the seat in turn may have moved, and at most 3"),
        (game_file(MOVED[0], turn=2), "ships: only ships of the seat in turn may have moved"),
        (game_file(stage="defend"), 'attack: an attack goes with the stage "defend"'),
        (game_file(*STACK, **DEFENDING), "attack: the seat in turn has no such scout"),
        (game_file(ship(1, "scout1", "I10"), *STACK, **DEFENDING), "attack: the scout must"),
        (game_file(MOVED[0], STACK[0], **DEFENDING), "attack: no defender has a choice"),
        (game_file(stage="setup"), "tokens: the set-up needs exactly 32 tokens"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_is_refused_with_its_place_and_cause(file, message):
    with pytest.raises(GameFileError) as caught:
        Game.from_json(file)
    assert str(caught.value).startswith(f"position.{message}")
    assert_one_line(caught.value)


def test_a_position_may_stand_in_the_middle_of_an_attack():
    game = table(*MOVED[:3], *STACK, ship(1, "hauler1", "I5"), **DEFENDING)
    assert game.to_move == 1
    assert "move hauler1 I6" not in play(game, "defend driller1").legal_moves()


@pytest.mark.parametrize("change", [{"turn": 2}, {"round": 2}, {"refineries": []}])
def test_a_position_in_the_set_up_must_follow_from_legal_placements(change):
    position = play(dealt(), *FIRST[:2]).position()
    with pytest.raises(GameFileError, match="no legal placements"):
        Game.from_json(game_file() | {"position": position | change})


def test_a_finished_position_reloads_with_the_same_ending():
    ended = table(round=60, last_banked=0)
    again = Game.from_json(game_file() | {"position": ended.position()})
    assert outcome(again) == outcome(ended) == ("stalemate", [1, 2])
