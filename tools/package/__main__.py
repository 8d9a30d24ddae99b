"""`dev.py package`, once it is inside .venv."""

import os
import subprocess
import sys
from argparse import ArgumentParser

from tools.dev.shell import SetupError, say
from tools.package import downloads, linux, macos, windows
from tools.package.product import DIST

SYSTEMS = {"linux": linux, "windows": windows, "macos": macos}
BUILDS_FOR = {"linux": ("linux", "windows"), "win32": ("windows",), "darwin": ("macos",)}


def main(argv: list[str]) -> int:
    parser = ArgumentParser("dev.py package", description="Builds the installers into dist/.")
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--bundle-only", action="store_true", help="stop after the self-test")
    arguments = parser.parse_args(argv)
    os.environ.pop("PYTHONPATH", None)  # PyInstaller would find the checkout's modules there
    try:
        _build(arguments.system, bundle_only=arguments.bundle_only)
    except (SetupError, OSError, subprocess.CalledProcessError) as error:
        say(f"dev.py: {error}")
        return 1
    except KeyboardInterrupt:
        say("dev.py: interrupted.")
        return 130
    return 0


def _build(name: str, *, bundle_only: bool) -> None:
    if name not in BUILDS_FOR.get(sys.platform, ()):
        raise SetupError(f"this system cannot build for {name}: see docs/releasing.md.")
    folder = SYSTEMS[name].freeze()
    say(f"The bundle is {folder}")
    if not bundle_only:
        DIST.mkdir(parents=True, exist_ok=True)
        downloads.publish(SYSTEMS[name].pack(folder))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
