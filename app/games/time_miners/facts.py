"""Sentences about the things on the table, which tooltips, lists and the details of moves share."""

from collections.abc import Iterator, Sequence

from app.games.time_miners.goal_words import goal_name, goal_names, goal_task
from app.games.time_miners.words import (
    age_at,
    counted_element,
    counted_time,
    point_name,
    ship_name,
    ships,
    site_name,
    yield_name,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from engine.games.time_miners.components import STAR, Components, has_ages, type_of
from engine.games.time_miners.events import Piece
from engine.games.time_miners.model import Status
from engine.games.time_miners.view import GoalView, ShipView, SideView, TimeView
from engine.i18n import N_, _

_STATUS = {
    Status.READY: N_("This ship may still move and act."),
    Status.ACTIVE: N_("This ship has moved, and may still act."),
    Status.WAITING: N_("This ship has moved, and can now only join an attack."),
    Status.DONE: N_("This ship can do no more in this turn."),
}


def point_facts(view: TimeView, point: int) -> Iterator[Line]:
    components = view.components
    if (planetoid := view.planetoid_at(point)) is not None:
        text = _("The planetoid yields {element}.")
        yield Line(text.format(element=yield_name(components, planetoid)))
    if has_ages(components) and point != STAR:
        # Translators: such as "B1 is in Dawn." An age is a quarter of the board.
        text = _("{point} is in {age}.")
        yield Line(text.format(point=point_name(components, point), age=age_at(components, point)))
    if view.shift_once and planetoid in view.shifted:
        yield Line(_("The planetoid has already moved this turn."), Tone.WARNING)


def fleets_at(view: TimeView, players: Sequence[Player], point: int) -> Iterator[Line]:
    for player in players:
        if berths := [s.piece.berth for s in view.ships_at(point) if s.piece.owner == player.seat]:
            # Translators: {ships} is like "1 Cruiser and 2 Solar Ships".
            text = _("{name} has {ships} here.")
            yield Line(text.format(name=player.name, ships=ships(view.components, berths)))


def ship_at(view: TimeView, ship: ShipView) -> str:
    # Translators: such as "Corvette #1 at Halo (B3)".
    return _("{ship} at {place}").format(
        ship=ship_name(view.components, ship.piece), place=site_name(view, ship.point)
    )


def ship_facts(view: TimeView, ship: ShipView) -> Iterator[Line]:
    if is_picked(view, ship.piece):
        yield Line(picked_note(), Tone.DANGER)
    elif ship.piece.owner == view.turn and not (view.battle or view.result):
        yield Line(_(_STATUS[ship.status]), Tone.QUIET)
    if ship.immune:
        yield Line(immunity(), Tone.GOOD)


def immunity() -> str:
    return _("This ship is immune: it cannot attack or be attacked until it leaves the Star.")


def is_picked(view: TimeView, piece: Piece) -> bool:
    sides = (view.battle.attacker, view.battle.defender) if view.battle else ()
    return any(side.seat == piece.owner and piece.berth in side.losses for side in sides)


def picked_note() -> str:
    return _("This ship has been picked, and is destroyed when the battle ends.")


def price_of_victim(view: TimeView, piece: Piece) -> str:
    """What it takes to destroy the ship. Empty unless the side that is picking could still try."""
    if not view.battle:
        return ""
    firing, suffering = view.battle.sides_for(view.to_move)
    if piece.owner != suffering.seat or piece.berth not in {*suffering.ships} - {*suffering.losses}:
        return ""
    if strength := type_of(view.components, piece.berth).strength:
        text = _("Destroying this ship takes Strength {strength}, and you have {left} left.")
        return text.format(strength=strength, left=firing.unspent)
    return unarmed_rule()


def unarmed_rule() -> str:
    return _("Each unarmed victim takes the whole Strength of one armed ship.")


def side_facts(side: SideView, players: Sequence[Player]) -> str:
    # Translators: one side of a battle. It spends its Strength on destroying ships.
    text = _("{name} fights with Strength {total}, and has {left} left to spend.")
    return text.format(name=players[side.seat].name, total=side.strength, left=side.unspent)


def stock_of(view: TimeView, player: Player) -> str:
    holdings = view.players[player.seat]
    piles = [
        counted_element(view.components, element, held)
        for element, held in enumerate(holdings.stock)
        if held
    ]
    return stock_heading(player, listed([counted_time(holdings.time), *piles]))


def stock_heading(player: Player, amounts: str) -> str:
    # Translators: {amounts} is like "2 Iron", or "3 Time, 2 Iron and 1 Carbon".
    return _("{name}'s stock: {amounts}").format(name=player.name, amounts=amounts)


def goals_scored(components: Components, goals: Sequence[int]) -> str:
    if not goals:
        return _("No goal scored yet")
    return _("Goals scored: {goals}").format(goals=goal_names(components, goals))


def goal_heading(components: Components, card: GoalView) -> str:
    if card.goal is None:
        # Translators: the first, second or third card in a hand, which lies face down.
        return _("Goal card {number} is secret").format(number=card.place + 1)
    text = _("Goal card {number}: {goal}")
    return text.format(number=card.place + 1, goal=goal_name(components, card.goal))


def goal_facts(components: Components, card: GoalView, players: Sequence[Player]) -> Iterator[Line]:
    if card.goal is None:
        return
    yield Line(goal_task(components, card.goal))
    if card.met:
        text = _("This goal is met. It scores if it still is when its owner's turn ends.")
        yield Line(text, Tone.GOOD)
    else:
        text, amount = _("So far: {progress} of {amount}."), components.goals[card.goal].amount
        yield Line(text.format(progress=card.progress, amount=amount), Tone.QUIET)
    if card.known_to:
        names = listed(players[seat].name for seat in card.known_to)
        yield Line(_("This card is known to {names}.").format(names=names), Tone.WARNING)
