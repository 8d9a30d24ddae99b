"""What pip cannot install: finding out what the system lacks, and getting it installed."""

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Mapping
from pathlib import Path

from tools.dev.shell import SetupError, say

PACKAGE_LIST = Path(__file__).parents[2] / "packaging" / "linux-packages.toml"
PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
FONT = "a font"

INSTALLERS = {
    "apt-get": [["update", "-qq"], ["install", "-y", "--no-install-recommends"]],
    "dnf": [["install", "-y"]],
    "pacman": [["-S", "--needed", "--noconfirm"]],
}

Needs = dict[str, dict[str, str]]
"""Libraries and programs, each with its package for every installer that has one."""


def read_needs(path: Path) -> dict[str, Needs]:
    return tomllib.loads(path.read_text("utf-8"))


def qt_needs(variables: Mapping[str, str]) -> Needs:
    """What Qt needs on Linux for the platform that it picks, given these environment variables."""
    platform = variables.get("QT_QPA_PLATFORM", "")
    if not platform and variables.get("WAYLAND_DISPLAY"):
        platform = "wayland"
    elif not platform and variables.get("DISPLAY"):
        platform = "xcb"
    needs: Needs = {}
    for name, group in read_needs(PACKAGE_LIST).items():
        if name == "always" or platform.startswith(name):
            needs |= group
    return needs


def require(*, qt: bool, venv: bool) -> None:
    """Provide Qt's libraries, Python's `venv`, or both."""
    needs = qt_needs(os.environ) if qt else {}
    if venv:
        needs["ensurepip"] = {"apt-get": f"{PYTHON}-venv"}
    provide(needs)


def provide(needs: Needs) -> None:
    """Install what is missing if we are root or the user agrees; otherwise stop and name it."""
    if sys.platform != "linux" or not (missing := _missing(needs)):
        return
    problem = f"This system lacks: {', '.join(missing)}."
    if not (commands := install_commands(missing)):
        raise SetupError(f"{problem}\nInstall them with its package manager, and try again.")
    say(f"{problem}\nThis installs them:\n\n    {_line(commands)}\n")
    if not (_is_root() or _user_agrees()):
        raise SetupError("Run that line, which needs root, and try again.")
    for command in commands:
        # The result decides: an update fails for one dead source, though the install can go on.
        subprocess.call(
            command,
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdin=subprocess.DEVNULL,
            stdout=sys.__stderr__,
        )
    if missing := _missing(needs):
        raise SetupError(f"Still missing: {', '.join(missing)}. The line was: {_line(commands)}")


def compiler_advice() -> str:
    """How to get what compiling needs. The game can do without, so this is only advice."""
    if sys.platform == "win32":
        return "For strong ones, install Microsoft's C++ Build Tools."
    if sys.platform == "darwin":
        return "For strong ones, run: xcode-select --install"
    needs = {"compiler": dict.fromkeys(INSTALLERS, "gcc"), "libc": {"apt-get": "libc6-dev"}}
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        needs["headers"] = {"apt-get": f"{PYTHON}-dev", "dnf": f"{PYTHON}-devel"}
    if commands := install_commands(needs):
        return f"For strong ones, run:\n\n    {_line(commands)}\n"
    return "For strong ones, install gcc and Python's headers."


def install_commands(needs: Needs) -> list[list[str]]:
    """The commands that install these things here; none if this system's packages are unknown."""
    installer = next((name for name in INSTALLERS if shutil.which(name)), "")
    packages = sorted({names[installer] for names in needs.values() if installer in names})
    if not packages:
        return []
    prefix = ["sudo", installer] if shutil.which("sudo") and not _is_root() else [installer]
    *before, install = ([*prefix, *words] for words in INSTALLERS[installer])
    return [*before, install + packages]


def _line(commands: list[list[str]]) -> str:
    return "; ".join(shlex.join(command) for command in commands)


def _is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _user_agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty() and shutil.which("sudo")):
        return False
    print("Run it now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _missing(needs: Needs) -> Needs:
    return {thing: names for thing, names in needs.items() if not _is_present(thing)}


def _is_present(thing: str) -> bool:
    if thing == "ensurepip":
        importlib.invalidate_caches()
        return importlib.util.find_spec(thing) is not None
    if thing != FONT and ".so" not in thing:
        return shutil.which(thing) is not None
    try:
        from ctypes import CDLL
    except ImportError:
        return True  # A Python built without libffi cannot tell, so Qt must speak for itself.
    try:
        return _has_font() if thing == FONT else bool(CDLL(thing))
    except OSError:
        return False


def _has_font() -> bool:
    """Ask fontconfig, as Qt will. A font set starts with its count."""
    import ctypes

    fontconfig = ctypes.CDLL("libfontconfig.so.1")
    fontconfig.FcInitLoadConfigAndFonts.restype = ctypes.c_void_p
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)
    settings = ctypes.c_void_p(fontconfig.FcInitLoadConfigAndFonts())
    fonts = fontconfig.FcConfigGetFonts(settings, 0)
    return bool(fonts and fonts[0])
