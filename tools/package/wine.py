"""Windows' Python and a compiler for it, on Linux."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.dev import system_packages
from tools.dev.lock import BASE, lock_file
from tools.dev.shell import Command, SetupError, run_step, say
from tools.dev.stamps import fingerprint, holds
from tools.package import conda
from tools.package.bundle import emptied, extensions
from tools.package.product import PACKAGING, ROOT, WORK
from tools.package.screen import virtual_screen

PYTHON_VERSION = "3.12"
ICU_VERSION = "78"
PLATFORM = "win-64"
ABI = PYTHON_VERSION.replace(".", "")
MINGW = "x86_64-w64-mingw32"
MINGW_FLAGS = [
    *("-shared", "-s", "-static-libgcc"),
    "-fwrapv",  # it is among Python's own flags for an extension
    # GCC's bug 54412: on Windows it may store AVX vectors on a stack that is not aligned for them.
    "-Wa,-muse-unaligned-vector-move",
]
TOOLS = WORK / "wine"
PYTHON = TOOLS / "python" / "python.exe"
PREFIX = TOOLS / "prefix"
LOCKS = [lock_file(ROOT, group) for group in (BASE, "package")]


def variables(prefix: Path = PREFIX) -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
        "LC_ALL": "C.UTF-8",  # Wine reads file names by the locale
    }


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def run(command: Command, folder: Path, failure: str, **more: str) -> None:
    """Through a pipe, since Python under Wine fails or hangs when its output is a file."""
    words = [windows_path(word) if isinstance(word, Path) else word for word in command]
    done = subprocess.run(
        ["wine", *words],
        cwd=folder,
        env=variables() | more,
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if output := done.stdout.decode(errors="replace").strip():
        say(output)
    if done.returncode != 0:
        raise SetupError(f"{failure}\nThe command was: wine {' '.join(words)}")


def run_python(command: Command, folder: Path, failure: str) -> None:
    """With conda's libraries in reach. A bundle is never run so, or it could borrow one."""
    run(command, folder, failure, WINEPATH=windows_path(PYTHON.parent / "Library" / "bin"))


@contextmanager
def running(prefix: Path = PREFIX) -> Iterator[None]:
    """Wine with a screen. Its server would otherwise outlive the screen."""
    with virtual_screen():
        try:
            yield
        finally:
            for flag in ("--kill", "--wait"):
                subprocess.call(["wineserver", flag], env=variables(prefix))


def require_programs() -> None:
    of_qt = system_packages.qt_needs({})
    system_packages.provide(
        of_qt | system_packages.read_needs(PACKAGING / "build-tools.toml")["windows"]
    )


def provide_python() -> None:
    """Set up Python, its packages and Wine, unless they are those of today's lock."""
    stamp = TOOLS / "ready.stamp"
    identity = fingerprint([], [lock.read_bytes() for lock in LOCKS], PYTHON_VERSION, ICU_VERSION)
    if holds(stamp, identity):
        return
    if not shutil.which("micromamba"):
        raise SetupError("Windows' Python comes from conda-forge: install micromamba first.")
    say(f"Setting up Python for Windows in {TOOLS}...")
    emptied(TOOLS)
    conda.fetch(f"python={PYTHON_VERSION}", PLATFORM, PYTHON.parent)
    shutil.rmtree(PYTHON.parent / "lib")  # pip's, and a twin of Lib to Windows
    (PYTHON.parent / "DLLs" / "_wmi.pyd").unlink()  # it crashes under Wine
    target = [f"--python-version={PYTHON_VERSION}", "--python-platform=x86_64-pc-windows-msvc"]
    options = ["--quiet", "--no-deps", "--require-hashes", "--only-binary=:all:", *target]
    places = [f"--target={PYTHON.parent}/Lib/site-packages", *(f"-r{lock}" for lock in LOCKS)]
    install = [sys.executable, "-m", "uv", "pip", "install", "--link-mode=copy", *options, *places]
    run_step(install, TOOLS, "Could not install the dependencies for Windows.")
    conda.fetch(f"icu={ICU_VERSION}", PLATFORM, TOOLS / "icu")
    make_prefix(PREFIX)
    stamp.write_text(identity)


def make_prefix(prefix: Path) -> None:
    """A new Windows 10. Qt needs Windows' own icuuc.dll, which Wine lacks, so this adds one."""
    prefix.mkdir(parents=True)
    for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
        run(command, prefix, "Could not set up Wine.", WINEPREFIX=str(prefix))
    folder = prefix / "drive_c" / "windows" / "system32"
    for part in ("uc", "dt"):
        shutil.copy(TOOLS / "icu" / "Library" / "bin" / f"icu{part}{ICU_VERSION}.dll", folder)
    real = f"icuuc{ICU_VERSION}"
    table = subprocess.check_output([f"{MINGW}-objdump", "-p", folder / f"{real}.dll"], text=True)
    names = sorted(set(re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{ICU_VERSION}$", table, re.MULTILINE)))
    exports = "".join(f"{name} = {real}.{name}_{ICU_VERSION}\n" for name in names)
    (folder / "icuuc.def").write_text(f"EXPORTS\n{exports}")
    link = [f"{MINGW}-gcc", "-shared", "-nostdlib", "-Wl,-e,0", "-o", "icuuc.dll", "icuuc.def"]
    run_step(link, folder, "Could not build the stand-in for icuuc.dll.")


def cross_compile(source: Path) -> None:
    """Replace each staged extension with one for Windows, from the same C."""
    say("Compiling the rules and the search for Windows...")
    for native in extensions(source):
        native.unlink()
        module = native.relative_to(source).with_name(native.name.partition(".")[0])
        shutil.copy(_extension(module, source), native.parent)


def _extension(module: Path, source: Path) -> Path:
    """It is kept for the next build, and compiled again only if its C or a header has changed."""
    from tools.kernel.extensions import FLAGS, STAGE  # Cython is slow to load

    code, library = ROOT / STAGE / f"{module}.c", PYTHON.with_name(f"python{ABI}.dll")
    output = TOOLS / "extensions" / f"{module}.cp{ABI}-win_amd64.pyd"
    headers = ["-I.", f"-I{PYTHON.parent}/include"]
    command: Command = [f"{MINGW}-gcc", *FLAGS, *MINGW_FLAGS, *headers, code, library, "-o", output]
    stamp = output.with_suffix(".stamp")
    identity = fingerprint([code, *source.rglob("*.h")], command)
    if not holds(stamp, identity):
        stamp.unlink(missing_ok=True)
        output.parent.mkdir(parents=True, exist_ok=True)
        run_step(command, source, "Compiling failed: the cause is above.")
        stamp.write_text(identity)
    return output
