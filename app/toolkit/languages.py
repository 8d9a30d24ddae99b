"""The languages that the app has a catalogue for, and changing to one of them."""

import gettext
from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

import resources
from engine import i18n

DOMAIN = "beltminer"
FOLDER = resources.ROOT / "locale"
ENGLISH = "en"
ENGLISH_LOCALE = "en_GB"  # the texts are in British English
# Translators: not the word for English, but the name of your own language, such as Deutsch.
OWN_NAME = i18n.NC_("name of this language", "English")


def codes() -> list[str]:
    """As gettext names languages, such as "fi" or "pt_BR"."""
    found = FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return sorted([ENGLISH, *(path.parents[1].name for path in found)])


def own_name(code: str) -> str:
    """What its speakers call it."""
    context, _mark, english = OWN_NAME.partition(i18n.CONTEXT_MARK)
    name = _catalogue(code).pgettext(context, english)
    return name if name != english or code == ENGLISH else QLocale(code).nativeLanguageName()


def first_known(wishes: Iterable[str], known: Iterable[str]) -> str:
    """A wish for one country's language is met by the language as a whole."""
    names = (wish.replace("-", "_") for wish in wishes)
    candidates = (each for name in names for each in (name, name.partition("_")[0]))
    return next(filter(set(known).__contains__, candidates), ENGLISH)


def language_for(setting: str) -> str:
    """The system's, unless the setting names one that we have."""
    return first_known([setting, *QLocale.system().uiLanguages()], codes())


def apply_language(setting: str) -> None:
    """Texts, numbers and dates are made in it from now on. Texts on screen stay as they are."""
    code = language_for(setting)
    locale = QLocale(ENGLISH_LOCALE if code == ENGLISH else code)
    if locale.language() == QLocale.system().language():
        # Not the system's own formats, which on Linux may be those of another language.
        locale = QLocale(locale.language(), QLocale.system().territory())
    QLocale.setDefault(locale)
    i18n.install(_catalogue(code), lambda value, places: locale.toString(float(value), "f", places))
    if isinstance(app := QApplication.instance(), QApplication):
        _translate_qt(app, code)
        for window in app.topLevelWidgets():
            window.unsetLocale()  # it then takes the new default, and hands that down


def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [code], fallback=code == ENGLISH)


def _translate_qt(app: QCoreApplication, code: str) -> None:
    """Its own dialogs and menus, and the names of keys."""
    translator = app.findChild(QTranslator) or QTranslator(app)
    app.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and translator.load(f"qtbase_{code}", folder):
        app.installTranslator(translator)
