"""The settings dialog. Each change takes effect at once."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from app.services import Services
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import Slider
from app.toolkit.sound import Sound
from app.toolkit.widgets import combo, label
from engine.i18n import _

TEXT_SIZES = (90, 100, 115, 130, 150)


class SettingsDialog(Dialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(_("Settings"), parent)
        self._settings = services.settings
        self._speaker = services.speaker
        self.fields: dict[str, QWidget] = {}
        self._form = QFormLayout()
        self._form.setHorizontalSpacing(16)
        self._form.setVerticalSpacing(8)
        self._section(_("Look"))
        self._choice("theme", _("Theme"), {"dark": _("Dark"), "light": _("Light")})
        sizes = sorted({*TEXT_SIZES, self._settings.now.text_size})
        self._choice("text_size", _("Text size"), {size: f"{size}%" for size in sizes})
        speeds = {
            "slow": _("Slow"),
            "normal": _("Normal"),
            "fast": _("Fast"),
            "instant": _("Instant"),
        }
        self._choice("speed", _("Animation"), speeds)
        self._switch("reduced_motion", _("Reduce motion: nothing flies, shakes or spins"))
        self._section(_("Sound"))
        self._volume()
        self._switch("muted", _("Mute"))
        self._section(_("Play"))
        self._switch("warn_unused_moves", _("Ask before passing up useful moves"))
        self._switch("warn_costly_moves", _("Ask before a costly or risky move"))
        self._switch("teaching", _("Teaching mode: the coach stops you at a blunder"))
        ways = {
            "hand-over": _("Hand over the screen each turn"),
            "peek": _("Peek with a key, in Belt Miner"),
        }
        self._choice("secrets", _("Several humans"), ways)
        self.add_button(_("Close"), self.accept, Role.AcceptRole)
        self.set_body(self._form, 480)

    def _section(self, title: str) -> None:
        self._form.addRow(label(title, "strong"))

    def _choice(self, key: str, title: str, names: Mapping[str, str] | Mapping[int, str]) -> None:
        items: list[tuple[str, object]] = [(name, value) for value, name in names.items()]
        box: QComboBox = combo(title, items, getattr(self._settings.now, key))
        box.currentIndexChanged.connect(lambda: self._change(key, box.currentData()))
        self.fields[key] = box
        self._form.addRow(title, box)

    def _switch(self, key: str, title: str) -> None:
        box = QCheckBox(title)
        box.setChecked(getattr(self._settings.now, key))
        box.toggled.connect(lambda checked: self._change(key, checked))
        self.fields[key] = box
        self._form.addRow(box)

    def _volume(self) -> None:
        slider = Slider(_("Volume"))
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setValue(self._settings.now.volume)
        slider.valueChanged.connect(self._set_volume)
        self.fields["volume"] = slider
        self._form.addRow(_("Volume"), slider)

    def _set_volume(self, volume: int) -> None:
        self._change("volume", volume)
        self._speaker.play(Sound.BANK)

    def _change(self, key: str, value: object) -> None:
        self._settings.change(**{key: value})
        if key == "text_size":
            self.fit()
