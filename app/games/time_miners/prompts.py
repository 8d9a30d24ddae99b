"""What the table tells the player who must decide: where the turn stands, and what to do next."""

from collections.abc import Collection, Iterator, Sequence

from app.games.time_miners.click_targets import Area, piece_at, split
from app.games.time_miners.consequences import is_by, ready_ships, ship_in_hand, unused_ships
from app.games.time_miners.facts import side_facts
from app.games.time_miners.goal_words import goal_names
from app.games.time_miners.move_details import ships_left
from app.games.time_miners.words import counted_time, ship_name, site_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.layout import Status, Way
from engine.core.referee import Choice
from engine.games.time_miners import model
from engine.games.time_miners.choices import Attack, Build, Shift, Swap
from engine.games.time_miners.view import TimeView
from engine.i18n import _

LIMIT_WARNING = 10  # rounds before the last


def status(view: TimeView, choices: Collection[Choice], players: Sequence[Player]) -> Status:
    if view.result:
        return Status(_("The game is over"))
    components = view.components
    near_limit = view.round > components.last_round - LIMIT_WARNING
    heading = _("Round {round} of {last}") if near_limit else _("Round {round}")
    notes = tuple(Line(text, Tone.QUIET) for text in _notes(view, choices, players))
    return Status(heading.format(round=view.round, last=components.last_round), notes=notes)


def _notes(view: TimeView, choices: Collection[Choice], players: Sequence[Player]) -> Iterator[str]:
    if view.battle:
        yield side_facts(view.battle.sides_for(view.to_move)[0], players)
        return
    yield ships_left(unused_ships(view, choices))
    for seat, player in enumerate(view.players):
        known = [card.goal for card in player.hand if card.goal is not None]
        if known and seat != view.seat:
            # Translators: {goals} names one goal card or more, such as "Raid and Hoard".
            text = _("{name} is known to hold {goals}.")
            yield text.format(name=players[seat].name, goals=goal_names(view.components, known))


def prompt(view: TimeView, choices: Collection[Choice], picked: Way) -> str:
    if view.battle:
        if view.to_move == view.turn:
            return _("Choose a lit ship to destroy it. Both sides lose their ships at once.")
        text = _("You are under attack at {place}. Choose a lit ship to destroy it in return.")
        return text.format(place=site_name(view, view.battle.point))
    if picked:
        area, index = split(picked[0])
        if area is Area.YARD:
            return _("Choose where to build the ship.")
        if view.ship(piece_at(index)).status != model.Status.ACTIVE:
            name = ship_name(view.components, piece_at(index))
            return _("Choose where {ship} should fly.").format(ship=name)
    return _next_order(view, choices) or _last_step(view, choices)


def _next_order(view: TimeView, choices: Collection[Choice]) -> str:
    """Empty if no ship is left to use."""
    if ship := ship_in_hand(view, choices):
        own = [choice for choice in choices if is_by(ship, choice)]
        if any(isinstance(choice, Attack) for choice in own):
            return _("Choose the lit rival ship to attack it, or give another order.")
        if any(isinstance(choice, Shift) and choice.effect.mined for choice in own):
            return _("Choose the mining dial to mine for 1 Time, or the rewind dial to earn 1.")
        return _("Choose the rewind dial to move the planetoid back and earn 1 Time.")
    if view.minable:
        return _("Choose a ship to fly it, a mining dial to mine, or a rewind dial to earn Time.")
    if view.shiftable:
        return _("Choose a ship to fly it, or a rewind dial to earn Time.")
    return _("Choose one of your ships to fly it.") if ready_ships(view) else ""


def _last_step(view: TimeView, choices: Collection[Choice]) -> str:
    if any(isinstance(choice, Build) for choice in choices):
        return _("Build a lit ship from the shipyard, or end your turn.")
    if any(card.met for card in view.players[view.turn].hand):
        return _("End your turn to score.")
    if not any(isinstance(choice, Swap) for choice in choices):
        return _("End your turn.")
    if view.swap_price:
        text = _("End your turn, or pay {time} to end it by swapping a goal.")
        return text.format(time=counted_time(view.swap_price))
    return _("End your turn, or swap a goal to end it.")
