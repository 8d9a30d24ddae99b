"""The hover card: what is in a hex, and what a click there would do."""

from collections.abc import Iterator, Sequence

from app.belt_miner.advice import deed
from app.belt_miner.plan import Plan
from app.belt_miner.words import DRIFT_SYMBOLS, PURPOSES, TERRAINS, owned, percent
from app.gui.table import Line, Tone
from app.play.seating import Player, listed
from engine.belt_miner.board import QUADRANT, hex_name
from engine.belt_miner.choices import BeltChoice, Odds
from engine.belt_miner.forecast import Danger
from engine.belt_miner.model import Kind, Terrain
from engine.belt_miner.moves import Verb
from engine.belt_miner.view import BeltView, ShipView, TokenView
from engine.i18n import N_, _, ngettext

MOST_SHIPS = 6
NATURES = {
    Terrain.DEBRIS: N_("Deadly to scouts, which cannot enter it. Other ships are safe."),
    Terrain.PLANET: N_("Nothing can enter. Drifting tokens bounce off it."),
    Terrain.BLACK_HOLE: N_("A ship that ends its owner's turn beside it is lost on a 5 or 6."),
    Terrain.WHITE_DWARF: N_(
        "If a turn ends with a ship beside it, it explodes on a 6 and destroys all its neighbours."
    ),
}


def describe(plan: Plan, cell: int, players: Sequence[Player]) -> list[Line]:
    """With a choice on offer, the things in the hex get fewer words."""
    intent = list(_intent(plan, cell, players))
    things = list(_things(plan, cell, players, brief=bool(intent)))
    if intent or things:
        return [*intent, *things]
    lines = [Line(_("Empty space, {hex}").format(hex=hex_name(cell)), Tone.HEADING)]
    for player, quadrant in zip(players, plan.view.quadrants, strict=True):
        if QUADRANT[cell] == quadrant:
            lines.append(Line(_("In {name}'s quadrant.").format(name=player.name), Tone.QUIET))
    return lines


def _intent(plan: Plan, cell: int, players: Sequence[Player]) -> Iterator[Line]:
    for choice in plan.offers_at(cell):
        yield Line(deed(choice, players), Tone.HEADING)
        if choice.verb == Verb.ATTACK:
            yield from _attack(plan, choice, players)
        elif danger := plan.danger_of(choice):
            yield from _danger(danger, players)
        if choice.verb == Verb.PLACE:
            yield _placement(choice)
        if choice.emergency_ore:
            text = _("Takes {ore} from your refinery's health.").format(ore=choice.emergency_ore)
            yield Line(text, Tone.WARNING)
        if plan.click_selects(cell):
            yield Line(_("Shift-click to move here. A click selects the ship here."), Tone.QUIET)


def _placement(choice: BeltChoice) -> Line:
    if not choice.tokens_beside:
        return Line(_("No hidden token is beside it, so the first drift cannot strike."), Tone.GOOD)
    text = ngettext(
        "{count} hidden token is beside it. It may drift in, or be a hazard.",
        "{count} hidden tokens are beside it. They may drift in, or be hazards.",
        choice.tokens_beside,
    )
    return Line(text.format(count=choice.tokens_beside), Tone.WARNING)


def _attack(plan: Plan, choice: BeltChoice, players: Sequence[Player]) -> Iterator[Line]:
    for odds in {odds.defender.kind: odds for odds in choice.odds}.values():
        yield Line(_odds_text(odds), Tone.PLAIN)
    if len(choice.odds) > 1:
        yield Line(_("The defender chooses which ship fights."), Tone.QUIET)
    yield Line(_("A failed attack costs nothing."), Tone.QUIET)
    yield from _danger(plan.danger(choice.piece, choice.cell), players)
    if choice.may_advance and (loss := plan.danger(choice.piece, choice.target).loss):
        text = _("If it wins, it advances into a {risk} risk.").format(risk=percent(loss))
        yield Line(text, Tone.WARNING)


def _odds_text(odds: Odds) -> str:
    if odds.defender.kind == Kind.REFINERY:
        text = _("{chance} to deal 1 damage (its die +{bonus})")
    elif odds.defender.kind == Kind.DRILLER:
        text = _("{chance} to disable a driller (its die +{bonus})")
    elif odds.defender.kind == Kind.HAULER:
        text = _("{chance} to disable a hauler (your die +{bonus})")
    else:
        text = _("{chance} to destroy a scout (your die +{bonus})")
    return text.format(chance=percent(odds.chance), bonus=abs(odds.edge))


def _danger(danger: Danger, players: Sequence[Player]) -> Iterator[Line]:
    risks = (
        (danger.black_hole, _("{risk} to be lost to the black hole.")),
        (danger.white_dwarf, _("{risk} to be lost to the white dwarf.")),
        (danger.drift, _("{risk} to be lost to the next drift.")),
    )
    for chance, text in risks:
        if chance:
            yield Line(text.format(risk=percent(chance)), Tone.WARNING)
    if not danger.loss:
        yield Line(_("Safe from the next drift and from hazards."), Tone.GOOD)
    if danger.raiders:
        names = listed(dict.fromkeys(players[scout.owner].name for scout in danger.raiders))
        yield Line(_("Within reach of a scout of {names}.").format(names=names), Tone.DANGER)


def _things(plan: Plan, cell: int, players: Sequence[Player], *, brief: bool) -> Iterator[Line]:
    view = plan.view
    for refinery in view.refineries:
        if refinery.cell == cell:
            yield Line(f"{owned(refinery.piece, players)}, {hex_name(cell)}", Tone.HEADING)
            health = {"health": refinery.health, "full": view.full_health}
            yield Line(_("Health {health} of {full}.").format(**health))
            if not brief:
                yield Line(_(PURPOSES[Kind.REFINERY]), Tone.QUIET)
    ships = [ship for ship in view.ships if ship.cell == cell]
    for ship in ships[:MOST_SHIPS]:
        yield Line(f"{owned(ship.piece, players)}, {hex_name(cell)}", Tone.HEADING)
        yield from _ship(plan, ship, players, brief=brief or len(ships) > 2)
    if len(ships) > MOST_SHIPS:
        yield Line(_("{count} ships in all.").format(count=len(ships)), Tone.QUIET)
    for ore in view.loose_ore:
        if ore.cell == cell:
            title = _("{value} loose ore, {hex}").format(value=ore.value, hex=hex_name(cell))
            yield Line(title, Tone.HEADING)
            if not brief:
                yield Line(_("Any empty hauler that stops here loads it."), Tone.QUIET)
    for token in view.tokens:
        if token.cell == cell:
            yield from _token(view, token, players, brief=brief)


def _ship(plan: Plan, ship: ShipView, players: Sequence[Player], *, brief: bool) -> Iterator[Line]:
    if ship.cargo:
        yield Line(_("Carries {value} ore.").format(value=ship.cargo))
    if ship.disabled:
        yield Line(_("Disabled until its owner repairs it for 1 ore."), Tone.WARNING)
    elif ship.moved:
        yield Line(_("Has moved this turn."), Tone.QUIET)
    if not brief:
        yield Line(_(PURPOSES[ship.piece.kind]), Tone.QUIET)
        if plan.is_turn_of(ship.piece.owner):
            yield from _danger(plan.danger(ship.piece, ship.cell), players)


def _token(
    view: BeltView, token: TokenView, players: Sequence[Player], *, brief: bool
) -> Iterator[Line]:
    title = _("Hidden token") if token.terrain is None else _(TERRAINS[token.terrain])
    yield Line(f"{title}, {hex_name(token.cell)}", Tone.HEADING)
    if token.terrain is None:
        yield Line(_("It is turned face up once everyone has placed their pieces."), Tone.QUIET)
    elif token.terrain in NATURES:
        if not brief:
            yield Line(_(NATURES[token.terrain]), Tone.QUIET)
    else:
        if token.card:
            yield Line(_("Holds {value} ore.").format(value=token.card), Tone.GOOD)
        else:
            yield Line(_("Unknown ore, {mean:.1f} on average.").format(mean=view.mean_unseen))
        if token.seen_by:
            names = listed(players[seat].name for seat in token.seen_by)
            yield Line(_("Scanned by {names}.").format(names=names))
        if not brief:
            text = _("Only a driller can enter. It destroys any ship that it drifts into.")
            yield Line(text, Tone.QUIET)
    if token.landings and not brief:
        ways = zip(DRIFT_SYMBOLS, map(hex_name, token.landings), strict=True)
        yield Line(_("Drifts to {hexes}").format(hexes="  ".join(map(" ".join, ways))))
