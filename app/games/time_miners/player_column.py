"""The column beside the star system: one player's stock and goals, and the shipyard."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from app.games.time_miners.ages import AGE_COLOURS
from app.games.time_miners.art import GOLD, art, chip
from app.games.time_miners.click_targets import Area, place
from app.games.time_miners.column_parts import (
    EDGE,
    GAP,
    MIDDLE,
    TOP,
    WIDTH,
    held_or_not,
    plate,
    put_heading,
)
from app.games.time_miners.goal_words import goal_name, goal_task
from app.games.time_miners.shipyard import lay_out_shipyard
from app.play.seating import Player
from app.table.card_parts import HALO, LEFT, RIGHT, Plate, words
from app.table.layout import Layout, Spot
from app.table.sprites import Part
from app.toolkit.pictures import Picture
from app.toolkit.theme import SEAT_COLOURS, theme
from engine.games.time_miners.components import Components, Measure
from engine.games.time_miners.view import GoalView, PlayerView, TimeView
from engine.i18n import _, pgettext

STOCK_Y = 62
PILES = 6  # that fit at full size, with Time
GOALS_Y, GOAL_HEIGHT = 162, 118
TASK_HEIGHT = 52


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
    lay_out_shipyard(layout, components, player, holdings)


def _hand(layout: Layout, view: TimeView, player: Player) -> None:
    holdings = view.players[player.seat]
    put_heading(layout, "goals", _("Secret goals"), GOALS_Y)
    for card in holdings.hand:
        at = QPointF(MIDDLE, GOALS_Y + (GOAL_HEIGHT + GAP) * card.place + GOAL_HEIGHT / 2)
        layout.put(place(Area.GOAL, card.place), at, *_goal_card(view.components, card))
        layout.spots[place(Area.GOAL, card.place)] = Spot.card(at, WIDTH, GOAL_HEIGHT)
        if view.to_move == player.seat and not view.battle:
            at = at + QPointF(EDGE - 16, 23 - GOAL_HEIGHT / 2)
            layout.spots[place(Area.SWAP, card.place)] = Spot.disc(at, 19)
            if player.rival is None and not any(each.met for each in holdings.hand):
                opacity = 1 if holdings.time >= view.swap_price else 0.4
                arrows = Part(art("swap"), 38, TOP + 0.5, opacity=opacity)
                layout.put(place(Area.SWAP, card.place), at, arrows)


def _trophies(components: Components, layout: Layout, scored: Sequence[int]) -> None:
    """In place of the winner's hand, which is not filled again."""
    colours = theme()
    put_heading(layout, "goals", _("Goals scored"), GOALS_Y)
    step = 3 * (GOAL_HEIGHT + GAP) / max(components.points_to_win, len(scored))
    for row, goal in enumerate(scored):
        layout.put(
            ("scored", goal),
            QPointF(MIDDLE, GOALS_Y + step * row + (step - GAP) / 2),
            plate(step - GAP, colours.good, colours.good),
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


def _stock(components: Components, layout: Layout, player: Player, holdings: PlayerView) -> None:
    colours, colour = theme(), SEAT_COLOURS[player.colour]
    name = words(player.name, colours.text, -EDGE, -38, bold=True, align=LEFT, width=2 * EDGE)
    layout.put("stock", QPointF(MIDDLE, STOCK_Y), plate(118, colour, colour), name)
    piles: list[tuple[int, Picture, int]] = [(place(Area.TIME), art("time"), holdings.time)]
    piles += [
        (place(Area.STOCK, n), held_or_not(chip(components, n), is_held=held > 0), held)
        for n, held in enumerate(holdings.stock)
    ]
    scale = min(1, PILES / len(piles))
    for index, (number, picture, held) in enumerate(piles):
        at = QPointF(MIDDLE + 46.5 * scale * (index - (len(piles) - 1) / 2), STOCK_Y + 17)
        text, size = (str(held), 28) if held < 100 else ("99+", 20)
        ink = colours.text if held else colours.muted
        count = words(text, ink, 0, 22, size=round(size * scale), bold=True)
        layout.put(number, at, Part(picture, 42 * scale, TOP, 0, -16), count)
        layout.spots[number] = Spot.card(at, 46 * scale, 78)


def _goal_card(components: Components, card: GoalView) -> list[Part]:
    colours = theme()
    if card.goal is None:
        label = words(
            pgettext("goal card", "Secret"), colours.muted, -54, size=24, align=LEFT, width=180
        )
        return [plate(GOAL_HEIGHT, wash="#6a48d8"), Part(art("card"), 84, TOP, -100), label]
    goal = components.goals[card.goal]
    wash = AGE_COLOURS[goal.subject] if goal.measure == Measure.PLANETOIDS_IN_AGE else "#6a48d8"
    amount, wash = goal.amount, colours.good if card.met else wash
    parts = [
        plate(GOAL_HEIGHT, colours.good if card.met else "", wash),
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
        _task(goal_task(components, card.goal)),
    ]
    step = (2 * EDGE - 52) / amount
    for index in range(amount):
        fill = (colours.good if card.met else GOLD) if index < card.progress else colours.raised
        pip = Plate(step - 5, 13, fill, colours.line, corner=6, rim=1.5)
        parts.append(pip.part(step * (index + 0.5) - EDGE - 2, 43))
    tally = f"{min(amount, card.progress)}/{amount}"
    ink = colours.good if card.met else colours.text
    parts.append(words(tally, ink, EDGE, 43, size=21, bold=True, align=RIGHT))
    if card.known_to:
        parts.append(Part(art("eye", 5), 30, TOP, EDGE - 56, -35))
    return parts


def _task(text: str) -> Part:
    """Two lines fit at full size, and three in smaller type."""
    for size in range(20, 13, -1):
        part = words(
            text, theme().text, -EDGE, 4, size=size, align=LEFT, width=2 * EDGE - 4, wrap=True
        )
        if part.height - 2 * HALO <= TASK_HEIGHT:
            break
    return part
