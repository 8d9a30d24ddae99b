"""The Linux bundle, and its portable archive."""

import platform
from pathlib import Path

from tools.dev import system_packages
from tools.dev.shell import run_step, say
from tools.package import bundle, elf
from tools.package.product import COMMAND, FIELDS, LIBRARY_FOLDER, PACKAGING, WORK, download
from tools.package.screen import virtual_screen


def freeze() -> Path:
    """A bundle that has passed its self-test."""
    needs = system_packages.read_needs(PACKAGING / "build-tools.toml")["linux"]
    for group in system_packages.read_needs(system_packages.PACKAGE_LIST).values():
        needs |= group
    system_packages.provide(needs)
    folder = bundle.with_licences_on_top(bundle.freeze(bundle.stage(WORK / "linux")))
    _tidy(folder)
    with virtual_screen():
        bundle.self_test(folder / COMMAND)
    say(f"The bundle needs glibc {elf.oldest_glibc(folder)} or later.")
    return folder


def pack(folder: Path) -> list[Path]:
    from tools.package import debian  # it loads Qt, whose libraries may only just have come

    archive = download(f"linux-{platform.machine()}.tar.xz")
    say(f"Writing {archive}...")
    top = f"--transform=s,^{COMMAND},{COMMAND}-{FIELDS['version']},S"
    owners = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name"]
    command = ["tar", "--create", "--xz", f"--file={archive}", top, *owners, COMMAND]
    run_step(command, folder.parent, "Could not write the archive.")
    return [archive, debian.write_package(folder)]


def _tidy(folder: Path) -> None:
    """Take out debugging data and this machine's paths, and let every user read it all."""
    for library in elf.binaries(folder / LIBRARY_FOLDER):
        # Qt's files stay exactly as its makers ship them.
        if not {"PySide6", "shiboken6"} & set(library.relative_to(folder).parts):
            for tool in (["strip", "--strip-unneeded"], ["patchelf", "--remove-rpath"]):
                run_step([*tool, library], folder, f"Could not tidy {library}.")
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o755 if path.is_dir() or path == folder / COMMAND else 0o644)
