"""What a player holds, and what a site gives, in words."""

from app.games.mining_game.click_targets import Thing
from app.games.mining_game.event_words import card_title
from app.games.mining_game.words import name_of, names_of, steps, with_figure
from app.play.words import listed
from engine.games.mining_game.components import Components
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import _, decimal


def holdings(view: MiningGameView, me: PlayerView) -> dict[Thing, str]:
    """A sentence for each thing beside the map, also for a card that the player lacks."""
    components = view.components

    def from_places(places: tuple[int, ...], some: str, none: str) -> str:
        return some.format(places=names_of(components, places)) if places else none

    # Translators: {places} is a list of names, such as "Aalto and Oulu".
    degrees = from_places(me.degrees, _("Degrees: {places}."), _("No degree."))
    # Translators: {places} is a list of the companies that sold it.
    equipment = from_places(me.equipment, _("Equipment: {places}."), _("No equipment."))
    # Translators: {places} is a list of the sites that a player owns.
    sites = from_places(me.sites, _("Sites: {places}."), _("No sites."))
    return {
        Thing.SCORES: _("Money: {money}.").format(money=decimal(me.money)),
        Thing.PERMIT: _("The permit is in order.") if me.permit else _("The permit is lost."),
        Thing.DEGREES: degrees,
        Thing.EQUIPMENT: equipment,
        Thing.SITES: sites,
        Thing.PRODUCT: _product(components, me),
        Thing.CONTRACTOR: (
            _("The contractor can be hired.") if me.contractor else _("The contractor is used up.")
        ),
        Thing.REROLLS: _("Reroll cards: {count}.").format(count=me.rerolls),
        Thing.MEMBERSHIPS: _memberships(components, me),
    }


def _product(components: Components, me: PlayerView) -> str:
    if me.product is None:
        return _("No Product.")
    # Translators: {site} and {buyer} are names such as Kemi and Tornio, which stay uninflected.
    return _("Product in hand: {site}. Price: {money}. Buyer: {buyer}.").format(
        site=name_of(components, me.product.site),
        money=decimal(me.product.income),
        buyer=name_of(components, me.product.buyer),
    )


def _memberships(components: Components, me: PlayerView) -> str:
    if not me.memberships:
        return _("No memberships.")
    titles = listed(card_title(components, card) for card in me.memberships)
    # Translators: {cards} is a list such as "Engineers' Guild and Geologists' Club".
    return _("Memberships: {cards}.").format(cards=titles)


def product_terms(components: Components, site: int, income: int, away: int | None = None) -> str:
    """What a site's Product pays, and where. `away` is the steps from the site to there."""
    buyer = name_of(components, components.buyer[site])
    # Translators: {money} is a sum with no unit. {buyer} is such as "Tornio" or "Tornio (1 step)".
    return _("The Product pays {money}. Buyer: {buyer}.").format(
        money=decimal(income), buyer=buyer if away is None else with_figure(buyer, steps(away))
    )


def site_terms(view: MiningGameView, site: int, income: int) -> str:
    away = view.steps_between(site, view.components.buyer[site])
    return product_terms(view.components, site, income, away)
