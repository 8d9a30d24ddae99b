"""Making a bundle's nets smaller, with every weight kept.

A net that was trained on from another is near it, so its difference from that one packs tighter.
"""

from pathlib import Path

from ai.net.weights_file import packed_difference, read_stored
from engine.editions import TUNED
from tools.dev.shell import SetupError


def store_differences(rivals: Path) -> None:
    """Rewrite each net in this copy of resources/rivals for which a difference is smaller."""
    whole: list[Path] = []
    # A difference takes longer to read, so the edition that most people play gets the whole nets.
    for path in sorted(rivals.glob("*/*/*.weights"), key=lambda it: (it.parts[-3] != TUNED, it)):
        stored = read_stored(path)
        of_game = (base for base in whole if base.parent.name == path.parent.name)
        differences = [packed_difference(path, base) for base in of_game]
        smaller = [each for each in differences if each and len(each) < path.stat().st_size]
        if not smaller:
            whole.append(path)
            continue
        path.write_bytes(min(smaller, key=len))
        if read_stored(path) != stored:
            raise SetupError(f"{path} does not give back the weights that were stored in it.")
