"""What a move is called. No two moves of a decision are called the same."""

from collections.abc import Sequence

from app.games.time_miners.goal_words import goal_name
from app.games.time_miners.words import (
    counted_time,
    resources,
    ship_name,
    ships,
    site_name,
    yield_name,
)
from app.play.seating import Player
from engine.core.referee import Choice
from engine.games.time_miners.choices import Attack, Build, Cease, Destroy, Flight, Shift, Swap
from engine.games.time_miners.events import Shifted
from engine.games.time_miners.view import TimeView
from engine.i18n import _


def deed_of(view: TimeView, choice: Choice, players: Sequence[Player]) -> str:
    components = view.components
    match choice:
        case Flight(effect=moved):
            # Translators: a move, such as "Fly Solar Ship #1 from B2 to Quartz (C1)".
            return _("Fly {ship} from {start} to {end}").format(
                ship=ship_name(components, moved.piece),
                start=site_name(view, moved.route[0]),
                end=site_name(view, moved.route[-1]),
            )
        case Shift(effect=effect):
            return _shift_text(effect).format(
                element=yield_name(components, effect.planetoid),
                planetoid=site_name(view, effect.start),
                ship=ship_name(components, effect.piece),
            )
        case Build(effect=built):
            # Translators: a move, such as "Build Solar Ship #2 at Halo (B3) for 2 Iron".
            return _("Build {ship} at {place} for {price}").format(
                ship=ship_name(components, built.piece),
                place=site_name(view, built.point),
                price=resources(components, built.paid),
            )
        case Attack(battle=battle):
            # Translators: a move, such as "Attack Bo at Halo (B3) with 2 Corvettes".
            return _("Attack {name} at {place} with {ships}").format(
                name=players[battle.defender.seat].name,
                place=site_name(view, battle.point),
                ships=ships(components, battle.attacker.ships),
            )
        case Destroy(victim=victim):
            return _("Destroy {name}'s {ship} at {place}").format(
                name=players[victim.owner].name,
                ship=ship_name(components, victim),
                place=site_name(view, view.ship(victim).point),
            )
        case Cease():
            assert view.battle
            # Translators: a move: to destroy no more ships in the battle there.
            return _("Hold fire at {place}").format(place=site_name(view, view.battle.point))
        case Swap(place=place):
            return _swap(view, place)
    return _("End the turn")


def _shift_text(shifted: Shifted) -> str:
    if shifted.mined:
        # Translators: a move, such as "Mine Iron on Cinder (A0) with Solar Ship #1".
        return _("Mine {element} on {planetoid} with {ship}")
    if shifted.forward:
        # Translators: a move. The ship pushes the planetoid forward along its orbit.
        return _("Advance {planetoid} with {ship}, without mining")
    # Translators: a move. The ship winds the planetoid back along its orbit, and so back in time.
    return _("Rewind {planetoid} with {ship}")


def _swap(view: TimeView, place: int) -> str:
    goal = next(card.goal for card in view.players[view.turn].hand if card.place == place)
    text = (
        # Translators: a move. {goal} is a goal card's name, and {time} is like "1 Time".
        _("Pay {time} to swap {goal}, and end the turn")
        if view.swap_price
        else _("Swap {goal} and end the turn")
    )
    # Translators: it stands for {goal} in a move, if the card's name is secret.
    secret = _("goal card {number}").format(number=place + 1)
    name = secret if goal is None else goal_name(view.components, goal)
    return text.format(goal=name, time=counted_time(view.swap_price))
