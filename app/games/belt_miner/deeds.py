"""What each legal move does, in a line that tells it from every other."""

from collections.abc import Sequence

from app.games.belt_miner.words import A_KIND, health, ore, owned, piece_name
from app.play.seating import Player
from app.play.words import capital, percent
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.moves import Verb
from engine.i18n import _


def deed(choice: BeltChoice, players: Sequence[Player], *, is_guess: bool = False) -> str:
    """Such as "Move hauler 1 to F5 and bank 3 ore".

    In a position that may be a guess, the value of the card that a hauler loads is left out.
    """
    if choice.verb == Verb.END:
        return _("End your turn")
    names = {
        "kind": _(A_KIND[choice.piece.kind]),
        "piece": piece_name(choice.piece),
        "hex": hex_name(choice.cell),
    }
    match choice.verb:
        case Verb.PLACE:
            # Translators: {kind} is such as "a driller", and {hex} is a hex's name, such as K5.
            text = _("Place {kind} on {hex}")
        case Verb.ATTACK:
            names["target"] = owned(choice.odds[0].defender, players)
            names["target_hex"] = hex_name(choice.target)
            # Translators: such as "Attack Ann's hauler 1 on I10 with scout 1 from J9".
            text = _("Attack {target} on {target_hex} with {piece} from {hex}")
        case Verb.DEFEND:
            # Translators: such as "Defend I10 with driller 1".
            text = _("Defend {hex} with {piece}")
        case Verb.BUILD if choice.emergency_ore:
            names["health"] = health(choice.emergency_ore)
            # Translators: such as "Build a driller on K2, paying 2 health".
            text = _("Build {kind} on {hex}, paying {health}")
        case Verb.BUILD:
            text = _("Build {kind} on {hex}")
        case Verb.REPAIR:
            text = _("Repair {piece} on {hex}")
        case _ if is_guess and choice.loads:
            text = _guessed_haul_text(choice)
        case _:
            text = _move_text(choice)
    return text.format(ore=ore(choice.banks or choice.loads), **names)


def defence_label(choice: BeltChoice) -> str:
    # Translators: a narrow button, such as "Driller 1: 83% to hold" (to beat off the attack).
    text = _("{piece}: {chance} to hold")
    chance = percent(1 - choice.odds[0].chance)
    return capital(text.format(piece=piece_name(choice.piece), chance=chance))


def _guessed_haul_text(choice: BeltChoice) -> str:
    if len(choice.route) == 1:
        if choice.banks:
            return _("Keep {piece} on {hex} and bank the ore")
        return _("Keep {piece} on {hex} and load the ore")
    if choice.banks:
        return _("Move {piece} to {hex} and bank the ore")
    return _("Move {piece} to {hex} and load the ore")


def _move_text(choice: BeltChoice) -> str:
    stays = len(choice.route) == 1
    if choice.banks and stays:
        # Translators: the ship stays where it is, such as "Keep hauler 1 on K2 and bank 3 ore".
        return _("Keep {piece} on {hex} and bank {ore}")
    if choice.banks:
        return _("Move {piece} to {hex} and bank {ore}")
    if choice.loads and stays:
        return _("Keep {piece} on {hex} and load {ore}")
    if choice.loads:
        return _("Move {piece} to {hex} and load {ore}")
    if choice.scans:
        return _("Keep {piece} on {hex} and scan") if stays else _("Move {piece} to {hex} and scan")
    return _("Move {piece} to {hex} and drill") if choice.drills else _("Move {piece} to {hex}")
