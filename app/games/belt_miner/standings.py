"""The stats and verdicts that the shared panels show."""

from collections.abc import Sequence
from fractions import Fraction

from app.games.belt_miner.art import hull
from app.games.belt_miner.words import DRIFT_FACES, KINDS, ore
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import ChanceOutcome, Roll, Standing, Stat
from app.table.narration import NOBODY_LEFT
from engine.core.events import Event
from engine.games.belt_miner.combat import rolls_won_with
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import DriftRolled, Fought, HazardRolled
from engine.games.belt_miner.forecast import black_hole_chance, white_dwarf_chance
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause, Colour
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, ngettext, pgettext

FLEET = (Kind.SCOUT, Kind.DRILLER, Kind.HAULER)


def _has_teams(view: BeltView) -> bool:
    return len(set(view.sides)) < len(view.sides)


def goal(view: BeltView) -> str:
    if _has_teams(view):
        return _("Every teammate needs {ore}").format(ore=ore(view.ore_goal))
    # Translators: {ore} is such as "12 ore".
    return _("The first to {ore} wins").format(ore=ore(view.ore_goal))


def standings(view: BeltView, players: Sequence[Player]) -> list[Standing]:
    return [
        Standing(
            view.ore[player.seat],
            view.ore_goal,
            (*(_ships(view, player, kind) for kind in FLEET), _refineries(view, player)),
            # Translators: it stands under a player's score, whatever the number.
            pgettext("unit of a score", "ore"),
        )
        for player in players
    ]


def _ships(view: BeltView, player: Player, kind: Kind) -> Stat:
    ships = [ship for ship in view.ships if ship.piece[:2] == (player.seat, kind)]
    disabled = sum(ship.disabled for ship in ships)
    working = len(ships) - disabled
    # Translators: a player's ships of one kind, such as "Scout: 2 working, 1 disabled".
    # Choose words that suit any number.
    meaning = _("{kind}: {working} working, {disabled} disabled")
    return Stat(
        hull(kind, player.colour, disabled=not working),
        f"{working}/{len(ships)}" if disabled else str(working),
        meaning.format(kind=_(KINDS[kind]), working=working, disabled=disabled),
    )


def _refineries(view: BeltView, player: Player) -> Stat:
    healths = [str(item.health) for item in view.refineries if item.piece.owner == player.seat]
    text = f"{healths[0]}/{view.full_health}" if len(healths) == 1 else "+".join(healths) or "0"
    picture = hull(Kind.REFINERY, player.colour, disabled=not healths)
    if not healths:
        return Stat(picture, text, _("No refinery"))
    # Translators: such as "Refinery health: 4 of 6", or "Refinery health: 4 and 6 of 6 each".
    meaning = ngettext(
        "Refinery health: {points} of {full}",
        "Refinery health: {points} of {full} each",
        len(healths),
    )
    return Stat(picture, text, meaning.format(points=listed(healths), full=view.full_health))


def verdict(view: BeltView, players: Sequence[Player]) -> str:
    """Why the game ended."""
    assert view.result
    match view.result.reason:
        case "ore-goal" if _has_teams(view):
            text = _("Every member of the team reached {ore} in round {round}.")
        case "ore-goal":
            text = _("The goal of {ore} was reached in round {round}.")
        case "last-refinery" if view.refineries:
            text = _(NOBODY_LEFT)
        case "last-refinery":
            text = _("Every refinery was gone in round {round}, so the most ore decided.")
        case "belt-exhausted":
            text = _("The belt ran out of ore in round {round}, so the most ore decided.")
        case "round-limit":
            text = _("Round {round} was the last, so the most ore decided.")
        case _:
            text = _("Nobody had banked ore for too long, so the most ore decided.")
    return text.format(ore=ore(view.ore_goal), round=view.round)


def luck(event: Event, components: Components) -> list[Roll | ChanceOutcome]:
    match event:
        case Fought(attacker, defender, _cell, attack_die, defence_die, edge, won):
            chance = Fraction(rolls_won_with(edge), 36)
            return [
                Roll(attacker.owner, attack_die),
                Roll(defender.owner, defence_die),
                ChanceOutcome(attacker.owner, _("Attacks won"), chance, won),
                ChanceOutcome(defender.owner, _("Defences held"), 1 - chance, not won),
            ]
        case HazardRolled(piece, _cell, hazard, die, struck):
            chance_of = black_hole_chance if hazard == Cause.BLACK_HOLE else white_dwarf_chance
            escape = ChanceOutcome(
                piece.owner, _("Hazards escaped"), 1 - chance_of(components), not struck
            )
            return [Roll(piece.owner, die), escape]
        case DriftRolled(int(rolled)):
            even = Fraction(1, len(Colour))
            return [
                ChanceOutcome(
                    None,
                    # Translators: a row of the dice statistics. {face} is such as "Red disc".
                    _("Drift die: {face}").format(face=_(DRIFT_FACES[colour])),
                    even,
                    colour == rolled,
                )
                for colour in Colour
            ]
    return []
