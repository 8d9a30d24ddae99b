"""A virtual X11 screen, for programs that open windows while nobody watches."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from tools.dev.shell import SetupError


@contextmanager
def virtual_screen(*options: str) -> Iterator[None]:
    """Meanwhile, the programs that this process starts know of no other."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                raise SetupError("Xvfb did not start: see above.")
            with patch.dict(os.environ, DISPLAY=f":{number}"):
                for name in ("WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"):
                    os.environ.pop(name, None)
                yield
        finally:
            server.terminate()
