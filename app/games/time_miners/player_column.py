"""The column beside the star system: one player's stock and goals, and the shipyard."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

from PySide6.QtCore import QPointF

from app.games.time_miners.ages import AGE_COLOURS
from app.games.time_miners.art import ANY_CHIP, GOLD, Chip, art, chip, hull
from app.games.time_miners.click_targets import Area, place
from app.games.time_miners.words import cost_of, goal_name, goal_task, kind_name
from app.play.seating import Player
from app.table.card_parts import LEFT, RIGHT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Depth, Part
from app.toolkit.pictures import Picture, blend
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.time_miners.components import SOLAR, Components, Measure
from engine.games.time_miners.view import GoalView, PlayerView, TimeView
from engine.i18n import _

WIDTH = 292
MIDDLE = 1150
EDGE = WIDTH / 2 - 12  # of what is written on a plate
STOCK_Y = 62
PILES = 6  # that fit at full size, with Time
GOALS_Y, GOAL_HEIGHT = 162, 118
YARD_Y, YARD_HEIGHT = 568, 81
YARD_ROWS = 5  # that fit at full height
INDENT = 66 - EDGE  # of what stands beside a hull
GAP = 6
TOP = Depth.TOKENS


def shown_seat(view: TimeView) -> int:
    return view.turn if view.seat is None else view.seat


def lay_out_column(layout: Layout, view: TimeView, players: Sequence[Player]) -> None:
    components = view.components
    player = players[shown_seat(view)]
    holdings = view.players[player.seat]
    _stock(components, layout, player, holdings)
    if view.result and player.seat in view.result.winners and holdings.scored:
        _trophies(components, layout, holdings.scored)
    else:
        _hand(layout, view, player)
    _heading(layout, "yard", _("Shipyard"), YARD_Y)
    owned = words(_("Owned"), theme().muted, EDGE + 2, size=20, align=RIGHT)
    layout.put("owned", QPointF(MIDDLE, YARD_Y - 17), owned)
    step = (YARD_HEIGHT + GAP) * YARD_ROWS / max(YARD_ROWS, components.kind_count)
    height = step - GAP
    for kind in range(components.kind_count):
        at = QPointF(MIDDLE, YARD_Y + step * kind + height / 2)
        row = _shipyard_row(components, kind, player.colour, holdings, height)
        layout.put(place(Area.YARD, kind), at, *row)
        layout.spots[place(Area.YARD, kind)] = Spot.card(at, WIDTH, height)


def _hand(layout: Layout, view: TimeView, player: Player) -> None:
    holdings = view.players[player.seat]
    _heading(layout, "goals", _("Secret goals"), GOALS_Y)
    for card in holdings.hand:
        at = QPointF(MIDDLE, GOALS_Y + (GOAL_HEIGHT + GAP) * card.place + GOAL_HEIGHT / 2)
        layout.put(place(Area.GOAL, card.place), at, *_goal_card(view.components, card))
        layout.spots[place(Area.GOAL, card.place)] = Spot.card(at, WIDTH, GOAL_HEIGHT)
        if view.to_move == player.seat and not view.battle:
            at = at + QPointF(EDGE - 16, 28 - GOAL_HEIGHT / 2)
            layout.spots[place(Area.SWAP, card.place)] = Spot.disc(at, 19)
            if player.rival is None and not any(each.met for each in holdings.hand):
                opacity = 1 if holdings.time >= view.swap_price else 0.4
                arrows = Part(art("swap"), 38, TOP + 0.5, opacity=opacity)
                layout.put(place(Area.SWAP, card.place), at, arrows)


def _trophies(components: Components, layout: Layout, scored: Sequence[int]) -> None:
    """In place of the winner's hand, which is not filled again."""
    colours = theme()
    _heading(layout, "goals", _("Goals scored"), GOALS_Y)
    step = 3 * (GOAL_HEIGHT + GAP) / max(components.points_to_win, len(scored))
    for row, goal in enumerate(scored):
        layout.put(
            ("scored", goal),
            QPointF(MIDDLE, GOALS_Y + step * row + (step - GAP) / 2),
            _plate(step - GAP, colours.good, colours.good),
            Part(art("point"), min(28, step - GAP), TOP, 12 - EDGE),
            words(
                goal_name(components, goal),
                colours.text,
                32 - EDGE,
                size=min(24, int(step) - 8),
                bold=True,
                align=LEFT,
                width=2 * EDGE - 32,
            ),
        )


def _heading(layout: Layout, key: str, text: str, top: float) -> None:
    label = words(text, theme().muted, -EDGE, size=21, bold=True, align=LEFT)
    layout.put(key, QPointF(MIDDLE, top - 17), label)


def _plate(height: float, edge: str = "", wash: str = "") -> Part:
    colours = theme()
    top = blend(colours.card, wash, 0.28) if wash else blend(colours.card, colours.raised, 0.5)
    return Plate(WIDTH, height, top, edge or colours.line, colours.card).part(depth=Depth.UNDERLAY)


def _stock(components: Components, layout: Layout, player: Player, holdings: PlayerView) -> None:
    colours, colour = theme(), SEAT_COLOURS[player.colour]
    name = words(player.name, colours.text, -EDGE, -38, bold=True, align=LEFT, width=2 * EDGE)
    layout.put("stock", QPointF(MIDDLE, STOCK_Y), _plate(118, colour, colour), name)
    piles: list[tuple[int, Picture, int]] = [(place(Area.TIME), art("time"), holdings.time)]
    piles += [
        (place(Area.STOCK, n), chip(components, n), held) for n, held in enumerate(holdings.stock)
    ]
    scale = min(1, PILES / len(piles))
    for index, (number, picture, held) in enumerate(piles):
        at = QPointF(MIDDLE + 46.5 * scale * (index - (len(piles) - 1) / 2), STOCK_Y + 17)
        text, size = (str(held), 28) if held < 100 else ("99+", 20)
        ink = colours.text if held else colours.faint
        count = words(text, ink, 0, 22, size=round(size * scale), bold=True)
        layout.put(
            number, at, Part(picture, 42 * scale, TOP, 0, -16, opacity=1 if held else 0.6), count
        )
        layout.spots[number] = Spot.card(at, 46 * scale, 78)


def _goal_card(components: Components, card: GoalView) -> list[Part]:
    colours = theme()
    if card.goal is None:
        label = words(_("Secret"), colours.muted, -54, size=24, align=LEFT)
        return [_plate(GOAL_HEIGHT, wash="#6a48d8"), Part(art("card"), 84, TOP, -100), label]
    goal = components.goals[card.goal]
    wash = AGE_COLOURS[goal.subject] if goal.measure == Measure.PLANETOIDS_IN_AGE else "#6a48d8"
    amount, wash = goal.amount, colours.good if card.met else wash
    task = goal_task(components, card.goal)
    parts = [
        _plate(GOAL_HEIGHT, colours.good if card.met else "", wash),
        Part(art("point"), 28, TOP, 12 - EDGE, -37),
        words(
            goal_name(components, card.goal),
            colours.text,
            32 - EDGE,
            -37,
            size=24,
            bold=True,
            align=LEFT,
            width=2 * EDGE - 104,
        ),
        words(task, colours.text, -EDGE, 4, size=20, align=LEFT, width=2 * EDGE - 26, wrap=True),
    ]
    step = (2 * EDGE - 52) / amount
    for index in range(amount):
        fill = (colours.good if card.met else GOLD) if index < card.progress else colours.raised
        pip = Plate(step - 5, 13, fill, colours.line, corner=6, rim=1.5)
        parts.append(pip.part(step * (index + 0.5) - EDGE - 2, 43))
    tally = f"{min(amount, card.progress)}/{amount}"
    ink = colours.good if card.met else colours.text
    parts.append(words(tally, ink, EDGE, 42, size=21, bold=True, align=RIGHT))
    if card.known_to:
        parts.append(Part(art("eye", 5), 30, TOP, EDGE - 56, -35))
    return parts


def _shipyard_row(
    components: Components, kind: int, colour: int, holdings: PlayerView, height: float
) -> list[Part]:
    """In a low row the two lines close up, and shrink less than the row does."""
    colours, ship, share = theme(), components.ship_types[kind], height / YARD_HEIGHT
    scale, upper, lower = sqrt(share), -21 * share, 17 * share
    size = round(21 * scale)
    parts = [
        _plate(height),
        Part(hull(components, kind, colour), 62 * share, TOP, 26 - EDGE),
        words(
            kind_name(components, kind),
            colours.text,
            INDENT,
            upper,
            size=size,
            bold=True,
            align=LEFT,
            width=122,
        ),
    ]
    for index, (name, value) in enumerate(
        [("movement", ship.movement), ("strength", ship.strength)]
    ):
        x = EDGE - 70 + 46 * index
        parts += [
            Part(art(name), 22 * scale, TOP, x, upper),
            words(str(value), colours.text, x + 20, upper, size=size),
        ]
    chips = _price_chips(components, kind, holdings)
    step = min(32, (100 if ship.mines else 128) / max(1, len(chips) - 1))
    for index, picture in enumerate(chips):
        parts.append(
            Part(picture, min(36 * share, step + 10), TOP, INDENT + 15 + step * index, lower - 1)
        )
    if ship.mines:
        parts.append(Part(art("mine"), 28 * scale, TOP, EDGE - 56, lower))
    supply = f"{holdings.fleet[kind]}/{ship.supply}"
    return [*parts, words(supply, colours.muted, EDGE + 2, lower, size=size - 1, align=RIGHT)]


def _price_chips(components: Components, kind: int, holdings: PlayerView) -> list[Chip]:
    """Those that the player lacks are hollow."""
    spare = Counter(dict(enumerate(holdings.stock)))
    cost = (
        [(ANY_CHIP, n < spare.total()) for n in range(components.solar_price)]
        if kind == SOLAR
        else []
    )
    for element in cost_of(components, kind):
        cost.append((chip(components, element), spare[element] > 0))
        spare[element] -= 1
    return [each if held else replace(each, hollow=theme().muted) for each, held in cost]
