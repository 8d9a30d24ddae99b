"""The workshop's window."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMenuBar, QWidget

from app.play.new_games import dealt_anew
from app.play.seating import DEFAULT_RIVAL
from app.services import Services
from app.storage.settings import Settings
from app.toolkit.questions import tell
from app.toolkit.side_window import SideWindow
from app.toolkit.widgets import action, column
from app.workshop.design import Design
from app.workshop.design_files import DesignFiles
from app.workshop.fields import Place
from app.workshop.sweeps import sweep_of
from app.workshop.views.footer import Footer
from app.workshop.views.start_dialog import StartDialog
from app.workshop.views.workbench import Workbench
from engine.editions import TUNED, UNNAMED, edition_at, same_rules
from engine.files.record import Record, Seat
from engine.i18n import _, pgettext
from engine.registry import GAME_TYPES


class WorkshopWindow(SideWindow):
    """It keeps its design when it is closed, and can be shown again.

    Signals:
        play_wanted(Game)
        compare_wanted(sets: list[Record])
        sweep_wanted(base: Record, key: str, values: tuple[int, ...])
    """

    play_wanted = Signal(object)
    compare_wanted = Signal(object)
    sweep_wanted = Signal(object, str, object)

    def __init__(self, services: Services, game_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._services = services
        self.files = DesignFiles(services.folders, self)
        self._histories = QUndoGroup(self)
        self._bench: Workbench | None = None
        self._body = column(spacing=10, margin=12)
        self.setLayout(self._body)
        self._build_commands()
        self.files.opened.connect(self._take_design)
        self.files.saved.connect(self._present)
        services.settings.changed.connect(self._follow_settings)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.files.is_safe)
        self.files.open_record(edition_at(game_id, TUNED, min(GAME_TYPES[game_id].team_sizes)))

    def _build_commands(self) -> None:
        self._bar = QMenuBar(self)
        self._make_actions(self._bar)
        self._fill_menus(self._bar)
        self._body.setMenuBar(self._bar)
        self.footer = Footer([self.start, self.save, self.compare, self.play])
        self.footer.fault_wanted.connect(self._show_fault)

    def _make_actions(self, bar: QMenuBar) -> None:
        keys, files = QKeySequence.StandardKey, self.files
        # Translators: start another variant.
        self.start = action(bar, _("Start a&nother…"), self.choose_start, keys.New)
        self.open = action(bar, _("&Open…"), files.choose_and_open, keys.Open)
        self.save = action(bar, _("&Save"), partial(self._save, files.save), keys.Save)
        self.save_as = action(
            bar, _("Save &as…"), partial(self._save, files.save_as), keys.SaveAs, "Ctrl+Shift+S"
        )
        # Translators: "it" is the variant.
        self.play = action(bar, _("&Play it"), self._play, "F5")
        self.compare = action(bar, _("Compare with the o&riginal"), self._compare, "Ctrl+B")
        # Translators: the name of an edit follows, such as: Change the name
        self.undo = self._histories.createUndoAction(bar, _("Undo:"))
        self.undo.setShortcuts(keys.Undo)
        self.redo = self._histories.createRedoAction(bar, _("Redo:"))
        self.redo.setShortcuts(list({*QKeySequence.keyBindings(keys.Redo), QKeySequence("Ctrl+Y")}))
        self.revert = action(bar, _("Restore &everything"), lambda: self.design.revert_all())
        self.fault = action(bar, _("Go to the &fault"), self._show_fault, "F8")

    def _fill_menus(self, bar: QMenuBar) -> None:
        close = action(bar, _("&Close"), self.close, QKeySequence.StandardKey.Close)
        menu = bar.addMenu(_("&Variant"))
        for group in [self.start, self.open, self.save, self.save_as], [self.play, self.compare]:
            menu.addActions(group)
            menu.addSeparator()
        menu.addAction(close)
        menu = bar.addMenu(pgettext("menu", "&Edit"))
        menu.addActions([self.undo, self.redo, self.revert, self.fault])

    @property
    def design(self) -> Design:
        assert self.files.design
        return self.files.design

    @property
    def bench(self) -> Workbench:
        assert self._bench
        return self._bench

    def choose_start(self) -> None:
        StartDialog(self.files, self.design.record.game, self).open()

    def _take_design(self) -> None:
        for history in self._histories.stacks():
            self._histories.removeStack(history)
        self._histories.addStack(self.design.history)
        self._histories.setActiveStack(self.design.history)
        self.design.changed.connect(self._present)
        self._build_bench(0)
        self.bench.name.setFocus()

    def _build_bench(self, page: int) -> None:
        if self._bench:
            self._bench.hide()
            self._bench.deleteLater()
        self._bench = Workbench(self.design, page)
        self._bench.sweep_wanted.connect(self._sweep)
        self._bench.page_added.connect(self._put_footer_last)
        self._body.insertWidget(0, self._bench, 1)
        self._bench.show()
        self._put_footer_last()
        self._present()

    def _put_footer_last(self) -> None:
        """Tab takes widgets in the order in which they came into the window."""
        self.footer.setParent(None)
        self._body.addWidget(self.footer)
        self.footer.show()

    def _present(self) -> None:
        design, files = self.design, self.files
        name = design.record.name.strip() or _(UNNAMED)
        title = _("Workshop: {name} (not saved)") if files.is_modified else _("Workshop: {name}")
        self.setWindowTitle(title.format(name=name).replace("[*]", "[*][*]"))
        self.revert.setEnabled(design.root.is_changed)
        self.fault.setEnabled(design.root.has_fault)
        self.footer.present(design, None if files.is_modified else files.path)

    def _show_fault(self) -> None:
        if field := self.design.first_fault():
            self.bench.reveal(field.place)

    def _is_playable(self, heading: str) -> bool:
        if self.design.root.has_fault:
            self._show_fault()
            kept = _("Your work is kept as a draft meanwhile.")
            tell(self, heading, f"{self.footer.fault}\n\n{kept}")
        return not self.design.root.has_fault

    def _save(self, save: Callable[[], None]) -> None:
        if not self._is_playable(_("The variant cannot be saved until it is mended.")):
            return
        if self.design.variant().name:
            save()
            return
        self.bench.name.setFocus()
        tell(self, _("The variant needs a name."), _("Type one at the top, and save it again."))

    def _variant(self) -> Record:
        """One that has changes needs some name, to be told from its edition."""
        variant = self.design.variant()
        is_nameless = self.design.root.is_changed and not variant.name
        return replace(variant, name=UNNAMED) if is_nameless else variant

    def _play(self) -> None:
        if self._is_playable(_("The variant cannot be played until it is mended.")):
            rivals = [Seat(player=DEFAULT_RIVAL)] * (self.design.record.players - 1)
            self.play_wanted.emit(dealt_anew(replace(self._variant(), seats=(Seat(), *rivals))))

    def _compare(self) -> None:
        if not self._is_playable(_("The variant cannot be compared until it is mended.")):
            return
        design, variant = self.design, self._variant()
        if same_rules(design.as_file(design.original), variant):
            details = _("Change something first, or choose another original at the top.")
            tell(self, _("The variant plays just as the original does."), details)
        else:
            self.compare_wanted.emit(
                [design.original_at(variant.players, variant.team_size), variant]
            )

    def _sweep(self, place: Place) -> None:
        if self._is_playable(_("The variant cannot be swept until it is mended.")):
            self.sweep_wanted.emit(self._variant(), *sweep_of(self.design, place))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.files.is_safe():
            event.ignore()
            self.files.once_safe(self.hide)

    def _follow_settings(self, before: Settings) -> None:
        now = self._services.settings.now
        if now.language != before.language:
            self._translate()
        elif (now.theme, now.text_size) != (before.theme, before.text_size):
            self._build_bench(self.bench.contents.currentRow())

    def _translate(self) -> None:
        for old in (self._bar, self.footer):
            old.hide()
            old.deleteLater()
        self.design.translate()
        self._build_commands()
        self._bar.show()
        self._build_bench(self.bench.contents.currentRow())
        for dialog in self.findChildren(StartDialog):
            if dialog.isVisible():
                dialog.reject()
                self.choose_start()
