"""Prints the notes of this version's release.

It needs only the standard library: `python3 -m tools.package.release_notes`.
"""

import re
import sys

from tools.dev.shell import SetupError
from tools.package import qt_sources
from tools.package.product import FIELDS, PACKAGING, ROOT, filled


def changes(changelog: str, version: str) -> str:
    """The text under the second-level heading that starts with the version.

    A link into the manual becomes its words, since it would lead nowhere from a release's page.
    """
    heading = rf"^## \[?{re.escape(version)}(?![\w.]).*\n"
    section = re.search(rf"{heading}((?:(?!## ).*\n?)*)", changelog, re.MULTILINE)
    if not (section and section[1].strip()):
        raise SetupError(f"CHANGELOG.md says nothing under a heading '## {version}'.")
    return re.sub(r"\[([^]]+)\]\(docs/[^)]+\)", r"\1", section[1].strip())


def release_notes(changelog: str) -> str:
    """The changes, and the directions to Qt's source that its licence wants beside the files."""
    return filled(
        PACKAGING / "release-notes.md",
        changes=changes(changelog, FIELDS["version"]),
        sources="\n".join(f"- `{name}`" for name in qt_sources.archives()),
    )


if __name__ == "__main__":
    try:
        print(release_notes((ROOT / "CHANGELOG.md").read_text("utf-8")), end="")
    except (SetupError, OSError) as error:
        sys.exit(str(error))
