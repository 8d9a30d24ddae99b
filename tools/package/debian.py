"""The .deb: the bundle under /usr/lib, and the files that tell a desktop of it."""

import gzip
import hashlib
import shutil
import subprocess
import textwrap
from datetime import UTC, datetime
from email.utils import format_datetime
from fnmatch import fnmatch
from pathlib import Path
from xml.sax.saxutils import escape

from tools.dev.shell import SetupError, run_step, say
from tools.package import elf, icons
from tools.package.bundle import emptied
from tools.package.languages import in_every_language
from tools.package.product import (
    COMMAND,
    DIST,
    FIELDS,
    LICENCE,
    NOTICES,
    PACKAGING,
    WORK,
    fill,
    filled,
)
from tools.package.pruning import linux_libraries

TEMPLATES = PACKAGING / "linux"
HOME = f"usr/lib/{COMMAND}"
DOCUMENTS = f"usr/share/doc/{COMMAND}"


def write_package(bundle: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    package = DIST / f"{COMMAND}_{FIELDS['version']}_{architecture}.deb"
    say(f"Writing {package}...")
    root = emptied(WORK / "linux" / "deb")
    shutil.copytree(bundle, root / HOME, symlinks=True)
    for name, content in desktop_files().items():
        _write(root, name, content)
    _write(root, f"{DOCUMENTS}/copyright", filled(TEMPLATES / "copyright").encode())
    with (root / DOCUMENTS / "copyright").open("ab") as licence:
        licence.write((root / HOME / LICENCE).read_bytes())
    (root / HOME / LICENCE).unlink()
    (root / HOME / NOTICES).rename(root / DOCUMENTS / NOTICES)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    _write_control(root, architecture, ", ".join(dependencies(bundle)))
    for path in [root, *root.rglob("*")]:  # whatever the builder's umask
        if not path.is_symlink():
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
    command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", str(root), str(package)]
    run_step(command, root, "Could not write the package.")
    return package


def desktop_files() -> dict[str, bytes]:
    """By their place in the package."""
    now = datetime.now(UTC)
    templates = {
        f"usr/share/applications/{COMMAND}.desktop": "beltminer.desktop",
        f"usr/share/metainfo/{FIELDS['identifier']}.metainfo.xml": "metainfo.xml",
        f"usr/share/mime/packages/{COMMAND}.xml": "mime.xml",
        f"usr/share/lintian/overrides/{COMMAND}": "lintian-overrides",
        f"usr/share/man/man6/{COMMAND}.6.gz": "beltminer.6",
        f"{DOCUMENTS}/changelog.gz": "changelog",
    }
    files = {f"usr/share/icons/hicolor/scalable/apps/{COMMAND}.svg": icons.SVG.read_bytes()}
    for size in icons.SIZES:
        files[f"usr/share/icons/hicolor/{size}x{size}/apps/{COMMAND}.png"] = icons.png(size)
    for place, template in templates.items():
        text = fill(_translated(template), date=f"{now:%F}", time=format_datetime(now)).encode()
        files[place] = gzip.compress(text, mtime=0) if place.endswith(".gz") else text
    return files


def _translated(template: str) -> str:
    text = (TEMPLATES / template).read_text("utf-8")
    if template.endswith(".xml"):
        return in_every_language(text, ' xml:lang="{}"'.format, escape)
    return in_every_language(text, "[{}]".format, str)


def dependencies(bundle: Path) -> list[str]:
    """The packages with the libraries that the bundle names and lacks.

    dpkg-shlibdeps would ask for the builder's own versions of some, and so shut out Ubuntu 22.04.
    """
    binaries, known = elf.binaries(bundle), linux_libraries()
    lacking = {name for binary in binaries for name in elf.needs(binary)}
    packages = set()
    for name in sorted(lacking - {binary.name for binary in binaries}):
        if not (found := {package for each, package in known.items() if fnmatch(name, each)}):
            raise SetupError(f"The bundle needs {name}. Add it to OF_LINUX in pruning.py.")
        packages |= found
    return [f"libc6 (>= {elf.oldest_glibc(bundle)})", *sorted(packages - {"libc6"})]


def _write_control(root: Path, architecture: str, depends: str) -> None:
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    control = filled(
        TEMPLATES / "control",
        architecture=architecture,
        depends=depends,
        size=str(sum(file.stat().st_size // 1024 + 1 for file in files)),
        paragraph=textwrap.indent(textwrap.fill(FIELDS["description"], 78), " "),
    )
    _write(root, "DEBIAN/md5sums", "".join(sums).encode())
    _write(root, "DEBIAN/control", control.encode())


def _write(root: Path, name: str, content: bytes) -> None:
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_bytes(content)
