"""The version, and credits."""

from PySide6.QtWidgets import QWidget

from app import __version__
from app.games.registry import LISTINGS
from app.toolkit.dialog import Dialog, Role
from app.toolkit.pictures import Art
from app.toolkit.widgets import column, label, picture_label
from engine.i18n import _


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(_("About Belt Miner"), parent)
        body = column(
            picture_label(Art("icon"), 88),
            label(_("Belt Miner"), "heading", centred=True),
            label(_("Version {version}").format(version=__version__), "muted", centred=True),
        )
        credits = [(_(game.title), _(game.credit)) for game in LISTINGS.values()]
        software = _(
            "The program, its art and its sounds are free under the MIT licence. It is built with "
            "Python, with Qt for Python under the LGPL, and with the Inter typeface under the SIL "
            "Open Font License. It never uses the network."
        )
        for title, text in [*credits, (_("This app"), software)]:
            body.addSpacing(4)
            body.addWidget(label(title, "strong"))
            body.addWidget(label(text, wrap=True))
        self.add_button(_("Close"), self.accept, Role.AcceptRole)
        self.set_body(body, 640)
