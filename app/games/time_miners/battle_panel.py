"""The panel on which a battle's two sides stand while their victims are picked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF

from app.games.time_miners.art import art, hull
from app.games.time_miners.click_targets import Area, ship_place
from app.games.time_miners.facts import unarmed_rule
from app.games.time_miners.geometry import MIDDLE, centre
from app.games.time_miners.words import unarmed_kinds
from app.play.seating import Player
from app.table.card_parts import LEFT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.theme import theme
from engine.games.time_miners.components import Components
from engine.games.time_miners.events import Piece
from engine.games.time_miners.view import BattleView, SideView
from engine.i18n import _, pgettext

HEIGHT = 356
NAMES = 220  # the room left of the ships
ROOM = 680  # the most that a row of ships may take
STEP = 96
PLATE = Depth.PIECES + 0.7  # over the ships, but under the frames that light its victims


def lay_out_battle(
    components: Components, layout: Layout, battle: BattleView, site: str, players: Sequence[Player]
) -> None:
    """It takes the half of the system in which the battle is not."""
    sides = battle.attacker, battle.defender
    most = max(3, *(len(side.ships) for side in sides))
    step = min(STEP, ROOM / most)
    width = NAMES + step * most + 24
    at = QPointF(MIDDLE.x(), 753 if centre(components, battle.point).y() <= MIDDLE.y() else 247)
    panel = Spot.card(at, width, HEIGHT)
    for place, spot in list(layout.spots.items()):
        if spot.box.intersects(panel.box):
            del layout.spots[place]
    colours = theme()
    plate = Plate(width, HEIGHT, colours.raised, colours.danger, colours.card, 18, 4)
    title = _("Battle at {place}").format(place=site)
    write = partial(words, width=width - 30, depth=PLATE + 0.1)
    heading = write(title, colours.text, 0, 32 - HEIGHT / 2, size=28, bold=True)
    parts = [plate.part(depth=PLATE), heading]
    if unarmed_kinds(components):
        parts.append(write(unarmed_rule(), colours.muted, 0, HEIGHT / 2 - 38, size=20, wrap=True))
    layout.put("battle", at, *parts)
    for row, side in enumerate(sides):
        left = QPointF(panel.box.left() + 24, at.y() - 62 + 116 * row)
        _side(components, layout, side, players[side.seat], left, step)


def _side(
    components: Components,
    layout: Layout,
    side: SideView,
    player: Player,
    left: QPointF,
    step: float,
) -> None:
    colours, top = theme(), PLATE + 0.1
    text = (
        _("Strength {total}")
        if side.unspent == side.strength
        # Translators: the Strength that a side has yet to spend. At most 18 letters.
        else pgettext("Time Miners Strength", "{left} of {total} left")
    )
    strength = text.format(left=side.unspent, total=side.strength)
    layout.put(
        ("side", side.seat),
        left,
        words(
            player.name,
            colours.text,
            0,
            -16,
            size=26,
            bold=True,
            align=LEFT,
            width=NAMES - 36,
            depth=top,
        ),
        Part(art("strength"), 26, top, 10, 18),
        words(strength, colours.text, 28, 18, align=LEFT, width=NAMES - 56, depth=top),
    )
    for index, berth in enumerate(side.ships):
        piece, kind = Piece(side.seat, berth), components.kind_of[berth]
        at = left + QPointF(NAMES - 24 + step * (index + 0.5), 0)
        doomed = berth in side.losses
        parts = [
            Part(
                hull(components, kind, player.colour),
                0.74 * step,
                top,
                0,
                -14,
                opacity=0.5 if doomed else 1,
            ),
            Part(art("strength"), 22, top, -10, 38),
            words(
                str(components.ship_types[kind].strength),
                colours.text,
                10,
                38,
                bold=True,
                depth=top,
            ),
        ]
        if doomed:
            parts.append(Part(art("attack"), 0.5 * step, top + 0.1, 0, -14))
        layout.put(ship_place(piece, Area.FIGHTER), at, *parts)
        layout.spots[ship_place(piece, Area.FIGHTER)] = Spot.card(at, step - 8, 106)
