"""Give all of a game's shipped nets its present facts. New ones count for nothing until trained.

It also empties the value's table in each instinct, which nothing reads, to keep installers small.
"""

from argparse import ArgumentParser

from ai.net.edition import FOLDER
from ai.net.game_features import GAME_FEATURES
from ai.net.shipped import BEST
from ai.net.weights_file import packed_weights, read_recipe, read_stored
from engine.files.json_files import write_atomically
from tools.training.parts import inherited, quantised


def main() -> None:
    parser = ArgumentParser("python -m tools.training.refit", description=__doc__)
    parser.add_argument("game", choices=[name for name, game in GAME_FEATURES.items() if game])
    name = parser.parse_args().game
    game = GAME_FEATURES[name]
    assert game
    for path in sorted(FOLDER.glob(f"*/{name}/*.weights")):
        parts = inherited(*read_stored(path), game.facts.shapes())
        if path.stem != BEST:
            parts["value_table"][:] = 0
        memory = quantised(parts)
        write_atomically(path, packed_weights(memory, game.facts, read_recipe(path)))
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
