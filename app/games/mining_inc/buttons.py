"""What the buttons on the board say."""

from app.games.mining_inc.click_targets import Area, split
from app.games.mining_inc.words import dollars, energy_count
from engine.games.mining_inc.moves import Fee
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import NC_, _, pgettext

_PLAIN = {
    # Translators: the verb, to take a card from a deck. At most 11 letters.
    Area.MINE: NC_("Mining Inc button", "Mine"),
    # Translators: the verb, to look at the top cards of a deck. At most 11 letters.
    Area.SCAN: NC_("Mining Inc button", "Scan"),
    # Translators: the verb, to move a track up a level. At most 11 letters.
    Area.UPGRADE: NC_("Mining Inc button", "Upgrade"),
    # Translators: give the Iron to the statue, as an offering. At most 20 letters.
    Area.OFFER: NC_("Mining Inc button", "Offer Iron"),
}


def button_text(view: MiningIncView, place: int) -> str:
    (area, index), components = split(place), view.components
    if area in _PLAIN:
        return _(_PLAIN[area])
    if area == Area.RECALL:
        # Translators: call all Iron back into the decks. At most 24 letters.
        text = pgettext("Mining Inc button", "Recall Iron for {money}")
        return text.format(money=dollars(components.statue_recall))
    if area == Area.FEE:
        money, energy = dollars(components.fee_money), energy_count(components.fee_energy)
        # Translators: open the exchange. {fee} is "$1" or "1 energy". At most 24 letters.
        text = pgettext("Mining Inc button", "Open for {fee}")
        return text.format(fee=money if index == Fee.MONEY else energy)
    return trade_text(view, is_buying=area == Area.BUY)


def trade_text(view: MiningIncView, *, is_buying: bool) -> str:
    lot = view.components.rates[view.rate]
    # Translators: a button, as in "Buy 1 energy for $2". At most 26 letters in all.
    buy = _("Buy {energy} for {money}")
    # Translators: a button, as in "Sell 1 energy for $2". At most 26 letters in all.
    text = buy if is_buying else _("Sell {energy} for {money}")
    return text.format(energy=energy_count(lot.energy), money=dollars(lot.money))
