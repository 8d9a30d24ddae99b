"""Asteroid Mining's things and amounts, as players read them."""

from collections.abc import Sequence

from app.play.words import listed
from engine.games.asteroid_mining.components import Components, carries
from engine.games.asteroid_mining.names import ORE_NAMES, asteroid_name
from engine.games.asteroid_mining.tiles import Ore, tile_of
from engine.i18n import NC_, _, decimal, ngettext, npgettext, pgettext

INITIALS = "WDIE"  # the ids of backs that are named after their likeliest ore
_LETTERS = (
    # Translators: one capital letter, the ore's initial if possible. All four must differ.
    NC_("letter on a tile that is probably Water", "W"),
    NC_("letter on a tile that is probably Diamonds", "D"),
    NC_("letter on a tile that is probably Iron", "I"),
    # Translators: it must differ from the letters of Water, Diamonds and Iron.
    NC_("letter on a tile that is probably Energite", "E"),
)


def ore_name(ore: int) -> str:
    return _(ORE_NAMES[ore])


def ore_count(ore: int, count: int) -> str:
    texts = (
        npgettext("tiles of an ore", "{count} Water", "{count} Water", count),
        npgettext("tiles of an ore", "{count} Diamond", "{count} Diamonds", count),
        npgettext("tiles of an ore", "{count} Iron", "{count} Iron", count),
        npgettext("tiles of an ore", "{count} Energite", "{count} Energite", count),
    )
    return texts[ore].format(count=count)


def telling_ore(components: Components, back: int) -> Ore | None:
    """The ore that most tiles with this back hide, if there is one."""
    counts = [components.supply[tile_of(back, ore)] for ore in Ore]
    return Ore(counts.index(max(counts))) if 2 * max(counts) > sum(counts) else None


def back_letter(components: Components, back: int) -> str:
    """Initials are translated only if every back is one, since they might clash with the others."""
    names = components.ids.backs.names
    ores = [telling_ore(components, each) for each in range(len(names))]
    if all(ore is not None and INITIALS[ore] == it for ore, it in zip(ores, names, strict=True)):
        return _(_LETTERS[INITIALS.index(names[back])])
    return names[back]


def place_name(components: Components, place: int) -> str:
    """A sentence that may be about the base has a wording of its own for that."""
    if place == components.base:
        # Translators: the space station where ships are hired and ore is sold. At most 9 letters.
        return pgettext("Asteroid Mining place", "Base")
    return asteroid_name(components.ids.asteroids[place], components.sites[place].name)


def dollars(amount: float) -> str:
    return _("${amount}").format(amount=decimal(amount))


def price_list(prices: Sequence[str]) -> str:
    """Such as "Water $20, Diamonds $10", from the prices by ore."""
    return ", ".join(f"{ore_name(ore)} {prices[ore]}" for ore in Ore)


def marker_rule(fee: int) -> str:
    if fee:
        text = _("A pile's first tile of each ore is only a marker, worth {money}.")
        return text.format(money=dollars(fee))
    return _("A pile's first tile of each ore is only a marker, not cargo.")


def tiles(count: int) -> str:
    # Translators: the tiles of ore that lie in a pile on an asteroid.
    return npgettext("Asteroid Mining", "{count} tile", "{count} tiles", count).format(count=count)


def ships(count: int) -> str:
    return ngettext("{count} ship", "{count} ships", count).format(count=count)


def holds(components: Components, card: int) -> list[Ore]:
    return [ore for ore in Ore if carries(components, card, ore)]


def hold_names(components: Components, card: int) -> str:
    return listed(map(ore_name, holds(components, card)))


def can_carry(components: Components, card: int) -> str:
    # Translators: {ores} is such as "Water and Iron".
    return _("The ship can carry {ores}.").format(ores=hold_names(components, card))


def cargo_names(cargo: Sequence[int]) -> str:
    """Such as "1 Water and 2 Iron"; empty if there is nothing."""
    parts = [ore_count(ore, n) for ore, n in enumerate(cargo) if n]
    return listed(parts) if parts else ""
