"""The installers' texts in each of the app's languages."""

import gettext
from collections.abc import Callable
from string import Template

from babel import Locale

from tools.package.product import ROOT, TEXTS

CATALOGUES = ROOT / "resources" / "locale"
ENGLISH = "en"


def texts_by_language() -> dict[str, dict[str, str]]:
    """English comes first."""
    texts = {ENGLISH: TEXTS}
    for path in sorted(CATALOGUES.glob("*/LC_MESSAGES/*.mo")):
        with path.open("rb") as file:
            translate = gettext.GNUTranslations(file).gettext
        texts[path.parents[1].name] = {key: translate(text) for key, text in TEXTS.items()}
    return texts


def in_every_language(
    template: str, mark: Callable[[str], str], escape: Callable[[str], str]
) -> str:
    """A line with `$language` is repeated for each. `mark` spells all but English."""
    lines, languages = [], texts_by_language()
    for line in template.splitlines(keepends=True):
        if "$language" not in line:
            lines.append(line)
            continue
        for code, texts in languages.items():
            values = {key: escape(text).replace("$", "$$") for key, text in texts.items()}
            language = "" if code == ENGLISH else mark(code)
            lines.append(Template(line).substitute(values, language=language))
    return "".join(lines)


def nsis_languages() -> str:
    """For setup.nsi. NSIS has its own words for some seventy languages, and must skip the rest."""
    by_name: dict[str | None, dict[str, str]] = {}
    for code, texts in texts_by_language().items():
        by_name.setdefault(Locale.parse(code.partition("_")[0]).english_name, texts)
    lines = []
    for name, texts in by_name.items():
        lines.append(f'!if /FileExists "${{NSISDIR}}/Contrib/Language files/{name}.nlf"')
        lines.append(f'!insertmacro MUI_LANGUAGE "{name}"')
        for key, text in texts.items():
            quoted = text.replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {key} ${{LANG_{name}}} "{quoted}"')
        lines.append("!endif")
    return "\n".join(lines) + "\n"
