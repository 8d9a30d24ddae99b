"""The tooltip: what is in a hex, and what a click there would do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.games.belt_miner.danger_words import ship_dangers
from app.games.belt_miner.hex_contents import contents
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.prompts import deed
from app.games.belt_miner.words import (
    piece_name,
)
from app.play.seating import Player
from app.play.words import percent
from app.table.interface import Line, Tone
from engine.games.belt_miner.choices import BeltChoice, Odds
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.route_planning import Route
from engine.i18n import _, ngettext


def describe(draft: MoveDraft, cell: int, players: Sequence[Player]) -> list[Line]:
    """With a choice on offer, the things in the hex get fewer words."""
    intent = list(_intent(draft, cell, players))
    things = list(contents(draft, cell, players, brief=bool(intent)))
    if things and not intent:
        things[0] = replace(things[0], text=f"{things[0].text}, {hex_name(cell)}")
    if intent or things:
        return [*intent, *things]
    lines = [Line(_("Empty space, {hex}").format(hex=hex_name(cell)), Tone.HEADING)]
    for player, quadrant in zip(players, draft.view.quadrants, strict=True):
        if draft.view.components.quadrant_of[cell] == quadrant:
            lines.append(Line(_("In {name}'s quadrant.").format(name=player.name), Tone.QUIET))
    return lines


def _intent(draft: MoveDraft, cell: int, players: Sequence[Player]) -> Iterator[Line]:
    for choice in draft.offers_at(cell):
        yield Line(deed(choice, players), Tone.HEADING)
        if choice.verb == Verb.ATTACK:
            yield from _attack(draft, choice, players)
        elif draft.danger_of(choice):
            yield from ship_dangers(draft, [choice.piece], choice.cell, players)
        if choice.verb == Verb.PLACE:
            yield _placement(choice)
        if choice.emergency_ore:
            text = _("Takes {ore} from your refinery's health.").format(ore=choice.emergency_ore)
            yield Line(text, Tone.WARNING)
        if draft.click_selects(cell):
            yield Line(_("Shift-click to move here. A click selects the ship here."), Tone.QUIET)


def describe_route(piece: Piece, destination: int, route: Route) -> list[Line]:
    """For the hex that a click would send the ship to."""
    is_beside = route.stops[-1] != destination
    title = _("Send {ship} next to {hex}") if is_beside else _("Send {ship} to {hex}")
    moves = ngettext("It takes {count} move.", "It takes {count} moves.", len(route.legs))
    return [
        Line(title.format(ship=piece_name(piece), hex=hex_name(destination)), Tone.HEADING),
        Line(moves.format(count=len(route.legs))),
    ]


def _placement(choice: BeltChoice) -> Line:
    if not choice.tokens_beside:
        return Line(_("No hidden token is beside it."), Tone.GOOD)
    text = ngettext(
        "{count} hidden token is beside it. It may drift in, or be a hazard.",
        "{count} hidden tokens are beside it. They may drift in, or be hazards.",
        choice.tokens_beside,
    )
    return Line(text.format(count=choice.tokens_beside), Tone.WARNING)


def _attack(draft: MoveDraft, choice: BeltChoice, players: Sequence[Player]) -> Iterator[Line]:
    for odds in {odds.defender.kind: odds for odds in choice.odds}.values():
        yield Line(_odds_text(odds, draft.view.components), Tone.PLAIN)
    if len(choice.odds) > 1:
        yield Line(_("The defender picks the ship."), Tone.QUIET)
    if draft.view.salvage and choice.odds[0].defender.kind != Kind.REFINERY:
        yield Line(_("A win also earns you {ore} ore.").format(ore=draft.view.salvage), Tone.GOOD)
    yield Line(_("A failed attack costs nothing."), Tone.QUIET)
    danger = draft.danger(choice.piece, choice.cell)
    loss = choice.may_advance and draft.danger(choice.piece, choice.target).loss
    if danger.loss or danger.raid.raiders or not loss:  # or it would be called safe
        yield from ship_dangers(draft, [choice.piece], choice.cell, players)
    if loss:
        text = _("If it wins, it advances into a {risk} risk.").format(risk=percent(loss))
        yield Line(text, Tone.WARNING)


def _odds_text(odds: Odds, components: Components) -> str:
    text = {
        Kind.REFINERY: _("{chance} to deal {damage} damage ({bonus})"),
        Kind.DRILLER: _("{chance} to disable a driller ({bonus})"),
        Kind.HAULER: _("{chance} to disable a hauler ({bonus})"),
        Kind.SCOUT: _("{chance} to destroy a scout ({bonus})"),
    }[odds.defender.kind]
    bonus = (
        _("you add {points} to your roll") if odds.edge > 0 else _("it adds {points} to its roll")
    )
    return text.format(
        chance=percent(odds.chance),
        damage=components.attack_damage,
        bonus=bonus.format(points=abs(odds.edge)) if odds.edge else _("no bonus"),
    )
