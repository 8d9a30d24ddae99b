"""The rules in the app: illustrated, searchable, and with the options in force filled in."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QColor, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QTextBrowser, QTextEdit, QWidget

import resources
from app.gui.dialogs.base import Dialog, Role
from app.gui.pictures import BOX, sharp_pixmap
from app.gui.table import GameUi
from app.gui.theme import INK, scaled
from app.gui.widgets import column, item_list, row
from engine.i18n import _
from engine.options import Option, Value
from engine.record import Record
from engine.registry import GAME_TYPES

ICON_HEIGHT = 52
DIAGRAM_HEIGHT = 170
FOUND = "#ffd95e"


@dataclass(frozen=True)
class Part:
    text: str
    name: str = ""
    picture: str = ""
    diagram: str = ""


@dataclass(frozen=True)
class Topic:
    title: str
    parts: list[Part]

    def mentions(self, words: list[str]) -> bool:
        text = " ".join([self.title, *(f"{p.name} {p.text}" for p in self.parts)]).casefold()
        return all(word in text for word in words)


def read_topics(record: Record) -> list[Topic]:
    kind = GAME_TYPES[record.game]
    values = kind.options_in_force(record)
    pages = tomllib.loads((resources.ROOT / "rules" / f"{record.game}.toml").read_text("utf-8"))
    topics = [
        Topic(_(topic["title"]), [_part(part, values) for part in topic["part"]])
        for topic in pages["topic"]
    ]
    options = [_option_part(option, values[option.key]) for option in kind.options]
    return [*topics, Topic(_("Options in force"), options)]


def _part(fields: dict[str, str], values: Mapping[str, Value]) -> Part:
    words = {key: _(fields[key]).format(**values) for key in ("name", "text") if key in fields}
    return Part(**fields | words)


def _option_part(option: Option, value: Value) -> Part:
    chosen = str(value) if isinstance(option.choices, range) else _(option.choices[value])
    return Part(_(option.about), f"{_(option.label)}: {chosen}")


class RulesDialog(Dialog):
    def __init__(self, ui: GameUi, record: Record, parent: QWidget) -> None:
        super().__init__(_("Rules of {game}").format(game=_(GAME_TYPES[ui.id].title)), parent)
        self._ui = ui
        self._topics = read_topics(record)
        self.search = QLineEdit(placeholderText=_("Search the rules"), clearButtonEnabled=True)
        self.search.setAccessibleName(_("Search the rules"))
        self.list = item_list(_("Topics"), QSize())
        self.list.addItems([topic.title for topic in self._topics])
        self.page = QTextBrowser(openLinks=False)
        self.page.setAccessibleName(_("Rules"))
        self.page.document().setDocumentMargin(16)
        for each in (self.search, self.list):
            each.setFixedWidth(scaled(210))
        self.search.textChanged.connect(self._filter)
        self.list.currentRowChanged.connect(self._show)
        self.add_button(_("Close"), self.accept, Role.RejectRole).setAutoDefault(False)
        self.set_body(row(column(self.search, self.list), self.page), 900, 600)
        self.list.setCurrentRow(0)
        self.search.setFocus()

    def _words(self) -> list[str]:
        return self.search.text().casefold().split()

    def _filter(self) -> None:
        found = [n for n, topic in enumerate(self._topics) if topic.mentions(self._words())]
        for index in range(self.list.count()):
            self.list.setRowHidden(index, index not in found)
        titled = [n for n in found if Topic(self._topics[n].title, []).mentions(self._words())]
        self.list.setCurrentRow([*titled, *found, -1][0])
        self._show()

    def _show(self) -> None:
        if self.list.currentRow() < 0:
            self.page.setPlainText(_("The rules do not mention that. Try another word."))
            return
        topic = self._topics[self.list.currentRow()]
        rows = "".join(map(self._html, topic.parts))
        self.page.setHtml(f"<h2>{escape(topic.title)}</h2><table cellpadding=6>{rows}</table>")
        self._highlight()

    def _html(self, part: Part) -> str:
        words = (f"<b>{escape(part.name)}</b><br>" if part.name else "") + escape(part.text)
        if part.picture:
            image = self._image(part.picture, scaled(ICON_HEIGHT))
            return (
                f"<tr><td align=center>{image}</td><td width=100% valign=middle>{words}</td></tr>"
            )
        if part.diagram:
            words += f"<p align=center>{self._image(part.diagram, scaled(DIAGRAM_HEIGHT))}</p>"
        return f"<tr><td colspan=2>{words}</td></tr>"

    def _image(self, name: str, height: int) -> str:
        picture = self._ui.illustrations[name]
        drawn = sharp_pixmap(picture, height, self.devicePixelRatioF())
        self.page.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), drawn
        )
        return f"<img src='{name}' width={round(picture.width() * height / BOX)} height={height}>"

    def _highlight(self) -> None:
        marks = []
        for word in self._words():
            cursor = QTextCursor(self.page.document())
            while not (cursor := self.page.document().find(word, cursor)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(QColor(FOUND))
                mark.format.setForeground(QColor(INK))
                marks.append(mark)
        self.page.setExtraSelections(marks)
        if marks:
            self.page.setTextCursor(QTextCursor(marks[0].cursor.block()))
            self.page.ensureCursorVisible()
