"""The switch for the key to the board's marks."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from app.display.display import Display
from app.storage.settings_store import SettingsStore
from app.toolkit.widgets import action
from engine.i18n import _, pgettext


def legend_key(parent: QObject, display: Display, settings: SettingsStore) -> QAction:
    def toggle() -> None:
        settings.change(legend=key.isChecked())
        display.details.show_key(key.isChecked())

    key = action(parent, _("&Key to the marks"), toggle, "K")
    # Translators: the legend of the board's marks. At most 8 letters.
    key.setIconText(pgettext("button, a legend", "Key"))
    key.setCheckable(True)
    key.setVisible(bool(display.table.legend))
    key.setChecked(settings.now.legend)
    display.details.show_key(key.isVisible() and key.isChecked())
    return key
