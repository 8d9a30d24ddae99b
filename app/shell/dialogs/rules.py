"""The rules in the app, illustrated and searchable."""

import re
from functools import partial
from html import escape

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QColor, QKeySequence, QShortcut, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QTextEdit, QWidget

from app.games.registry import LISTINGS
from app.shell.dialogs.rules_pages import Part, Topic, read_topics
from app.table.game_ui import GameUi
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import BOX, sharp_pixmap
from app.toolkit.speech import announce, sentences
from app.toolkit.theme import INK, scaled
from app.toolkit.widgets import column, item_list, literal, row
from engine.files.record import Record
from engine.i18n import _, pgettext
from engine.registry import GAME_TYPES

ICON_HEIGHT = 56
DIAGRAM_HEIGHT = 170
FOUND = "#ffd95e"


class Search:
    """Finds words by their beginnings, so that "refineries" finds "refinery"."""

    def __init__(self, query: str) -> None:
        # Translators: do not translate these one by one. List the small words of your language
        # that a search of the rules should ignore, in lower case, with spaces between.
        idle = _("a an and are can do does how i in is it many much my of the to what when why")
        words = re.findall(r"\w+|%", query.casefold())
        words = [word for word in words if word not in idle.split()] or words
        self.terms = [re.compile(rf"(?<![^\W\d]){_stem(word)}\w*", re.I) for word in words]

    def finds(self, topic: Topic) -> bool:
        words = [topic.title, *(f"{part.name} {part.text} {part.also}" for part in topic.parts)]
        return self.count(" ".join(words)) == len(self.terms)

    def rank_part(self, part: Part) -> tuple[int, int]:
        """Being about a word counts for more than mentioning it."""
        about = f"{part.name} {part.also}"
        return self.count(f"{about} {part.text}"), self.count(about)

    def rank(self, topic: Topic) -> tuple[bool, tuple[int, int]]:
        return self.is_title_of(topic), max(map(self.rank_part, topic.parts))

    def is_title_of(self, topic: Topic) -> bool:
        return self.count(topic.title) == len(self.terms)

    def count(self, text: str) -> int:
        return sum(bool(term.search(text)) for term in self.terms)


def _stem(word: str) -> str:
    """Without its ending, and without the second of a doubled letter before that."""
    # Translators: do not translate these one by one. List the commonest endings of words in your
    # language, with spaces between. A search of the rules drops them, so "ships" finds "ship".
    endings = pgettext("endings of words", "ing ed ies es s e y").split()
    return re.sub(rf"(?<=\w{{2}}(\w))\1?(?:{'|'.join(map(re.escape, endings))})$", "", word)


class RulesDialog(Dialog):
    def __init__(self, ui: GameUi, record: Record, parent: QWidget) -> None:
        super().__init__("", parent)
        self._ui, self._record = ui, record
        self.search = QLineEdit()
        self.search.setClearButtonEnabled(True)
        self.list = item_list("", QSize())
        self.page = QTextBrowser()
        self.page.setOpenLinks(False)
        self.page.setTextInteractionFlags(  # a screen reader follows the cursor, line by line
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.page.document().setDocumentMargin(16)
        for each in (self.search, self.list):
            each.setFixedWidth(scaled(240))
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.page.setFocus)
        for key, step in (("Up", -1), ("Down", 1)):
            arrow = QShortcut(QKeySequence(key), self.search, partial(self._step, step))
            arrow.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.list.currentRowChanged.connect(self._show)
        self._close = self.add_button("", self.accept, Role.RejectRole)
        self._close.setAutoDefault(False)
        credit = _(LISTINGS[ui.id].credit)
        self.set_body(row(column(self.search, self.list), self.page), 930, 600, foot=credit)
        self.retranslate()
        self.search.setFocus()

    def retranslate(self) -> None:
        """It stays at its topic, but drops a search, whose words are those of the old language."""
        kind, topic = GAME_TYPES[self._ui.id], max(0, self.list.currentRow())
        self.setWindowTitle(_("Rules of {game}").format(game=_(kind.title)))
        self.search.clear()
        self.search.setPlaceholderText(_("Search the rules"))
        self.search.setAccessibleName(_("Search the rules"))
        self.list.setAccessibleName(_("Topics"))
        self.page.setAccessibleName(_("Rules"))
        self._close.setText(literal(pgettext("button", "Close")))
        self.foot.setText(_(LISTINGS[self._ui.id].credit))
        self._illustrations = self._ui.illustrations(kind.components(self._record.components or {}))
        self._topics = read_topics(self._record)
        self.list.clear()
        self.list.addItems([each.title for each in self._topics])
        self.list.setCurrentRow(topic)

    def _step(self, step: int) -> None:
        if rows := [n for n in range(self.list.count()) if not self.list.isRowHidden(n)]:
            self.list.setCurrentRow(rows[(rows.index(self.list.currentRow()) + step) % len(rows)])
            self._tell_topic()

    def _filter(self) -> None:
        search, before = Search(self.search.text()), self.list.currentRow()
        found = {n: search.rank(each) for n, each in enumerate(self._topics) if search.finds(each)}
        for index in range(self.list.count()):
            self.list.setRowHidden(index, index not in found)
        self.list.setCurrentRow(max(found, key=found.__getitem__, default=-1))
        self._show()
        if self.list.currentRow() != before and self.search.hasFocus():
            self._tell_topic()

    def _tell_topic(self) -> None:
        """The focus stays in the search field, so a screen reader would miss the new page."""
        announce(self.search, self.page.document().firstBlock().text())

    def _show(self) -> None:
        if self.list.currentRow() < 0:
            self.page.setPlainText(_("The rules do not mention that. Try another word."))
            self.page.setAccessibleDescription(self.page.toPlainText())
            return
        topic, search = self._topics[self.list.currentRow()], Search(self.search.text())
        parts = "".join(map(self._html, topic.parts))
        self.page.setHtml(f"<h2>{escape(topic.title)}</h2>{parts}")
        self._highlight(search, topic)
        parts_found = sorted(topic.parts, key=search.rank_part, reverse=True)
        in_order = topic.parts if search.is_title_of(topic) else parts_found
        texts = [text for part in in_order for text in (part.name, part.text)]
        self.page.setAccessibleDescription(sentences([topic.title, *texts]))

    def _html(self, part: Part) -> str:
        """A table for each part, since a wide diagram would stretch a shared column of pictures."""
        words = (f"<b>{escape(part.name)}</b><br>" if part.name else "") + escape(part.text)
        if part.diagram:
            words += f"<p align=center>{self._image(part.diagram, scaled(DIAGRAM_HEIGHT))}</p>"
        beside = (
            f"<td>{self._image(part.picture, scaled(ICON_HEIGHT))}</td>" if part.picture else ""
        )
        cells = f"{beside}<td width=100% valign=middle>{words}</td>"
        return f"<table width=100% cellpadding=6><tr>{cells}</tr></table>"

    def _image(self, name: str, height: int) -> str:
        picture = self._illustrations[name]
        drawn = sharp_pixmap(picture, height, self.devicePixelRatioF())
        self.page.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), drawn
        )
        return f"<img src='{name}' width={round(picture.width() * height / BOX)} height={height}>"

    def _highlight(self, search: Search, topic: Topic) -> None:
        """Mark the words found, and go to the part that fits best."""
        text, best = self.page.toPlainText(), max(topic.parts, key=search.rank_part)
        spans = [found.span() for term in search.terms for found in term.finditer(text)]
        if not search.is_title_of(topic):
            start = text.index(f"{best.name}\n{best.text}".lstrip())
            if search.count(best.also):
                spans.append((start, start + len(best.name or best.text)))
            for place in (len(text), start):  # from below, so that the part comes to the top
                self.page.setTextCursor(self._cursor(place, place))
        self.page.setExtraSelections([self._mark(*span) for span in spans])

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor = QTextCursor(self.page.document())
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _mark(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._cursor(start, end)
        mark.format.setBackground(QColor(FOUND))
        mark.format.setForeground(QColor(INK))
        return mark
