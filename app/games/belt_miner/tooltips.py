"""The tooltip: what is in a hex, and what a click there would do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.games.belt_miner.art import Gem, hull, token_art
from app.games.belt_miner.danger_words import refinery_dangers, ship_dangers
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.prompts import deed
from app.games.belt_miner.words import (
    DRIFT_SYMBOLS,
    TERRAINS,
    owned,
    piece_name,
    purpose,
    rolls_from,
)
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.belt_miner.choices import BeltChoice, Odds
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.route_planning import Route
from engine.games.belt_miner.view import BeltView, RefineryView, ShipView, TokenView
from engine.i18n import N_, _, ngettext

MOST_SHIPS = 6
SHELTERED = N_("Safe until its owner's first turn.")
ASTEROID_NATURE = N_(
    "Only a driller can enter. Its drift destroys ships, and deals a refinery {asteroid}."
)
NATURES = {
    Terrain.DEBRIS: N_(
        "Deadly to scouts, which cannot enter it. Drifting into a refinery, it deals {debris}."
    ),
    Terrain.PLANET: N_("Nothing can enter. Drifting tokens bounce off it."),
    Terrain.BLACK_HOLE: N_("A ship that ends its owner's turn beside it is lost on a {hole}."),
    Terrain.WHITE_DWARF: N_(
        "If a turn ends with a ship beside it, "
        "it explodes on a {dwarf} and destroys all its neighbours."
    ),
}


def describe(draft: MoveDraft, cell: int, players: Sequence[Player]) -> list[Line]:
    """With a choice on offer, the things in the hex get fewer words."""
    intent = list(_intent(draft, cell, players))
    things = list(_things(draft, cell, players, brief=bool(intent)))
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
    bonus = _("your die +{points}") if odds.edge > 0 else _("its die +{points}")
    return text.format(
        chance=percent(odds.chance),
        damage=components.attack_damage,
        bonus=bonus.format(points=abs(odds.edge)) if odds.edge else _("no bonus"),
    )


def _things(
    draft: MoveDraft, cell: int, players: Sequence[Player], *, brief: bool
) -> Iterator[Line]:
    """What a thing is for is told only when it is alone in its hex."""
    view = draft.view
    refineries = [item for item in view.refineries if item.cell == cell]
    ships = [ship for ship in view.ships if ship.cell == cell]
    ores = [ore.value for ore in view.loose_ore if ore.cell == cell]
    tokens = [token for token in view.tokens if token.cell == cell]
    alone = not brief and len(refineries) + len(ships) + len(ores) + len(tokens) == 1
    for refinery in refineries:
        yield from _refinery(view, refinery, players, alone=alone)
        yield from refinery_dangers(draft, refinery, players)
    for ship in ships[:MOST_SHIPS]:
        yield from _ship(view, ship, players, alone=alone)
        if ship.piece in draft.destinations and draft.shows_routes:
            yield Line(_("Bound for {hex}.").format(hex=hex_name(draft.destinations[ship.piece])))
    if len(ships) > MOST_SHIPS:
        yield Line(_("{count} ships in all.").format(count=len(ships)), Tone.QUIET)
    own = [ship.piece for ship in ships if draft.is_turn_of(ship.piece.owner)]
    if own and not brief:
        yield from ship_dangers(draft, own, cell, players)
    if ores:
        title = _("{value} loose ore").format(value=" + ".join(map(str, ores)))
        yield Line(title, Tone.HEADING, picture=Gem(max(ores)))
        if not brief and not ships:
            yield Line(_("Any empty hauler that stops here loads a card."), Tone.QUIET)
    for terrain in dict.fromkeys(token.terrain for token in tokens):
        alike = [token for token in tokens if token.terrain == terrain]
        yield from _tokens(view, alike, players, brief=brief or bool(ships))


def _refinery(
    view: BeltView, refinery: RefineryView, players: Sequence[Player], *, alone: bool
) -> Iterator[Line]:
    picture = hull(Kind.REFINERY, players[refinery.piece.owner].colour)
    yield Line(owned(refinery.piece, players), Tone.HEADING, picture=picture)
    health = {"health": refinery.health, "full": view.full_health}
    yield Line(_("Health {health} of {full}.").format(**health))
    if refinery.piece.owner in view.sheltered:
        yield Line(_(SHELTERED), Tone.QUIET)
    if alone:
        yield Line(purpose(Kind.REFINERY, view.components), Tone.QUIET)


def _ship(
    view: BeltView, ship: ShipView, players: Sequence[Player], *, alone: bool
) -> Iterator[Line]:
    picture = hull(ship.piece.kind, players[ship.piece.owner].colour, disabled=ship.disabled)
    yield Line(owned(ship.piece, players), Tone.HEADING, picture=picture)
    if ship.cargo:
        yield Line(_("Carries {value} ore.").format(value=ship.cargo))
    if ship.disabled:
        price = view.components.repair_price
        text = _("Disabled until its owner repairs it for {price} ore.")
        text = text if price else _("Disabled until its owner repairs it.")
        yield Line(text.format(price=price), Tone.WARNING)
    elif ship.piece.owner in view.sheltered:
        yield Line(_(SHELTERED), Tone.QUIET)
    elif ship.moved:
        yield Line(_("Has moved this turn."), Tone.QUIET)
    elif alone:
        yield Line(purpose(ship.piece.kind, view.components), Tone.QUIET)


def _tokens(
    view: BeltView, alike: Sequence[TokenView], players: Sequence[Player], *, brief: bool
) -> Iterator[Line]:
    """Only debris fields come several to a hex."""
    token = alike[0]
    title = _("Hidden token") if token.terrain is None else _(TERRAINS[token.terrain])
    if len(alike) > 1:
        title = _("{count} debris fields").format(count=len(alike))
    yield Line(title, Tone.HEADING, picture=token_art(token.terrain))
    if token.terrain is None:
        yield Line(_("It is turned face up once everyone has placed their pieces."), Tone.QUIET)
    elif token.terrain not in NATURES:
        yield from _asteroid(view, token, players)
    if not brief and token.terrain is not None:
        yield Line(_nature(token.terrain, view.components), Tone.QUIET)
        if token.terrain == Terrain.DEBRIS and view.renewal:
            text = _("It may clump into an asteroid when fewer than {count} are left.")
            yield Line(text.format(count=view.renewal), Tone.QUIET)
        for each in alike[:MOST_SHIPS] if token.landings else ():
            ways = zip(DRIFT_SYMBOLS, map(hex_name, each.landings), strict=True)
            yield Line(_("Drifts to {hexes}").format(hexes="  ".join(map(" ".join, ways))))


def _nature(terrain: Terrain, components: Components) -> str:
    return _(NATURES.get(terrain, ASTEROID_NATURE)).format(
        asteroid=components.asteroid_damage,
        debris=components.debris_damage,
        hole=rolls_from(components.black_hole_roll),
        dwarf=rolls_from(components.white_dwarf_roll),
    )


def _asteroid(view: BeltView, token: TokenView, players: Sequence[Player]) -> Iterator[Line]:
    if token.card:
        yield Line(_("Holds {value} ore.").format(value=token.card), Tone.GOOD)
    else:
        yield Line(_("Unknown ore, {mean:.1f} on average.").format(mean=view.mean_unseen))
    if token.seen_by:
        names = listed(players[seat].name for seat in token.seen_by)
        yield Line(_("Scanned by {names}.").format(names=names))
