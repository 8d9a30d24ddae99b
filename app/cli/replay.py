"""`beltminer replay`: where a game file's moves lead."""

from argparse import ArgumentParser, Namespace
from textwrap import fill
from typing import Any

from app.cli.file_batch import Answer, add_files, answer_each
from engine.game import Game

ABOUT = "play the moves of game files and show the positions that they lead to"
WIDTH = 100


def describe(parser: ArgumentParser) -> None:
    add_files(parser)


def run(arguments: Namespace) -> int:
    return answer_each(arguments, _replay)


def _replay(game: Game) -> Answer:
    result = game.result
    fields: dict[str, Any] = {
        "position": game.position(),
        "to_move": None if game.to_move is None else game.to_move + 1,
        "legal": game.legal_moves(),
        "result": result
        and {"reason": result.reason, "winners": [seat + 1 for seat in result.winners]},
    }
    lines = [_headline(game, fields)]
    if game.progress:
        fields["stars"] = game.progress.stars
        lines.append(f"  stars: {game.progress.stars}")
    for key, value in fields["position"].items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            lines += [f"  {key}:", *(f"    {_spelled(item)}" for item in value)]
        else:
            lines.append(f"  {key}: {_spelled(value)}")
    if fields["legal"]:
        lines.append("  legal moves:")
        lines.append(_wrapped(fields["legal"]))
    return fields, "\n".join(lines)


def _headline(game: Game, fields: dict[str, Any]) -> str:
    count = len(game.history)
    after = "after 1 move" if count == 1 else f"after {count} moves"
    if game.result is None:
        return f"{after}, seat {fields['to_move']} is to move"
    winners = fields["result"]["winners"]
    if not winners:
        return f"{after}, nobody has won ({game.result.reason})"
    who = f"seats {_spelled(winners)} have" if winners[1:] else f"seat {winners[0]} has"
    return f"{after}, {who} won ({game.result.reason})"


def _spelled(value: object) -> str:
    """Part of any game's position, without JSON's punctuation."""
    if isinstance(value, dict):
        parts = (key if item is True else f"{key} {_spelled(item)}" for key, item in value.items())
        return ", ".join(parts)
    if isinstance(value, list):
        return " ".join(map(_spelled, value)) or "-"
    return str(value)


def _wrapped(moves: list[str]) -> str:
    """Lines break between moves, never inside one."""
    glued = ", ".join(move.replace(" ", "\0") for move in moves)
    return fill(glued, WIDTH, initial_indent="    ", subsequent_indent="    ").replace("\0", " ")
