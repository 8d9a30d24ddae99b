"""What a move would bring, and what it would risk."""

from collections.abc import Iterator, Sequence

from app.games.belt_miner.danger_words import ship_dangers
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import cost, emergency, health, ore
from app.play.seating import Player
from app.play.words import percent
from app.table.interface import Line, Tone
from engine.games.belt_miner.choices import BeltChoice, Odds
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, ngettext


def details(draft: MoveDraft, choice: BeltChoice, players: Sequence[Player]) -> Iterator[Line]:
    """All but what the move's deed and the contents of its hex tell already."""
    view = draft.view
    match choice.verb:
        case Verb.PLACE:
            yield _placement(choice)
        case Verb.MOVE if choice.scans:
            # Translators: "it" is a scout.
            text = ngettext(
                "It scans {count} asteroid.", "It scans {count} asteroids.", choice.scans
            )
            yield Line(text.format(count=choice.scans), Tone.GOOD)
        case Verb.MOVE if choice.banks:
            pile = ore(view.ore[view.turn] + choice.banks)
            # Translators: {ore} is such as "5 ore".
            yield Line(_("Your pile will then be {ore}.").format(ore=pile), Tone.GOOD)
        case Verb.ATTACK:
            yield from _attack(draft, choice, players)
        case Verb.DEFEND:
            # Translators: {chance} is such as "83%", and "it" is the ship that defends.
            text = _("{chance} chance that it beats off the attack.")
            yield Line(text.format(chance=percent(1 - choice.odds[0].chance)))
        case Verb.BUILD:
            yield Line(cost(view.prices[choice.piece.kind].cost))
        case Verb.REPAIR:
            yield Line(cost(view.components.repair_price))
    if choice.emergency_ore:
        yield Line(emergency(choice.emergency_ore), Tone.WARNING)
    if choice.verb != Verb.ATTACK and draft.danger_of(choice):
        yield from ship_dangers(draft, [choice.piece], choice.cell, players)


def _placement(choice: BeltChoice) -> Line:
    count, cell = choice.tokens_beside, hex_name(choice.cell)
    if not count:
        return Line(_("No hidden token is beside {hex}.").format(hex=cell), Tone.GOOD)
    text = ngettext(
        "{count} hidden token is beside {hex}. It may drift in, or be a hazard.",
        "{count} hidden tokens are beside {hex}. They may drift in, or be hazards.",
        count,
    )
    return Line(text.format(count=count, hex=cell), Tone.WARNING)


def _attack(draft: MoveDraft, choice: BeltChoice, players: Sequence[Player]) -> Iterator[Line]:
    yield from _prospects(draft.view, choice)
    danger = draft.danger(choice.piece, choice.cell)
    loss = choice.may_advance and draft.danger(choice.piece, choice.target).loss
    if danger.loss or danger.raid.raiders or not loss:  # or it would be called safe
        yield from ship_dangers(draft, [choice.piece], choice.cell, players)
    if loss:
        text = _("If your scout wins, it advances to {hex}, where its risk is {risk}.")
        yield Line(text.format(hex=hex_name(choice.target), risk=percent(loss)), Tone.WARNING)


def _prospects(view: BeltView, choice: BeltChoice) -> Iterator[Line]:
    for odds in {odds.defender.kind: odds for odds in choice.odds}.values():
        yield Line(f"{_odds_text(odds, view.components)} {bonus(-odds.edge)}")
    if len(choice.odds) > 1:
        yield Line(_("The defender chooses which ship fights."), Tone.QUIET)
    if view.salvage and choice.odds[0].defender.kind != Kind.REFINERY:
        # Translators: winning the fight, not the game. {ore} is such as "1 ore".
        yield Line(_("A win also earns you {ore}.").format(ore=ore(view.salvage)), Tone.GOOD)
    yield Line(_("A failed attack costs nothing."), Tone.QUIET)


def _odds_text(odds: Odds, components: Components) -> str:
    text = {
        # Translators: such as "17% chance that the refinery loses 1 health."
        Kind.REFINERY: _("{chance} chance that the refinery loses {health}."),
        Kind.DRILLER: _("{chance} chance to disable a driller."),
        Kind.HAULER: _("{chance} chance to disable a hauler."),
        Kind.SCOUT: _("{chance} chance to destroy a scout."),
    }[odds.defender.kind]
    return text.format(chance=percent(odds.chance), health=health(components.attack_damage))


def bonus(strength: int) -> str:
    """In a fight against a piece of this strength."""
    if strength == 0:
        return _("Neither side adds anything to its die.")
    if strength > 0:
        return _("The defender adds {bonus} to its die.").format(bonus=strength)
    return _("The attacker adds {bonus} to its die.").format(bonus=-strength)
