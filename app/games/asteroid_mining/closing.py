"""Where each player's money came from and went, and a few figures of the game."""

from functools import partial

from app.games.asteroid_mining.words import dollars
from app.table.closing import Closing, Finish, parts_of, row_of, signed
from engine.games.asteroid_mining.events import Dug, Flew, Fuelled, Hired, ShipLost, Sold
from engine.games.asteroid_mining.model import Fate
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, _, pgettext

# Translators: rows of the closing sheet, each with the money that an ore brought.
SALES = (N_("Water sold"), N_("Diamonds sold"), N_("Iron sold"), N_("Energite sold"))


def closing(finish: Finish[AsteroidMiningView]) -> Closing:
    fuel_price = finish.end.components.fuel_price
    parts = [
        (_("At the start"), finish.start.money),
        *((_(SALES[ore]), _sales(finish, ore)) for ore in Ore),
        (_("Fees for markers"), finish.total(Dug, lambda it: (it.seat, it.fee))),
        (_("Ships hired"), finish.total(Hired, lambda it: (it.seat, -it.price))),
        (_("Fuel bought"), finish.total(Fuelled, lambda it: (it.seat, -it.bought * fuel_price))),
    ]
    money = row_of(_("Money"), finish.end.money, dollars, decides=True)
    loaded = finish.total(Dug, lambda it: (it.seat, it.fate == Fate.LOADED))
    return Closing(
        [*parts_of(parts, partial(signed, spell=dollars)), money],
        [
            row_of(_("Tiles loaded"), loaded),
            row_of(
                pgettext("how many were made", "Flights"),
                finish.total(Flew, lambda it: (it.seat, 1)),
            ),
            row_of(_("Ships lost"), finish.total(ShipLost, lambda it: (it.seat, 1))),
        ],
    )


def _sales(finish: Finish[AsteroidMiningView], ore: Ore) -> list[int]:
    return finish.total(Sold, lambda it: (it.seat, it.price if it.ore == ore else 0))
