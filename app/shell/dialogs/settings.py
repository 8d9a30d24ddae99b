"""The settings dialog. Each change takes effect at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from app.play.words import percent
from app.services import Services
from app.toolkit import languages
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import Slider
from app.toolkit.sound import Sound
from app.toolkit.widgets import combo, label, literal
from engine.i18n import N_, NC_, _, pgettext

Text = str | Callable[[], str]
"""A message that is marked for translation, or what gives a text in the language of the moment."""

TEXT_SIZES = (90, 100, 115, 130, 150)
THEMES = {"dark": NC_("colour theme", "Dark"), "light": NC_("colour theme", "Light")}
SPEEDS = {
    "slow": NC_("speed of animation", "Slow"),
    "normal": NC_("speed of animation", "Normal"),
    "fast": NC_("speed of animation", "Fast"),
    "instant": NC_("speed of animation", "Instant"),
}
SECRETS = {
    # Translators: how several people at one screen keep their secrets from each other
    "hand-over": N_("Hand over the screen each turn"),
    "peek": N_("Peek with a key, in Belt Miner"),
}


class SettingsDialog(Dialog):
    """In another language it keeps its fields and changes their words, so the focus stays put."""

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__("", parent)
        self._settings = services.settings
        self._speaker = services.speaker
        self._texts: list[tuple[Callable[[str], None], Text]] = []
        self.fields: dict[str, QWidget] = {}
        self._form = QFormLayout()
        self._form.setHorizontalSpacing(16)
        self._form.setVerticalSpacing(8)
        self._write(self.setWindowTitle, N_("Settings"))
        names = {code: partial(languages.own_name, code) for code in languages.codes()}
        self._choice("language", _language_title, {"": _systems_language, **names})
        self._section(NC_("heading in Settings", "Appearance"))
        self._choice("theme", NC_("colour theme", "Theme"), THEMES)
        sizes = sorted({*TEXT_SIZES, self._settings.now.text_size})
        self._choice("text_size", N_("Text size"), {it: partial(percent, it / 100) for it in sizes})
        self._choice("speed", N_("Animation"), SPEEDS)
        self._switch("reduced_motion", N_("Reduce motion: nothing flies, shakes or spins"))
        self._section(NC_("heading in Settings", "Sound"))
        self._volume()
        self._switch("muted", NC_("turn the sound off", "Mute"))
        self._section(NC_("heading in Settings", "Playing"))
        self._switch("warn_unused_moves", N_("Ask before passing up useful moves"))
        self._switch("warn_costly_moves", N_("Ask before a costly or risky move"))
        self._switch("teaching", N_("Teaching mode: the coach stops you at a blunder"))
        self._choice("secrets", N_("Several humans"), SECRETS)
        close = self.add_button("", self.accept, Role.AcceptRole)
        self._write(lambda text: close.setText(literal(text)), NC_("button", "Close"))
        self.set_body(self._form, 480)
        self.fields["language"].setFocus()

    def retranslate(self) -> None:
        for show, text in self._texts:
            show(_words(text))
        for field in self.fields.values():  # or a drop-down list would keep its old least width
            QCoreApplication.sendEvent(field, QEvent(QEvent.Type.StyleChange))
        self.fit()

    def _write(self, show: Callable[[str], None], text: Text) -> None:
        self._texts.append((show, text))
        show(_words(text))

    def _section(self, title: str) -> None:
        self._form.addRow(heading := label(look="strong"))
        self._write(heading.setText, title)

    def _add(self, key: str, title: Text, field: QWidget) -> None:
        self.fields[key] = field
        self._form.addRow(name := label(), field)
        self._write(name.setText, title)
        self._write(field.setAccessibleName, title)

    def _choice(self, key: str, title: Text, names: Mapping[Any, Text]) -> None:
        box = combo("", [("", value) for value in names], getattr(self._settings.now, key))
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for index, name in enumerate(names.values()):
            self._write(partial(box.setItemText, index), name)
        box.currentIndexChanged.connect(lambda: self._change(key, box.currentData()))
        self._add(key, title, box)

    def _switch(self, key: str, title: str) -> None:
        box = QCheckBox()
        self._write(lambda text: box.setText(literal(text)), title)
        box.setChecked(getattr(self._settings.now, key))
        box.toggled.connect(lambda checked: self._change(key, checked))
        self.fields[key] = box
        self._form.addRow(box)

    def _volume(self) -> None:
        slider = Slider("")
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setValue(self._settings.now.volume)
        slider.valueChanged.connect(self._set_volume)
        self._add("volume", NC_("of sound", "Volume"), slider)

    def _set_volume(self, volume: int) -> None:
        self._change("volume", volume)
        self._speaker.play(Sound.BANK)

    def _change(self, key: str, value: object) -> None:
        self._settings.change(**{key: value})
        if key == "text_size":
            self.fit()


def _words(text: Text) -> str:
    return _(text) if isinstance(text, str) else text()


def _language_title() -> str:
    """In English too, for somebody who is lost in a language that they cannot read."""
    return " · ".join(dict.fromkeys([_("Language"), "Language"]))


def _systems_language() -> str:
    # Translators: follow the computer's own language, such as "As the system: Deutsch"
    text = pgettext("language", "As the system: {language}")
    return text.format(language=languages.own_name(languages.language_for("")))
