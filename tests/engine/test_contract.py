"""What every registered game must do, at every table, under seeded random play."""

import json
from functools import cache
from random import Random
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from engine import Game, GameError, IllegalMoveError
from engine.game import CHECKPOINT_MOVES
from engine.registry import GAME_TYPES
from tests.engine.playing import assert_one_line, random_move

MOVE_LIMIT = 20_000
PAUSES = 3


class Table(NamedTuple):
    game: str
    players: int
    team_size: int = 1
    options: tuple = ()
    seed: int = 0

    def new(self):
        settings = {"team_size": self.team_size, "options": dict(self.options), "seed": self.seed}
        return Game.new(self.game, self.players, **settings)


def tables(seed):
    """Every number of seats and team size, and the smallest and largest with no default option."""
    for kind in GAME_TYPES.values():
        for players, sizes in kind.team_sizes.items():
            yield from (Table(kind.id, players, size, (), seed + players) for size in sizes)
        for players, pick in (min(kind.team_sizes), -1), (max(kind.team_sizes), 0):
            options = tuple(
                (option.key, [each for each in option.choices if each != option.default][pick])
                for option in kind.options
            )
            yield Table(kind.id, players, 1, options, seed)


def label(table):
    options = "-options" * bool(table.options)
    return f"{table.game}-{table.players}-by-{table.team_size}{options}-seed{table.seed}"


def is_quick(table):
    """The first seed, at the smallest table, with options, and with the largest teams."""
    sizes = GAME_TYPES[table.game].team_sizes
    largest = max(map(max, sizes.values()))
    return table.seed < 10 and bool(
        table.players == min(sizes) or table.options or table.team_size == largest > 1
    )


TABLES = [
    pytest.param(table, marks=[] if is_quick(table) else pytest.mark.long)
    for seed in range(0, 50, 10)
    for table in tables(seed)
]
pytestmark = pytest.mark.parametrize("table", TABLES, ids=label)


@cache
def played(table):
    """A whole game, which no test may change."""
    game, random = table.new(), Random(table.seed)
    while game.result is None and len(game.history) < MOVE_LIMIT:
        game.play(random_move(game, random))
    return game


@cache
def pauses(table):
    """That game as it stood now and then, and on either side of the first move with each verb."""
    game, verbs = played(table), {}
    for count, step in enumerate(game.history[:-1], 1):
        verbs.setdefault(step.move.split()[0], count)
    counts = {*range(0, len(game.history), len(game.history) // PAUSES + 1), *verbs.values()}
    counts |= {count - 1 for count in verbs.values()}
    return [game.rewound(count) for count in sorted(counts)]


def reread(game, **changes):
    return Game.from_json(json.loads(json.dumps(game.to_json())) | changes)


def course(state, seed):
    """What is known at each of a state's next decisions, in random play that uses it up."""
    random, seen = Random(seed), []
    while state.to_move() is not None and len(seen) < 60:
        moves = sorted(state.legal_moves())
        seen.append((state.decision(), moves))
        state.play(random.choice([moves[-1], random.choice(moves)]))
    return seen


def test_it_ends_with_winners_from_the_table_and_no_move_left(table):
    game = played(table)
    assert game.result.reason
    assert set(game.result.winners) <= set(range(table.players))
    assert (game.to_move, game.legal_moves()) == (None, [])
    with pytest.raises(IllegalMoveError, match="over"):
        reread(game).play(game.history[-1].move)
    with pytest.raises(GameError, match="over"):
        game.knowledge()


def test_teams_win_as_a_whole(table):
    game = played(table)
    sides = game.view(None).sides
    winning = {sides[seat] for seat in game.result.winners}
    assert list(game.result.winners) == [n for n, side in enumerate(sides) if side in winning]
    assert len(set(sides)) * table.team_size == table.players


def test_the_same_seed_and_moves_give_the_same_game(table):
    game = table.new()
    for step in played(table).history:
        game.play(step.move)
    assert (game.history, game.to_json()) == (played(table).history, played(table).to_json())


def test_a_save_replays_to_the_same_game(table, tmp_path):
    game = played(table)
    game.save(tmp_path / "game.json")
    again = Game.load(tmp_path / "game.json")
    assert (again.history, again.result) == (game.history, game.result)
    assert again.to_json() == game.to_json()


def test_a_save_needs_no_random_generator(table):
    game = played(table)
    again = reread(game, seed=table.seed + 1)
    assert (again.history, again.position()) == (game.history, game.position())


def test_reloading_and_rewinding_never_reroll_what_is_to_come(table):
    history = played(table).history
    half = len(history) // 2
    live = table.new()
    for step in history[:half]:
        live.play(step.move)
    for game in reread(live), played(table).rewound(half):
        assert game.position() == live.position()
        for step in history[half:]:
            game.play(step.move)
        assert game.history == history


def test_rewinding_gives_just_what_replaying_would_and_replays_only_a_few_moves(table, monkeypatch):
    game = played(table)
    record, applied = game.record(), []
    for count in {CHECKPOINT_MOVES, len(game.history) // 2 + 1, len(game.history)}:
        replayed = Game(replace(record, moves=record.moves[:count]))
        with monkeypatch.context() as patch:
            play = Game.play
            patch.setattr(Game, "play", lambda *both, play=play: applied.append(play(*both)))
            rewound = game.rewound(count)
        assert json.dumps(rewound.to_json()) == json.dumps(replayed.to_json())
        assert (rewound.history, rewound.view(0)) == (replayed.history, replayed.view(0))
    assert len(applied) < 2 * CHECKPOINT_MOVES


def test_a_snapshot_reloads_to_the_same_position_and_legal_moves(table):
    def check(game):
        again = reread(game, position=game.to_json()["snapshot"], moves=[], luck={})
        assert (again.position(), again.result) == (game.position(), game.result)
        assert (again.to_move, again.legal_moves()) == (game.to_move, game.legal_moves())
        assert again.view(game.to_move) == game.view(game.to_move)

    for game in pauses(table):
        check(game)
    check(played(table))


def test_notation_round_trips(table):
    for game in pauses(table):
        codes, spelled = game.referee.legal_moves(), game.legal_moves()
        assert len(set(spelled)) == len(codes) > 0
        assert [game.referee.parse(text) for text in spelled] == codes
        assert [game.referee.parse(f" {text.upper()}  ") for text in spelled] == codes


def test_an_illegal_move_is_refused_with_a_cause_and_changes_nothing(table):
    moves = sorted({step.move for step in played(table).history})
    for game in pauses(table):
        before, legal = game.to_json(), game.legal_moves()
        for move in ["", "nonsense", *Random(0).sample(moves, min(len(moves), 40))]:
            if move not in legal:
                with pytest.raises(IllegalMoveError, match=r"is illegal: \S") as caught:
                    game.play(move)
                assert_one_line(caught.value)
        assert (game.to_json(), game.legal_moves()) == (before, legal)


def test_the_search_plays_the_same_game_as_the_referee(table):
    game = table.new()
    state = game.referee.state()
    for step in played(table).history:
        assert state.to_move() == game.to_move
        assert sorted(state.legal_moves()) == sorted(game.referee.legal_moves())
        state.play(game.referee.parse(step.move))
        game.play(step.move)
    assert (state.to_move(), state.legal_moves()) == (None, [])


def test_copies_are_independent(table):
    for game in pauses(table):
        before, state = game.to_json(), game.referee.state()
        assert course(state.copy(), 1) == course(state, 1)
        assert game.to_json() == before


def test_resampling_leaves_what_the_seat_knows_unchanged(table):
    for game in pauses(table):
        state = game.referee.state()
        for world in game.knowledge(), state.imagined(game.to_move, 7):
            assert (world.to_move(), world.decision()) == (state.to_move(), state.decision())
            assert world.legal_moves() == state.legal_moves()


def test_resampling_keeps_nothing_that_the_seat_does_not_know(table):
    for game in pauses(table):
        seat, state = game.to_move, game.referee.state()
        other = state.imagined(seat, 1)
        assert course(other.imagined(seat, 2), 3) == course(state.imagined(seat, 2), 3)
