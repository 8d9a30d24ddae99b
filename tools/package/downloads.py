"""The finished files in dist/: their size limit and their sums."""

import hashlib
from pathlib import Path

from tools.dev.shell import SetupError, say
from tools.package.product import COMMAND, FIELDS

SIZE_LIMIT = 45_000_000
SUMS = "SHA256SUMS"


def publish(files: list[Path]) -> None:
    """The sums cover this version's files from earlier builds too, which may be other systems'."""
    folder = files[0].parent
    lines = [
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n"
        for path in sorted(folder.glob(f"{COMMAND}[-_]{FIELDS['version']}[-_]*"))
    ]
    (folder / SUMS).write_text("".join(lines), "utf-8", newline="\n")
    for file in files:
        say(f"{file.stat().st_size / 1e6:5.1f} MB  {file}")
    if large := [file.name for file in files if file.stat().st_size > SIZE_LIMIT]:
        raise SetupError(f"Over the limit of {SIZE_LIMIT / 1e6:.0f} MB: {', '.join(large)}")
