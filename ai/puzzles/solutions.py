"""Checking the moves of a game's puzzle, and playing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.files.puzzle import Puzzle
from engine.files.validation import reading, refuse
from engine.game import RESIGN, Game
from engine.i18n import _
from engine.revealed_information import has_learned


def after(game: Game, moves: Sequence[str]) -> Game:
    """A copy, in which these moves have been made."""
    game = game.rewound(len(game.history))
    for move in moves:
        game.play(move)
    return game


def puzzle_in(game: Game) -> Puzzle:
    """With its moves spelled as the game spells them. Raises GameFileError."""
    puzzle = game.record().puzzle
    assert puzzle
    answers = tuple(
        _spelled(game, [move], f"puzzle.answers[{index}]")[0]
        for index, move in enumerate(puzzle.answers)
    )
    lines = []
    for index, line in enumerate(puzzle.lines):
        place = f"puzzle.lines[{index}]"
        lines.append(_spelled(game, line, place))
        if lines[-1][0] not in answers:
            # Translators: "it" is a line of moves in a puzzle's file.
            refuse(place, _("it must begin with one of the answers"))
        if not is_foreseen(game, lines[-1][:-1]):
            refuse(place, _("only its last move may depend on luck or show anything hidden"))
    played = puzzle.played and _spelled(game, [puzzle.played], "puzzle.played")[0]
    return replace(puzzle, answers=answers, lines=tuple(lines), played=played)


def is_foreseen(game: Game, moves: Sequence[str]) -> bool:
    """Whether the seat to move knows beforehand just where these moves will leave it."""
    return not has_learned(after(game, moves), [game.to_move or 0], len(game.history))


def _spelled(game: Game, moves: Sequence[str], place: str) -> tuple[str, ...]:
    with reading(place):
        steps = after(game, moves).history[len(game.history) :]
    if any(step.seat != game.to_move or step.move == RESIGN for step in steps):
        refuse(place, _("every move must be one that the seat to move can choose"))
    return tuple(step.move for step in steps)
