"""What a tooltip says of the things that lie in a hex."""

from collections.abc import Iterator, Sequence

from app.games.belt_miner.art import Gem, hull
from app.games.belt_miner.danger_words import refinery_dangers, ship_dangers
from app.games.belt_miner.layout import picture_of
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import (
    DRIFT_SYMBOLS,
    TERRAINS,
    owned,
    purpose,
    rolls_from,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.view import BeltView, RefineryView, ShipView, TokenView
from engine.i18n import N_, _, ngettext

MOST_SHIPS = 6
SHELTERED = N_("Safe until its owner's first turn.")
ASTEROID_NATURE = N_(
    "Only a driller can enter. Its drift destroys ships, and does {asteroid} damage to a refinery."
)
NATURES = {
    Terrain.DEBRIS: N_(
        "Scouts cannot enter. Its drift destroys scouts, and does {debris} damage to a refinery."
    ),
    Terrain.PLANET: N_("Nothing can enter. Drifting tokens bounce off it."),
    Terrain.BLACK_HOLE: N_("A ship that ends its owner's turn beside it is lost on a {hole}."),
    Terrain.WHITE_DWARF: N_(
        "If a turn ends with a ship beside it, "
        "it explodes on a {dwarf} and destroys all its neighbours."
    ),
}


def contents(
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
    yield Line(title, Tone.HEADING, picture=picture_of(token, view))
    if token.terrain is None:
        yield Line(_("It is turned face up once everyone has placed their pieces."), Tone.QUIET)
    elif token.terrain not in NATURES:
        yield from _asteroid(view, token, players)
    if not brief and token.terrain is not None:
        yield Line(_nature(token.terrain, view.components), Tone.QUIET)
        if token.terrain == Terrain.DEBRIS and view.renewal:
            text = ngettext(
                "It may clump into an asteroid while the belt has fewer than {count} asteroid.",
                "It may clump into an asteroid while the belt has fewer than {count} asteroids.",
                view.renewal,
            )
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
