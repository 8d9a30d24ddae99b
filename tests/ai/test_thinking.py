import itertools
import threading

import pytest

from ai import suggest
from ai.net.edition import Edition
from ai.rivals.decision import choose_move
from ai.rivals.kinds import DEFAULT_RIVAL, RIVALS, check_seats
from engine import Game, GameError, GameFileError
from engine.catalogue import GAME_IDS
from engine.files.record import Seat
from engine.games.belt_miner.options import OPTIONS, TEAM_SIZES
from tests.ai.tables import FEW, GAME, midgame, play_out, two_asteroids

TABLES = [(players, size) for players, sizes in TEAM_SIZES.items() for size in sizes]
UNUSUAL = [
    {option.key: choice}
    for option in OPTIONS
    for choice in (
        (option.choices[0], option.choices[-1])
        if isinstance(option.choices, range)
        else option.choices
    )
    if choice != option.default
]
MIXED = ["level5", "greedy", "flat", "random", "level1", "greedy"]
ENDLESS = 10**9


@pytest.mark.parametrize("rival", RIVALS)
def test_a_move_does_not_change_with_unseen_cards_or_luck_to_come(rival):
    games = [two_asteroids(cards, [2], seed) for seed, cards in enumerate([(1, 4), (4, 1), (2, 3)])]
    for seed in range(3):
        assert len({suggest(game, rival, seed=seed, simulations=FEW) for game in games}) == 1


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_would_not_peek_even_if_it_were_handed_the_true_state(rival):
    states = [two_asteroids(cards, [2]).referee.state() for cards in [(1, 4), (4, 1)]]
    assert len({choose_move(Edition(GAME), state, rival, simulations=FEW) for state in states}) == 1


@pytest.mark.parametrize("rival", ["greedy", "level6"])
def test_a_move_does_change_with_cards_that_the_seat_has_seen(rival):
    assert suggest(two_asteroids((4, 1), [1]), rival) == "move driller1 I5"
    assert suggest(two_asteroids((1, 4), [1]), rival) == "move driller1 M3"


@pytest.mark.parametrize("rival", RIVALS)
def test_set_up_does_not_change_with_the_face_down_tokens(rival):
    saved = Game.new(GAME, 2, seed=5).to_json()
    deal = saved["luck"]["deal"]
    swapped = [{**token, "at": other["at"]} for token, other in zip(deal, deal[::-1], strict=True)]
    games = [Game.from_json(saved), Game.from_json({**saved, "luck": {"deal": swapped}, "seed": 6})]
    assert games[0].position()["tokens"] != games[1].position()["tokens"]
    for _ in range(8):
        (move,) = {suggest(game, rival, simulations=FEW) for game in games}
        for game in games:
            game.play(move)


@pytest.mark.parametrize(("players", "team_size"), TABLES)
def test_rivals_play_legally_to_the_end_at_every_table(players, team_size):
    state = Game.new(GAME, players, team_size=team_size, seed=players).referee.state()
    assert len(play_out(state, MIXED, simulations=FEW)) > 4 * players


@pytest.mark.parametrize("options", UNUSUAL, ids=str)
def test_rivals_play_legally_to_the_end_with_every_option(options):
    state = Game.new(GAME, 3, options=options).referee.state()
    assert len(play_out(state, MIXED, simulations=FEW)) > 12


@pytest.mark.parametrize("threads", [1, 3])
def test_the_same_view_seed_and_count_repeat_the_move_on_any_number_of_threads(threads):
    game = midgame()
    again = Game.from_json({**game.to_json(), "position": game.position(), "moves": [], "luck": {}})
    for seed in range(4):
        settings = {"seed": seed, "simulations": 60, "rival": "level8"}
        assert suggest(game, **settings) == suggest(again, **settings, threads=threads)


@pytest.mark.parametrize("rival", ["random", "level1"])
def test_the_seed_varies_the_play(rival):
    game = Game.new(GAME, 2)
    assert len({suggest(game, rival, seed=seed) for seed in [*range(20), -1, 10**30]}) > 1


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("rival", ["flat", "level8"])
def test_a_stopped_search_gives_a_legal_move_and_leaves_no_thread(rival, threads):
    class StopsInMidSearch(threading.Event):
        polls = itertools.count()

        def is_set(self):
            return next(self.polls) > 10

    knowledge = midgame().knowledge()
    before = threading.enumerate()
    settings = {"simulations": ENDLESS, "threads": threads, "stop": StopsInMidSearch()}
    assert choose_move(Edition(GAME), knowledge, rival, **settings) in knowledge.legal_moves()
    assert threading.enumerate() == before


@pytest.mark.parametrize("seconds", [0, 0.02])
@pytest.mark.parametrize("rival", ["flat", "level8"])
def test_the_time_cap_ends_an_endless_search(rival, seconds):
    knowledge = midgame().knowledge()
    move = choose_move(Edition(GAME), knowledge, rival, simulations=ENDLESS, seconds=seconds)
    assert move in knowledge.legal_moves()


def test_thinking_leaves_the_knowledge_as_it_was():
    knowledge = midgame().knowledge()
    before = knowledge.memory()
    for rival in RIVALS:
        choose_move(Edition(GAME), knowledge, rival, simulations=FEW)
    assert knowledge.memory() == before


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_level_is_rated_above_the_last_and_thinks_no_less(game_id):
    levels = [f"level{number}" for number in range(1, 9)]
    assert [name for name in RIVALS if name in levels] == levels
    assert DEFAULT_RIVAL == "level6"
    for lower, higher in itertools.pairwise(RIVALS[name].rung(Edition(game_id)) for name in levels):
        assert lower.simulations <= higher.simulations
        assert lower.rating < higher.rating


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"rival": "level9"}, 'no rival "level9"'),
        ({"rival": "handwritten"}, 'no rival "handwritten"'),
        ({"simulations": 0}, "simulations"),
        ({"threads": 0}, "threads"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, cause):
    with pytest.raises(GameError, match=cause):
        suggest(midgame(), **settings)


def test_a_seat_is_a_human_or_a_known_rival():
    with pytest.raises(GameFileError, match=r'seats\[2\].player: "hal" is unknown'):
        check_seats([Seat(), Seat(player="level1"), Seat(player="hal")])
