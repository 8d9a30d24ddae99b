"""Times a Linux build from its start until its window is painted.

python3 -m tools.package.first_window beltminer
"""

import mmap
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.package.screen import virtual_screen

RUNS = 11
POLL_SECONDS = 0.002
PATIENCE_SECONDS = 30


def seconds_to_window(command: list[str]) -> float:
    """On an empty screen and with an empty home, until the middle row of the screen changes."""
    with (
        TemporaryDirectory() as home,
        virtual_screen("-fbdir", home, "-nocursor"),
        Path(home, "Xvfb_screen0").open("r+b") as file,
        mmap.mmap(file.fileno(), 0) as pixels,
    ):
        middle = slice(len(pixels) // 2, len(pixels) // 2 + 8192)
        blank = pixels[middle]
        variables = {name: value for name, value in os.environ.items() if "XDG_" not in name}
        start = time.perf_counter()
        with subprocess.Popen(command, env=variables | {"HOME": home}) as game:
            try:
                while pixels[middle] == blank:
                    if game.poll() is not None or time.perf_counter() > start + PATIENCE_SECONDS:
                        sys.exit("No window appeared.")
                    time.sleep(POLL_SECONDS)
                return time.perf_counter() - start
            finally:
                game.kill()


if __name__ == "__main__":
    times = [seconds_to_window(sys.argv[1:] or ["beltminer"]) for _ in range(RUNS)]
    print(f"first {times[0]:.2f} s, median {statistics.median(times):.2f} s, of {RUNS} starts")
