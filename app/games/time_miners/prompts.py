"""What the table tells the player who must decide: status, prompts, refusals and cautions."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from app.games.time_miners.click_targets import Area, piece_at, split
from app.games.time_miners.consequences import active_ship, goal_changes, is_armed, ready_ships
from app.games.time_miners.move_bindings import preview
from app.games.time_miners.words import cost_of, goal_name, kind_name, price, resources, ship_name
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Caution, Line, Tone
from app.table.layout import Status, Way
from engine.core.referee import Choice
from engine.games.time_miners import model
from engine.games.time_miners.choices import Attack, Build, End, Flight, Order, Shift, Swap
from engine.games.time_miners.components import SOLAR, STAR, Components
from engine.games.time_miners.events import Piece
from engine.games.time_miners.view import ShipView, TimeView
from engine.i18n import _, ngettext

LIMIT_WARNING = 10  # rounds before the last


def status(view: TimeView, choices: Collection[Choice], players: Sequence[Player]) -> Status:
    if view.result:
        return Status(_("The game is over"))
    components = view.components
    near_limit = view.round > components.last_round - LIMIT_WARNING
    heading = _("Round {round} of {last}") if near_limit else _("Round {round}")
    notes = () if view.battle else tuple(_notes(view, choices, players))
    return Status(heading.format(round=view.round, last=components.last_round), notes=notes)


def _notes(
    view: TimeView, choices: Collection[Choice], players: Sequence[Player]
) -> Iterator[Line]:
    unused = len(ready_ships(view)) + _can_act(active_ship(view), choices)
    text = ngettext(
        "{count} ship has yet to move or act.", "{count} ships have yet to move or act.", unused
    )
    yield Line(text.format(count=unused) if unused else _("No ship is left to move."), Tone.QUIET)
    text = _("{name} is known to hold {goals}.")
    for seat, player in enumerate(view.players):
        known = [
            goal_name(view.components, card.goal) for card in player.hand if card.goal is not None
        ]
        if known and seat != view.seat:
            yield Line(text.format(name=players[seat].name, goals=listed(known)), Tone.QUIET)


def _can_act(ship: ShipView | None, choices: Collection[Choice]) -> bool:
    return ship is not None and any(_is_by(ship, choice) for choice in choices)


def _is_by(ship: ShipView, choice: Choice) -> bool:
    if isinstance(choice, Attack):
        return choice.battle.point == ship.point
    return isinstance(choice, Shift) and choice.effect.piece == ship.piece


def prompt(view: TimeView, choices: Collection[Choice], picked: Way) -> str:
    components = view.components
    if view.battle:
        if view.to_move == view.turn:
            return _("Click a lit ship to destroy it. Both sides' losses go at once.")
        return _("You are under attack. Click a lit ship to destroy it in return.")
    if picked:
        area, index = split(picked[0])
        if area is Area.YARD:
            return _("Click where to build the {ship}.").format(ship=kind_name(components, index))
        ship = view.ship(piece_at(index))
        if ship.status != model.Status.ACTIVE:
            return _("Click where the {ship} should fly.").format(
                ship=ship_name(components, ship.piece)
            )
    return _next_step(view, choices)


def _next_step(view: TimeView, choices: Collection[Choice]) -> str:
    ship = active_ship(view)
    if ship and _can_act(ship, choices):
        own = [choice for choice in choices if _is_by(ship, choice)]
        if any(isinstance(choice, Attack) for choice in own):
            return _("Click the lit rival ship to attack it, or give another order.")
        if any(isinstance(choice, Shift) and choice.effect.mined for choice in own):
            return _("Click the green dial to mine for 1 Time, or the violet one to earn 1.")
        return _("Click the violet dial to rewind the planetoid and earn 1 Time.")
    if view.minable:
        return _("Click a ship to fly it, a green dial to mine, or a violet one to earn Time.")
    if view.shiftable:
        return _("Click a ship to fly it, or a violet dial to rewind and earn Time.")
    if ready_ships(view):
        return _("Click one of your ships to fly it.")
    if any(isinstance(choice, Build) for choice in choices):
        return _("Build a lit ship from the shipyard, or end your turn.")
    if any(card.met for card in view.players[view.turn].hand):
        return _("End your turn to score.")
    if not any(isinstance(choice, Swap) for choice in choices):
        return _("End your turn.")
    if view.swap_price:
        text = _("End your turn, or pay {price} Time to end it by swapping a goal.")
        return text.format(price=view.swap_price)
    return _("End your turn, or swap a goal to end it.")


def why_not(view: TimeView, picked: Way, place: int) -> str:
    area, index = split(place)
    if view.battle:
        is_ship = area in {Area.FIGHTER, Area.SHIP}
        return price_of_victim(view, piece_at(index)) if is_ship else ""
    if area is Area.SHIP:
        return _why_not_ship(view, picked, piece_at(index))
    if area is Area.YARD:
        return why_not_build(view, view.turn, index)
    if area is Area.MINE and index not in view.minable:
        return _("Mining costs 1 Time. Rewind a planetoid to earn some.")
    if area is Area.SWAP and not picked:
        if any(card.met for card in view.players[view.turn].hand):
            return _("A goal can be swapped only in a turn that scores nothing.")
        text = _("A swap costs {price} Time. Rewind a planetoid to earn some.")
        return text.format(price=view.swap_price)
    if area is Area.POINT and picked:
        return _why_not_there(view, picked[0], index)
    return ""


def price_of_victim(view: TimeView, piece: Piece) -> str:
    """What it takes to destroy the ship. Empty unless the side that is picking fights it."""
    components = view.components
    if not view.battle:
        return ""
    firing, suffering = view.battle.sides_for(view.to_move)
    if piece.owner != suffering.seat or piece.berth not in suffering.ships:
        return ""
    if piece.berth in suffering.losses:
        return _("It is already picked.")
    if strength := components.ship_types[view.ship(piece).kind].strength:
        text = _("Destroying it takes {strength} Strength, of {left} left.")
        return text.format(strength=strength, left=firing.unspent)
    text = _("Destroying a {ship} takes the whole Strength of one armed ship.")
    return text.format(ship=ship_name(components, piece))


def _why_not_there(view: TimeView, chosen: int, point: int) -> str:
    area, index = split(chosen)
    if area is Area.YARD:
        return _("Ships are built on a planetoid where you have one, or else on the Star.")
    ship = view.ship(piece_at(index))
    if ship.point == point:
        if view.planetoid_at(point) in view.shiftable:
            return _("Moving it forward costs 1 Time. Click the violet dial to earn some.")
        return ""
    if ship.status == model.Status.ACTIVE:
        return _("This ship has already moved.")
    return _("That is beyond the ship's Movement of {movement}.").format(
        movement=view.components.ship_types[ship.kind].movement
    )


def _why_not_ship(view: TimeView, picked: Way, piece: Piece) -> str:
    components = view.components
    ship = view.ship(piece)
    if piece.owner == view.turn:
        return _("This ship has had its turn, or has just been built.")
    if ship.immune and ship.point == STAR:
        return _("That ship is immune until it leaves the Star.")
    area, index = split(picked[0]) if picked else (None, 0)
    if area is Area.SHIP and not is_armed(components, view.ship(piece_at(index))):
        return _("A {ship} is unarmed, so it cannot attack alone.").format(
            ship=ship_name(components, piece_at(index))
        )
    if area is Area.SHIP and view.ship(piece_at(index)).immune and ship.point == STAR:
        return _("An immune ship cannot attack.")
    return _("To attack, first fly an armed ship to the same point.")


def why_not_build(view: TimeView, seat: int, kind: int) -> str:
    """Empty if the player has all that it takes."""
    components = view.components
    holdings = view.players[seat]
    if holdings.fleet[kind] == components.ship_types[kind].supply:
        return _("The supply has no more of them.")
    if kind in holdings.affordable:
        return ""
    if kind == SOLAR:
        return _("It costs {price}.").format(price=price(components, kind))
    lacking = Counter(cost_of(components, kind)) - Counter(dict(enumerate(holdings.stock)))
    return _("Still needed: {resources}.").format(
        resources=resources(components, lacking.elements())
    )


def cautions(view: TimeView, choice: Choice, choices: Collection[Choice]) -> Iterator[Caution]:
    components = view.components
    ship = active_ship(view)
    idle = ship if ship and _can_act(ship, choices) and not _is_by(ship, choice) else None
    if isinstance(choice, End | Swap):
        yield from _ending(view, choice, idle)
    elif idle and not _gathers(components, idle, choice):
        details = _(
            "Ships take their turns one at a time, so the {ship} that has just moved will "
            "lose its action."
        )
        question = _("Leave the last ship idle?")
        yield Caution(
            "warn_unused_moves",
            question,
            details.format(ship=ship_name(components, idle.piece)),
            _("Go on"),
        )
    if isinstance(choice, Attack) and not choice.defender_worst:
        details = " ".join(line.text for line in preview(view, choice))
        yield Caution("warn_costly_moves", _("Attack in vain?"), details, _("Attack"))
    if isinstance(choice, Order) and not isinstance(choice, Flight):
        broken = [change.goal for change in goal_changes(view, choice) if change.breaks]
        if broken:
            details = _("You would score {goals} by ending your turn now, but not after this.")
            details = details.format(goals=listed(goal_name(components, goal) for goal in broken))
            yield Caution("warn_costly_moves", _("Give up a goal?"), details, _("Go on"))


def _gathers(components: Components, idle: ShipView, choice: Choice) -> bool:
    """A ship that waits for a friend can still join its attack."""
    return (
        isinstance(choice, Flight)
        and choice.effect.route[-1] == idle.point
        and is_armed(components, idle)
    )


def _ending(view: TimeView, choice: End | Swap, idle: ShipView | None) -> Iterator[Caution]:
    holdings = view.players[view.turn]
    wins = (
        len(holdings.scored) + sum(card.met for card in holdings.hand)
        >= view.components.points_to_win
    )
    unused = len(ready_ships(view)) + bool(idle)
    if unused and not wins:
        details = ngettext("{count} ship can still act.", "{count} ships can still act.", unused)
        question = (
            _("End your turn?")
            if isinstance(choice, End)
            else _("A swap ends your turn. Swap now?")
        )
        yield Caution("warn_unused_moves", question, details.format(count=unused), _("End turn"))
