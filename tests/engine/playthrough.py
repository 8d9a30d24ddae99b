"""The stored playthrough of each game, which pins its rules, its notation and its seeded luck.

After a change that is meant to alter play, raise the game's revision and write them again with
`python -m tests.engine.playthrough`.
"""

import json
from pathlib import Path

from engine import Game
from engine.registry import GAME_TYPES

FOLDER = Path(__file__).with_name("playthroughs")
SEED = 2


def opening(kind):
    players = sorted(kind.team_sizes)[len(kind.team_sizes) // 2]
    return Game.new(kind.id, players, seed=SEED)


def transcript(kind, moves):
    """A line for each move, with the seat, its number of legal moves, and what changed."""
    game, before = opening(kind), {}
    lines = [f"# revision {kind.revision}"]
    for move in [None, *moves]:
        if move:
            lines.append(f"{game.to_move + 1} ({len(game.legal_moves())} legal): {move}")
            game.play(move)
        after = game.position()
        lines += [
            f"    {field}: {_change(before.get(field), after.get(field))}"
            for field in sorted(before | after)
            if before.get(field) != after.get(field)
        ]
        before = after
    winners = " ".join(str(seat + 1) for seat in game.result.winners)
    return [*lines, f"# {game.result.reason}: {winners}"]


def _change(before, after):
    """Of a list of pieces, only those that are new or changed, and how many there are."""
    if not (isinstance(after, list) and after and isinstance(after[0], dict)):
        return json.dumps(after)
    changed = [entry for entry in after if entry not in (before or [])]
    spelled = [" ".join(map(str, entry.values())) for entry in changed]
    return "; ".join([f"{len(after)} in all", *spelled])


def moves_in(lines):
    return [line.partition(": ")[2] for line in lines if line[0].isdigit()]


def _write(kind):
    from ai.net.edition import Edition  # only writing needs the rivals
    from ai.rivals.decision import choose_move

    game = opening(kind)
    while game.result is None:
        game.play(game.referee.spell(choose_move(Edition(kind.id), game.knowledge(), "greedy")))
    lines = transcript(kind, [step.move for step in game.history])
    (FOLDER / f"{kind.id}.txt").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    for each in GAME_TYPES.values():
        _write(each)
