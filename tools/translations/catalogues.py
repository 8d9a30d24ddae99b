"""Reading, updating and compiling the files in po/."""

import shutil
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.translations.faults import breakage, describe, fields, forms, messages

DOMAIN = "beltminer"
TEMPLATE = Path("po", f"{DOMAIN}.pot")
COMPILED = Path("resources", "locale")


def sources(root: Path) -> dict[str, Path]:
    """By the code of their language."""
    return {path.stem: path for path in sorted((root / "po").glob("*.po"))}


def read(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    """The flag makes Poedit and msgfmt check the fields. Babel would take "5% of" for one too."""
    for message in messages(catalogue):
        message.flags -= {"python-format", "python-brace-format"}
        if any(name.isidentifier() for form in forms(message.id) for name in fields(form)):
            message.flags.add("python-brace-format")
    with path.open("wb") as file:
        write_po(
            file, catalogue, 100, ignore_obsolete=True, include_previous=True, include_lineno=False
        )


def update(root: Path, template: Catalog) -> None:
    """Where the English has changed a little, the old translation stays, marked as fuzzy."""
    write(root / TEMPLATE, template)
    for path in sources(root).values():
        catalogue = read(path)
        catalogue.update(template)
        write(path, catalogue)


def compile_all(root: Path) -> None:
    """Afterwards the app has just the languages that po/ has."""
    if (root / COMPILED).exists():
        shutil.rmtree(root / COMPILED)
    for code, path in sources(root).items():
        compile_one(root, code, read(path))


def compile_one(root: Path, code: str, catalogue: Catalog) -> None:
    """What is unfinished or broken is left out, so the app shows it in English."""
    for message in messages(catalogue):
        is_whole = all(forms(message.string)) and not message.fuzzy
        if fault := is_whole and breakage(message, catalogue):
            print(f"{code}: {describe(message)}: {fault}", file=sys.stderr)
        if fault or not is_whole:
            catalogue.delete(message.id, message.context)
    catalogue.charset = "utf-8"
    target = root / COMPILED / code / "LC_MESSAGES" / f"{DOMAIN}.mo"
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_mo(file, catalogue, use_fuzzy=True)  # or a fuzzy header would be left out
