"""The names of Asteroid Mining's things, as players read them."""

from collections.abc import Sequence

from app.play.words import listed
from engine.games.asteroid_mining.components import Components, carries
from engine.games.asteroid_mining.tiles import Ore
from engine.i18n import N_, _, ngettext

ORE_NAMES = (N_("Water"), N_("Diamonds"), N_("Iron"), N_("Energite"))


def ore_name(ore: int) -> str:
    return _(ORE_NAMES[ore])


def ore_count(ore: int, count: int) -> str:
    if ore == Ore.DIAMONDS:
        return ngettext("{count} Diamond", "{count} Diamonds", count).format(count=count)
    return _("{count} {ore}").format(count=count, ore=ore_name(ore))


def ship_name(components: Components, card: int) -> str:
    return components.ship_names[card]


def place_name(components: Components, place: int) -> str:
    return _("the base") if place == components.base else components.sites[place].name


def dollars(amount: float) -> str:
    return _("${amount}").format(amount=round(amount))


def fuel_price(fuel: int) -> str:
    return _("{fuel} fuel").format(fuel=fuel) if fuel else _("free")


def marker_rule(fee: int) -> str:
    if fee:
        text = _("A pile's first tile of each ore is only a marker, worth {money}.")
        return text.format(money=dollars(fee))
    return _("A pile's first tile of each ore is only a marker, not cargo.")


def tiles(count: int) -> str:
    return ngettext("{count} tile", "{count} tiles", count).format(count=count)


def ships(count: int) -> str:
    return ngettext("{count} ship", "{count} ships", count).format(count=count)


def holds(components: Components, card: int) -> list[Ore]:
    return [ore for ore in Ore if carries(components, card, ore)]


def hold_names(components: Components, card: int) -> str:
    return listed(map(ore_name, holds(components, card)))


def cargo_names(cargo: Sequence[int]) -> str:
    """Such as "1 Water and 2 Iron"; empty if there is nothing."""
    parts = [ore_count(ore, n) for ore, n in enumerate(cargo) if n]
    return listed(parts) if parts else ""
