"""The energy exchange, in words."""

from app.games.mining_inc.player_lines import focus_of
from app.games.mining_inc.words import dollars, energy_count
from app.play.words import listed
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.model import Exchange
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _


def is_closed(view: MiningIncView) -> bool:
    """To the player whose hand is on the table."""
    return view.exchange == Exchange.CLOSED or view.turn != focus_of(view)


def exchange_title(view: MiningIncView) -> str:
    return _("Energy exchange (closed)") if is_closed(view) else _("Energy exchange")


def rate_name(components: Components, rate: int) -> str:
    lot = components.rates[rate]
    # Translators: a rate of the exchange, such as "$2 for 1 energy".
    text = _("{money} for {energy}")
    return text.format(money=dollars(lot.money), energy=energy_count(lot.energy))


def all_rates(components: Components) -> str:
    return listed(rate_name(components, rate) for rate in range(components.rate_count))


def rate_text(view: MiningIncView) -> str:
    # Translators: {rate} is such as "$2 for 1 energy". The dot marks the place within a rate.
    text = _("The rate is {rate}, and the dot is on its step {step} of {steps}.")
    rate = rate_name(view.components, view.rate)
    return text.format(rate=rate, step=view.counter + 1, steps=view.components.rate_steps)


def trading_text() -> str:
    return _("An open exchange lets you either buy or sell energy for the rest of your turn.")


def shift_text(*, is_buying: bool) -> str:
    if is_buying:
        return _("Buying moves the dot a step towards dearer energy, for everybody.")
    return _("Selling moves the dot a step towards cheaper energy, for everybody.")
