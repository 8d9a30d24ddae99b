"""What the tests of the lab and of the workshop share."""

import gettext
import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

from engine import i18n
from engine.catalogue import FLAGSHIP
from engine.files.components import read_printed
from tests.pseudo import pseudo_translations, untranslated

NOISE = re.compile(r"</?\w+>|[●⚠▲▼•]")


def offer_pseudo_language(app):
    """Call it before the side window is made. Any language but the system's is then that one."""
    settings = app.services.settings
    catalogues = gettext.NullTranslations(), pseudo_translations()

    def follow(before):
        if settings.now.language != before.language:
            i18n.install(catalogues[bool(settings.now.language)])

    settings.changed.connect(follow)


def tab_stops(window):
    """In their order, from the widget that has the focus."""
    first = each = window.focusWidget()
    stops = []
    while each is not first or not stops:
        takes_tab = each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        if each is first or (takes_tab and each.isVisible() and each.isEnabled()):
            stops.append(each)
        each = each.nextInFocusChain()
    return stops


def misread(window):
    """Where a screen reader would get no name, or markup or a bare symbol."""
    faults = []
    for each in filter(QWidget.isVisible, window.findChildren(QWidget)):
        face = QAccessible.queryAccessibleInterface(each)
        name, about = (face.text(it) for it in (QAccessible.Name, QAccessible.Description))
        is_stop = each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
        if (is_stop and not name) or NOISE.search(
            name if isinstance(each, QLabel) else name + about
        ):
            faults.append((type(each).__name__, name, about))
    return faults


def missed(found, game=FLAGSHIP):
    """The English words of these texts, other than the ids and names in a components file."""
    lists = (part for part in read_printed(game).values() if isinstance(part, list))
    entries = (it if isinstance(it, dict) else {"id": it} for part in lists for it in part)
    own = " ".join(f"{it.get('id', '')} {it.get('name', '')}" for it in entries).lower()
    words = {word.lower() for text in found for word in untranslated(text)}
    return words - set(re.findall(r"\w+", own))
