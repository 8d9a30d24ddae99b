from engine import Game
from tests.engine.games.asteroid_mining.tables import GAME, money, new, play, refused, reserve


def faces(game, seat, place=0):
    return [tile.face is not None for tile in game.view(seat).asteroids[place].tiles]


def test_each_player_starts_with_ten_fuel_and_sees_every_back_for_nothing():
    game = new(3)
    assert reserve(game) == [10, 10, 10]
    backs = [["ABC"[tile.back] for tile in each.tiles] for each in game.view(None).asteroids]
    assert backs == [[tile[0] for tile in each["tiles"]] for each in game.position()["asteroids"]]


def test_a_probe_shows_three_tiles_for_one_fuel_and_then_one_for_each():
    game = new()
    order = game.position()["asteroids"][0]["tiles"]
    for paid, seen in (1, 3), (2, 4), (3, 5):
        game.play("probe I0")
        assert (reserve(game)[0], faces(game, 0)) == (
            10 - paid,
            [True] * seen + [False] * (5 - seen),
        )
    refused(game, "probe I0", "seen every tile")
    assert game.position()["asteroids"][0]["tiles"] == order


def test_who_probed_is_public_but_the_faces_are_not():
    game = play(new(), "probe I0")
    assert not any(faces(game, 1) + faces(game, None))
    assert [tile.probed_by for tile in game.view(1).asteroids[0].tiles] == [(0,)] * 3 + [()] * 2
    (event,) = game.history[0].events
    assert (len(event.as_seen_by(0).faces), event.as_seen_by(1).faces) == (3, ())


def test_fuel_cannot_be_bought_for_probes():
    game = play(new(), *(f"probe {ring}{k}" for ring in "IO" for k in range(5)))
    assert game.legal_moves() == ["end"]
    refused(game, "probe I0", "too little fuel")


def test_players_explore_in_seat_order_and_keep_what_fuel_is_left():
    game = play(new(), "probe I0", "end")
    assert (game.to_move, game.position()["stage"]) == (1, "explore")
    assert "market" not in game.position()
    game.play("end")
    assert (game.to_move, game.position()["stage"], reserve(game)) == (0, "hire", [9, 10])


def test_a_head_start_is_extra_money():
    game = Game.from_json({"format": 1, "game": GAME, "players": 2, "head_start": [0, 7]})
    assert money(game) == [15, 22]
