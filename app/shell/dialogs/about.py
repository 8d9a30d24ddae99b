"""The version, and credits."""

from PySide6.QtWidgets import QWidget

from app import __version__
from app.games.registry import LISTINGS
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import Art
from app.toolkit.reading import readable
from app.toolkit.widgets import column, framed, label, picture_label
from engine.i18n import _, pgettext


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(_("About Belt Miner"), parent)
        version = _("Version {version}").format(version=__version__)
        body = column(
            picture_label(Art("icon"), 88),
            label(_("Belt Miner"), "heading", centred=True),
            label(version, "muted", centred=True),
            spacing=4,
        )
        self.setAccessibleDescription(version)
        credits = [(_(game.title), _(game.credit)) for game in LISTINGS.values()]
        software = _(
            "The program, its art and its sounds are free under the MIT licence. It is built with "
            "Python, with Qt for Python under the LGPL, and with the Inter typeface under the SIL "
            "Open Font License. It never uses the network."
        )
        translations = _(
            "The translations were made by a language model, and native speakers have not "
            "checked them."
        )
        credits += [(_("This app"), software), (_("Translations"), translations)]
        for title, text in credits:
            words = column(label(title, "strong"), label(text, wrap=True), spacing=3, margin=2)
            body.addWidget(readable(framed(words, "stop")))
        self.add_button(pgettext("button", "Close"), self.accept, Role.AcceptRole)
        self.set_body(body, 760)
