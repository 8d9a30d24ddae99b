"""Keeps the extension modules in a checkout in step with the sources that they shadow."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.dev.shell import run_step, say
from tools.dev.stamps import fingerprint, holds
from tools.dev.system_packages import compiler_advice
from tools.kernel.sources import PACKAGES

COMPILER_SETTINGS = ("CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "LDSHARED", "ARCHFLAGS")


def refresh(root: Path, python: Path, identity: str) -> None:
    """Compile what is stale. However this ends, no extension is left that differs from its source.

    `identity` stands for the Python and its packages.
    """
    work = root / "build" / "dev"
    tools_stamp, result_stamp = work / "tools.stamp", work / "result.stamp"
    tools = fingerprint(
        [root / "setup.py", *(root / "tools" / "kernel").rglob("*.py"), *_files(root, ".h")],
        identity,
        [os.environ.get(name) for name in COMPILER_SETTINGS],
    )
    # Not the kernel files alone: they may take a constant from any other.
    sources = fingerprint(_files(root, ".py", ".pxd"), tools)
    if holds(result_stamp, _result(root, sources)):
        return

    result_stamp.unlink(missing_ok=True)
    for extension in _extensions(root):
        extension.unlink()
    if not _has_compiler(root, python):
        say("No working C compiler and Python headers were found. The game runs uncompiled, and")
        say(f"its rivals will be weaker. {compiler_advice()}")
        return

    # setuptools goes by dates, so it would miss new flags and trust a half-written file.
    if not holds(tools_stamp, tools):
        for folder in (work, root / "build" / "kernel"):
            if folder.exists():
                shutil.rmtree(folder)
    tools_stamp.unlink(missing_ok=True)
    say("Compiling the rules and the search...")
    folders = ["--build-lib=build/dev/lib", "--build-temp=build/dev/temp"]
    command = ["setup.py", "--quiet", "build_ext", "--inplace", *folders]
    run_step([python, *command], root, "Compiling failed: the cause is above.")
    work.mkdir(parents=True, exist_ok=True)
    tools_stamp.write_text(tools)
    result_stamp.write_text(_result(root, sources))


def _files(root: Path, *suffixes: str) -> list[Path]:
    found = (path for package in PACKAGES for path in (root / package).rglob("*"))
    return [path for path in found if path.suffix in suffixes and path.is_file()]


def _extensions(root: Path) -> list[Path]:
    return _files(root, ".so", ".pyd")


def _result(root: Path, sources: str) -> str:
    return fingerprint(_extensions(root), sources)


def _has_compiler(root: Path, python: Path) -> bool:
    probe = [str(python), "-m", "tools.dev.compiler"]
    done = subprocess.run(probe, cwd=root, stdin=subprocess.DEVNULL, capture_output=True)
    return done.returncode == 0
