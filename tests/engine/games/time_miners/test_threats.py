from engine.games.time_miners.threats import hunters_after, threats_to
from tests.engine.games.time_miners.tables import WORDS, choice, table


def hunters(game, move):
    fleet = hunters_after(game.view(0), choice(game, move).effect)
    return [WORDS.berths[ship.piece.berth] for ship in fleet]


def losses(game):
    return {
        WORDS.points[threat.point]: [WORDS.berths[berth] for berth in threat.losses]
        for threat in threats_to(game.view(0), 0)
    }


def test_a_flight_names_the_rival_ships_that_could_destroy_the_ship_where_it_lands():
    game = table("solar1 D5, cruiser1 D5", "corvette1 D13, solar1 D7")
    assert hunters(game, "move solar1 D7") == ["corvette1"]
    assert hunters(game, "move solar1 D6") == hunters(game, "move cruiser1 D7") == []


def test_a_shift_is_judged_where_the_planetoid_ends():
    game = table("solar1 D8", "battleship1 D12")
    assert losses(game) == {}
    assert hunters(game, "mine solar1") == ["battleship1"]
    assert hunters(game, "rewind solar1") == []


def test_a_rivals_ships_gather_but_two_rivals_do_not():
    assert losses(table("cruiser1 B0", "corvette1 B1, corvette2 B7")) == {"B0": ["cruiser1"]}
    assert losses(table("cruiser1 B0", "corvette1 B1", "corvette1 B7")) == {}


def test_an_immune_ship_is_not_threatened():
    ours = {"owner": 1, "id": "solar1", "at": "Star"}
    rival = {"owner": 2, "id": "corvette1", "at": "A1"}
    assert losses(table(ships=[ours, rival])) == {"Star": ["solar1"]}
    assert losses(table(ships=[ours | {"immune": True}, rival])) == {}
