import pytest

from ai.coach.chances import ChanceEstimator
from ai.coach.outlook import outlooks_of
from ai.coach.slips import Slip
from ai.puzzles.future import WORLDS, future_in, typical_future
from ai.puzzles.judge import Comparison
from ai.puzzles.own import own_puzzle
from ai.puzzles.sharpness import FIRST as FIRST_SEARCH
from ai.puzzles.sharpness import sharp
from ai.puzzles.solutions import after, puzzle_in
from ai.rivals.imagine import imagine
from engine.errors import GameFileError
from engine.game import Game
from tests.ai.puzzles.positions import FIRST, SECOND, WRONG, game_of, last_ore


def test_a_solution_goes_on_along_its_lines():
    lines = [[FIRST, SECOND], [SECOND, FIRST]]
    puzzle = puzzle_in(game_of(needed=2, answers=[FIRST.upper(), SECOND], lines=lines))
    assert puzzle.answers_after([]) == [FIRST, SECOND]
    assert puzzle.answers_after([SECOND]) == [FIRST]
    assert puzzle.answers_after([SECOND, FIRST]) == []
    assert puzzle.solution_from([]) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("puzzle", "error"),
    [
        ({"answers": []}, r"^puzzle\.answers: "),
        ({"answers": ["move hauler1 A9"]}, r"^puzzle\.answers\[0\]: .* is illegal"),
        ({"answers": ["resign"]}, r"^puzzle\.answers\[0\]: "),
        ({"answers": [FIRST], "played": "fly"}, r"^puzzle\.played: "),
        ({"answers": [FIRST], "lines": [[SECOND, FIRST]]}, r"^puzzle\.lines\[0\]: it must begin"),
        ({"answers": ["end"], "lines": [["end", "end"]]}, r"^puzzle\.lines\[0\]: every move"),
        ({"answers": [FIRST], "grade": 9}, r"^puzzle\.grade: "),
    ],
)
def test_an_unsound_puzzle_is_refused_with_its_place(puzzle, error):
    with pytest.raises(GameFileError, match=error):
        puzzle_in(game_of(needed=2, **puzzle))


def test_a_line_cannot_go_on_past_luck():
    file = last_ore(answers=["move scout1 C10"], lines=[["move scout1 C10", FIRST]])
    file["position"]["ships"].append({"owner": 1, "id": "scout1", "at": "E10"})
    with pytest.raises(GameFileError, match="only its last move may depend on luck"):
        puzzle_in(Game.from_json(file))


def test_the_only_win_is_sharp_but_not_while_any_other_move_could_go_first():
    file = last_ore()
    game = Game.from_json(file)
    found = sharp(ChanceEstimator.at(game, 0), game.knowledge(), FIRST_SEARCH)
    assert [game.referee.spell(move) for move in found.answers] == [FIRST]
    file["position"]["ships"].append({"owner": 1, "id": "driller1", "at": "N8"})
    game = Game.from_json(file)
    assert sharp(ChanceEstimator.at(game, 0), game.knowledge(), FIRST_SEARCH) is None


def test_a_typical_future_has_as_many_worlds_above_it_as_below():
    game = Game.new("belt-miner", 2, seed=4)
    while game.view(None).setting_up:
        game.play(game.legal_moves()[0])
    estimator = ChanceEstimator.at(game, game.to_move)
    typical = typical_future(estimator, game, ["end"], 2)
    chances = [future_in(estimator, imagine(game, n), ["end"], 2).chance for n in range(WORLDS)]
    assert sum(each < typical.chance for each in chances) <= WORLDS // 2
    assert sum(each > typical.chance for each in chances) <= WORLDS // 2
    assert len(set(chances)) > 2
    assert typical.game.view(game.to_move) == game.view(game.to_move)
    assert after(typical.game, typical.moves).referee.round == game.referee.round + 2


def test_a_chance_to_win_agrees_with_the_futures_unless_they_miss_the_point():
    game = game_of()
    moves = [game.referee.parse(move) for move in (FIRST, WRONG)]
    won, lost = outlooks_of(ChanceEstimator.at(game, 0), game.knowledge(), moves)
    better, worse = Comparison(game, won, lost, (0.6, 0.5)).chances
    assert better == 1
    assert worse < 0.2
    assert Comparison(game, lost, won, (0.6, 0.5)).chances == (0.6, 0.5)


def test_an_own_puzzle_holds_nothing_that_its_seat_had_not_seen():
    def made(card):
        file = last_ore() | {"seed": card, "save_id": "0" * 16}
        file["position"]["tokens"][0] |= {"card": card, "seen_by": [2]}
        game = Game.from_json(file)
        moves = [game.referee.parse(move) for move in (WRONG, FIRST)]
        slip = Slip(*outlooks_of(ChanceEstimator.at(game, 0), game.knowledge(), moves))
        return own_puzzle(game, slip)

    key, record = made(1)
    assert (key, record) == made(4)
    assert (record.puzzle.answers, record.puzzle.played, record.save_id) == ((FIRST,), WRONG, None)
