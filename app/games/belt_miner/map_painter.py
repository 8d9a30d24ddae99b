"""The workshop's page on which a designer paints a map."""

import secrets

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidgetItem

from app.games.belt_miner.art import token_art
from app.games.belt_miner.map_brushes import (
    BRUSHES,
    AnchorBrush,
    Brush,
    QuadrantBrush,
    Sheet,
    TokenBrush,
)
from app.games.belt_miner.map_canvas import MapCanvas
from app.games.belt_miner.map_picture import ANCHOR_COLOUR, HEX_COLOUR, MapPicture
from app.games.belt_miner.map_summary import hex_summary, map_summary
from app.table.game_forms import ExtraEditor, Json
from app.toolkit.fields import NumberBox
from app.toolkit.pictures import Picture, Tag, icon
from app.toolkit.speech import announce
from app.toolkit.theme import scaled
from app.toolkit.widgets import (
    button,
    column,
    combo,
    framed,
    item_list,
    label,
    row,
    scrolling,
    styled,
)
from engine.errors import GameError
from engine.files.components import merged
from engine.files.record import Record
from engine.files.validation import normalised
from engine.games.belt_miner import symmetry
from engine.games.belt_miner.board_reader import BoardError
from engine.games.belt_miner.options import QUADRANTS
from engine.games.belt_miner.random_map import SEEDS, random_map
from engine.i18n import N_, NC_, _, pgettext

SYMMETRIES = (
    (NC_("symmetry of a map", "Fair for this table"), None),
    (NC_("symmetry of a map", "None"), symmetry.NONE),
    (NC_("symmetry of a map", "Twofold rotation"), symmetry.HALVES),
    (NC_("symmetry of a map", "Threefold rotation"), symmetry.THIRDS),
    (NC_("symmetry of a map", "Two mirrors"), symmetry.MIRRORS),
    (NC_("symmetry of a map", "Sixfold rotation"), symmetry.SIXTHS),
)
BRUSH_KEYS = "ha123456"  # those of the first brushes; T goes through the tokens
HELP = N_(
    "Click or drag to paint, and again to erase. By keyboard: arrows move, Space paints, Delete "
    "erases, and Shift with an arrow draws a line. H, A and 1 to 6 choose the hex, anchor and "
    "quadrant brushes, and T goes through the tokens."
)


class MapPainter(ExtraEditor):
    title = N_("Map")
    fields = ("board.missing", "board.anchors", "board.fixed", "board.quadrants")

    def __init__(self) -> None:
        super().__init__()
        self._components: Json = {}
        self._original: Json = {}
        self._seated: tuple[int, ...] = ()
        self._seeds: dict[MapPicture, int] = {}  # of the random maps so far
        self._stroke, self._erases = object(), False
        self.brushes = styled(
            item_list(pgettext("tool for painting a map", "Brush"), QSize(scaled(22), scaled(22))),
            "slim",
        )
        for brush in BRUSHES:
            item = QListWidgetItem(icon(_picture_of(brush)), brush.title, self.brushes)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, _(brush.about))
        self.about = label(look="small", wrap=True)
        self.brushes.currentRowChanged.connect(self._tell_of_brush)
        self.brushes.setCurrentRow(0)
        self.canvas = MapCanvas()
        self.canvas.setAccessibleName(_("Map"))
        self.symmetry = combo(_("Symmetry"), [(_(title), None) for title, _each in SYMMETRIES])
        self.seed = NumberBox(SEEDS[0] - 1, SEEDS[-1])
        self.seed.setSpecialValueText(pgettext("seed of a random map", "None"))
        self.seed.setAccessibleName(_("The random map's seed"))
        self.seed.setKeyboardTracking(False)
        self.random = button(_("Random map"), self._pick_seed)
        self.back = button(_("Restore the map"), self._restore)
        self.pointed, self.summary = label(look="bold", wrap=True), label(wrap=True)
        self.summary.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader finds it
        self._lay_out()
        self.canvas.stroke_began.connect(self._begin)
        self.canvas.stroke_reached.connect(self._paint)
        self.canvas.cursor_moved.connect(self._tell_of_hex)
        self.canvas.typed.connect(self._choose_brush)
        self.symmetry.currentIndexChanged.connect(self._follow_symmetry)
        self.seed.valueChanged.connect(self._take_random)

    def _lay_out(self) -> None:
        self.brushes.setFixedWidth(scaled(180))
        side = column(
            *(label(_("Symmetry")), self.symmetry),
            *(self.random, row(label(_("Seed")), self.seed), self.back),
            *(self.pointed, self.summary, None, label(_(HELP), "small", wrap=True)),
        )
        panel = scrolling(framed(side))
        panel.setFixedWidth(scaled(250))
        self.about.setFixedWidth(scaled(180))
        layout = row(column(self.brushes, self.about), spacing=12)
        layout.addWidget(self.canvas, 1)
        layout.addWidget(panel)
        self.setLayout(layout)
        self.setFocusProxy(self.canvas)

    def present(self, design: Record, original: Record, error: GameError | None) -> None:
        self._components, self._original = design.components or {}, original.components or {}
        self._seated = QUADRANTS.chosen_in(design)
        picture = MapPicture.of(self._components["board"], self._seated)
        self.canvas.picture = picture
        with QSignalBlocker(self.seed):
            self.seed.setValue(self._seeds.get(picture, self.seed.minimum()))
        self.canvas.faulty = error.cells if isinstance(error, BoardError) else frozenset()
        self.summary.setText("\n".join(map_summary(picture, self._components)))
        self.back.setEnabled(self._restored() != self._components)
        self._follow_symmetry()
        self._tell_of_hex()

    def _follow_symmetry(self) -> None:
        chosen = SYMMETRIES[self.symmetry.currentIndex()][1]
        self.canvas.symmetry = chosen or symmetry.FOR_PLAYERS[len(self._seated)]
        self.canvas.update()

    def _tell_of_brush(self, index: int) -> None:
        self.about.setText(_(BRUSHES[index].about))

    def _tell_of_hex(self) -> None:
        assert self.canvas.picture
        text = hex_summary(self.canvas.picture, self.canvas.cell)
        if self.canvas.cell in self.canvas.faulty:
            text += "\n" + _("The map's fault lies in this hex.")
        self.pointed.setText(text)
        self.canvas.setAccessibleDescription(f"{text}\n{_(HELP)}")
        announce(self.canvas, text)

    def _choose_brush(self, key: str) -> None:
        first, now = len(BRUSH_KEYS), self.brushes.currentRow()
        if key == "t":
            self.brushes.setCurrentRow(now + 1 if first <= now < len(BRUSHES) - 1 else first)
        elif key in BRUSH_KEYS:
            self.brushes.setCurrentRow(BRUSH_KEYS.index(key))
        announce(self.canvas, BRUSHES[self.brushes.currentRow()].title)

    def _begin(self, cell: int, erases: bool) -> None:
        is_on = BRUSHES[self.brushes.currentRow()].is_on(Sheet(self._components), cell)
        self._stroke, self._erases = object(), erases or is_on
        self._paint([cell])

    def _paint(self, cells: list[int]) -> None:
        brush, sheet = BRUSHES[self.brushes.currentRow()], Sheet(self._components)
        for cell in cells:
            brush.paint(sheet, cell, self.canvas.symmetry, erases=self._erases)
        # Translators: what Undo would take back. {brush} is such as "Planet".
        action = _("Erase: {brush}") if self._erases else _("Paint: {brush}")
        components = sheet.components(self._original)
        self.edited.emit(action.format(brush=brush.title), components, self._stroke)

    def _pick_seed(self) -> None:
        self.seed.setValue(secrets.choice(SEEDS))

    def _take_random(self, seed: int) -> None:
        if seed not in SEEDS:
            return
        components = merged(self._components, normalised(random_map(seed, len(self._seated))))
        self._seeds[MapPicture.of(components["board"], self._seated)] = seed
        self.edited.emit(_("Take random map {seed}").format(seed=seed), components, None)

    def _restored(self) -> Json:
        return self._components | {key: self._original[key] for key in ("board", "tokens")}

    def _restore(self) -> None:
        self.canvas.setFocus()
        self.edited.emit(_("Restore the map"), self._restored(), None)


def _picture_of(brush: Brush) -> Picture:
    if isinstance(brush, TokenBrush):
        return token_art(brush.terrain)
    if isinstance(brush, QuadrantBrush):
        return Tag(str(brush.number), HEX_COLOUR, ANCHOR_COLOUR)
    return Tag("•" if isinstance(brush, AnchorBrush) else "", HEX_COLOUR, ANCHOR_COLOUR)
