"""What is said of the things that lie in a hex."""

from collections.abc import Iterator, Sequence

from app.games.belt_miner.art import Gem, hull
from app.games.belt_miner.danger_words import refinery_dangers, ship_dangers
from app.games.belt_miner.layout import picture_of
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.token_words import asteroid_ore, drift_of, nature, token_title
from app.games.belt_miner.words import capitalised, ore, owned, purpose
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.view import BeltView, RefineryView, ShipView, TokenView
from engine.i18n import N_, _, ngettext

MOST_SHIPS = 6
# Translators: "it" is a ship or a refinery, so do without a pronoun that has a gender.
SHELTERED = N_("It is safe until its owner's first turn.")


def contents(
    draft: MoveDraft, cell: int, players: Sequence[Player], *, brief: bool
) -> Iterator[Line]:
    """What a thing is for is told only when it is alone in its hex."""
    view = draft.view
    refineries = [item for item in view.refineries if item.cell == cell]
    ships = [ship for ship in view.ships if ship.cell == cell]
    cards = [each.value for each in view.loose_ore if each.cell == cell]
    tokens = [token for token in view.tokens if token.cell == cell]
    alone = not brief and len(refineries) + len(ships) + len(cards) + len(tokens) == 1
    for refinery in refineries:
        picture = hull(Kind.REFINERY, players[refinery.piece.owner].colour)
        title = capitalised(owned(refinery.piece, players), players)
        yield Line(title, Tone.HEADING, picture=picture)
        yield from refinery_state(view, refinery)
        if alone:
            yield Line(purpose(Kind.REFINERY, view.components), Tone.QUIET)
        yield from refinery_dangers(draft, refinery, players)
    for ship in ships[:MOST_SHIPS]:
        picture = hull(ship.piece.kind, players[ship.piece.owner].colour, disabled=ship.disabled)
        yield Line(capitalised(owned(ship.piece, players), players), Tone.HEADING, picture=picture)
        yield from ship_state(draft, ship)
        if alone and not (ship.disabled or ship.moved):
            yield Line(purpose(ship.piece.kind, view.components), Tone.QUIET)
    if (more := len(ships) - MOST_SHIPS) > 0:
        text = ngettext("{count} more ship is here.", "{count} more ships are here.", more)
        yield Line(text.format(count=more), Tone.QUIET)
    own = [ship.piece for ship in ships if draft.is_turn_of(ship.piece.owner)]
    if own and not brief:
        yield from ship_dangers(draft, own, cell, players)
    for value in sorted(cards, reverse=True):
        yield Line(loose_ore(value), Tone.HEADING, picture=Gem(value))
    if cards and not brief and not ships:
        yield Line(_("Any empty hauler that stops here loads the best card."), Tone.QUIET)
    for terrain in dict.fromkeys(token.terrain for token in tokens):
        alike = [token for token in tokens if token.terrain == terrain]
        yield from _tokens(view, alike, players, brief=brief, has_ships=bool(ships))


def loose_ore(value: int) -> str:
    # Translators: a heading for an ore card of this worth that lies in space.
    return ngettext("{count} loose ore", "{count} loose ore", value).format(count=value)


def refinery_state(view: BeltView, refinery: RefineryView) -> Iterator[Line]:
    # Translators: of a refinery, such as "Its health is 4 of 6."
    text = _("Its health is {points} of {full}.")
    yield Line(text.format(points=refinery.health, full=view.full_health))
    if refinery.piece.owner in view.sheltered:
        yield Line(_(SHELTERED), Tone.QUIET)


def ship_state(draft: MoveDraft, ship: ShipView) -> Iterator[Line]:
    view = draft.view
    if ship.cargo:
        # Translators: here and in the next few, "it" is a ship. {ore} is such as "3 ore".
        yield Line(_("It carries {ore}.").format(ore=ore(ship.cargo)))
    if ship.disabled:
        price = view.components.repair_price
        text = _("It is disabled until its owner repairs it for {ore}.")
        text = text if price else _("It is disabled until its owner repairs it.")
        yield Line(text.format(ore=ore(price)), Tone.WARNING)
    elif ship.piece.owner in view.sheltered:
        yield Line(_(SHELTERED), Tone.QUIET)
    elif ship.moved:
        yield Line(_("It has moved this turn."), Tone.QUIET)
    elif ship.piece == draft.selection.ship:
        yield Line(_("You have selected this ship."), Tone.QUIET)
    elif ship.piece in draft.ready_ships():
        yield Line(_("It is ready to move."), Tone.QUIET)
    if ship.piece in draft.destinations and draft.shows_routes:
        yield Line(_("It is bound for {hex}.").format(hex=hex_name(draft.destinations[ship.piece])))


def _tokens(
    view: BeltView,
    alike: Sequence[TokenView],
    players: Sequence[Player],
    *,
    brief: bool,
    has_ships: bool,
) -> Iterator[Line]:
    """Only debris fields come several to a hex."""
    token, count = alike[0], len(alike)
    several = ngettext("{count} debris field", "{count} debris fields", count).format(count=count)
    title = several if count > 1 else token_title(token)
    yield Line(title, Tone.HEADING, picture=picture_of(token, view))
    yield from asteroid_ore(view, token, players)
    if not brief:
        yield from (line for each in alike[:MOST_SHIPS] for line in drift_of(each))
    if not (brief or has_ships):
        yield from nature(view, token)
