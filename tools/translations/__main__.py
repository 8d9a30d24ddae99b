"""dev.py runs this inside .venv, where Babel is, with one word: update, compile or pseudo."""

import sys
from pathlib import Path

from babel.messages.pofile import PoFileError

from tools.translations import catalogues, pseudo
from tools.translations.faults import faults_of, faults_of_template
from tools.translations.template import template_of

MOST_SHOWN = 20


def update(root: Path) -> None:
    template = template_of(root)
    catalogues.update(root, template)
    _report(catalogues.TEMPLATE.name, list(faults_of_template(template)))
    for path in catalogues.sources(root).values():
        _report(path.name, list(faults_of(catalogues.read(path), template)))


def add_pseudo(root: Path) -> None:
    catalogues.compile_one(root, pseudo.CODE, pseudo.pseudo_catalogue(template_of(root)))


def _report(name: str, faults: list[str]) -> None:
    print(f"{name}: {len(faults)} to mend" if faults else f"{name}: complete")
    for fault in faults[:MOST_SHOWN]:
        print(f"  {fault}")


if __name__ == "__main__":
    steps = {"update": update, "compile": catalogues.compile_all, "pseudo": add_pseudo}
    try:
        steps[sys.argv[1]](Path.cwd())
    except (PoFileError, UnicodeDecodeError) as error:
        sys.exit(f"A file in po/ cannot be read: {error}")
