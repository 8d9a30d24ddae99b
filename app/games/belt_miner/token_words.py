"""What is said of a token: its name, its ore, where it may drift and what it does."""

from collections.abc import Iterator, Sequence

from app.games.belt_miner.words import TERRAINS, health, ore, rolls_from
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from engine.games.belt_miner.hexes import STEP, hex_name
from engine.games.belt_miner.kinds import ASTEROIDS, Terrain
from engine.games.belt_miner.view import BeltView, TokenView
from engine.i18n import N_, NC_, _, decimal, ngettext, pgettext

WAYS = (
    # Translators: this and the next six are {red}, {green} and {blue} in "It drifts {red} on red…".
    NC_("way of a drift", "north to {hex}"),
    NC_("way of a drift", "north-east to {hex}"),
    NC_("way of a drift", "south-east to {hex}"),
    NC_("way of a drift", "south to {hex}"),
    NC_("way of a drift", "south-west to {hex}"),
    NC_("way of a drift", "north-west to {hex}"),
)
# Translators: {damage} is such as "3 health".
ASTEROID_NATURE = N_(
    "Only a driller can enter an asteroid. When it drifts, it destroys any ship that it hits, and "
    "a refinery loses {damage}."
)
NATURES = {
    None: N_("It is turned face up once everyone has placed their pieces."),
    Terrain.DEBRIS: N_(
        "Scouts cannot enter debris. When it drifts, it destroys any scout that it hits, and a "
        "refinery loses {damage}."
    ),
    Terrain.PLANET: N_("Nothing can enter a planet. Drifting tokens bounce off it."),
    # Translators: {rolls} is such as "5 or 6".
    Terrain.BLACK_HOLE: N_(
        "A ship that ends its owner's turn beside the black hole is lost on a roll of {rolls}."
    ),
    Terrain.WHITE_DWARF: N_(
        "If a turn ends with a ship beside it, the white dwarf explodes on a roll of {rolls} and "
        "destroys all that is beside it."
    ),
}


def token_title(token: TokenView) -> str:
    return _("Hidden token") if token.terrain is None else _(TERRAINS[token.terrain])


def asteroid_ore(view: BeltView, token: TokenView, players: Sequence[Player]) -> Iterator[Line]:
    """Nothing for any other token."""
    if token.terrain not in ASTEROIDS:
        return
    if token.card:
        # Translators: under an asteroid's name. {ore} is such as "3 ore".
        yield Line(_("Holds {ore}.").format(ore=ore(token.card)), Tone.GOOD)
    else:
        # Translators: what an asteroid that is not scanned may hold. {mean} is such as 1.9.
        text = _("Unknown ore, {mean} on average.")
        yield Line(text.format(mean=decimal(view.mean_unseen, 1)))
    if token.seen_by:
        names = listed(players[seat].name for seat in token.seen_by)
        # Translators: "it" is an asteroid.
        text = ngettext("{names} has scanned it.", "{names} have scanned it.", len(token.seen_by))
        yield Line(text.format(names=names))


def drift_of(token: TokenView) -> Iterator[Line]:
    """Nothing for a token that does not drift."""
    if token.landings:
        red, green, blue = (_way(token.cell, landing) for landing in token.landings)
        # Translators: "it" is a token, and the colours are rolls of the drift die. Each field is
        # such as "north-east to J8".
        text = _("It drifts {red} on red, {green} on green, and {blue} on blue.")
        yield Line(text.format(red=red, green=green, blue=blue))


def _way(cell: int, landing: int) -> str:
    if landing == cell:
        return pgettext("way of a drift", "nowhere")
    return _(WAYS[STEP.index(landing - cell)]).format(hex=hex_name(landing))


def nature(view: BeltView, token: TokenView) -> Iterator[Line]:
    components, is_debris = view.components, token.terrain == Terrain.DEBRIS
    is_hole = token.terrain == Terrain.BLACK_HOLE
    text = _(NATURES.get(token.terrain, ASTEROID_NATURE)).format(
        damage=health(components.debris_damage if is_debris else components.asteroid_damage),
        rolls=rolls_from(components.black_hole_roll if is_hole else components.white_dwarf_roll),
    )
    yield Line(text, Tone.QUIET)
    if is_debris and view.renewal:
        text = ngettext(
            "Debris may clump into an asteroid while the belt has fewer than {count} asteroid.",
            "Debris may clump into an asteroid while the belt has fewer than {count} asteroids.",
            view.renewal,
        )
        yield Line(text.format(count=view.renewal), Tone.QUIET)
