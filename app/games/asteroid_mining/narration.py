"""A move's events in plain words, for the log."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.games.asteroid_mining.words import (
    cargo_names,
    dollars,
    ore_name,
    place_name,
    ship_name,
    tiles,
)
from app.play.seating import Player
from app.table.interface import Line, Tone
from app.table.narration import common_line
from engine.core.events import Event, Resigned, RoundBegan
from engine.games.asteroid_mining import events as happened
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.model import Fate, Stage
from engine.games.asteroid_mining.tiles import Ore
from engine.i18n import N_, _

PHASES = {
    Stage.HIRE: N_("Hiring ships"),
    Stage.LAST_CALL: N_("Last call"),
    Stage.MINE: N_("Round 1"),
}
FATES = {
    Fate.MARKER: (N_("{ship} set the {ore} marker at {place}."), Tone.PLAIN),
    Fate.LOADED: (N_("{ship} loaded {ore}."), Tone.GOOD),
    Fate.UNDER: (N_("{ship} put {ore} under the pile."), Tone.QUIET),
}
PAID_MARKER = N_("{ship} set the {ore} marker at {place} and earned {fee}.")


def narrate(
    events: Sequence[Event], players: Sequence[Player], components: Components
) -> list[Line]:
    """A ship's sales are told as one, at the first of them."""
    narrator = _Narrator(players, components)
    sales: dict[int, list[happened.Sold]] = {}
    for event in events:
        if isinstance(event, happened.Sold):
            sales.setdefault(event.ship, []).append(event)
    lines = []
    for index, event in enumerate(events):
        if isinstance(event, happened.Sold):
            line = narrator.sale(sales.pop(event.ship)) if event.ship in sales else None
        elif isinstance(event, happened.MiningEnded):
            line = _ending(events[index:])
        else:
            line = narrator.line(event)
        if line:
            lines.append(line)
    return lines


def _ending(rest: Sequence[Event]) -> Line:
    flights = any(isinstance(event, happened.Flew) for event in rest)
    return Line(_("The last flights home") if flights else _("The end"), Tone.HEADING)


@dataclass(frozen=True)
class _Narrator:
    players: Sequence[Player]
    components: Components

    def _by(
        self,
        seat: int,
        text: str,
        tone: Tone = Tone.PLAIN,
        ship: int | None = None,
        place: int | None = None,
        **more: object,
    ) -> Line:
        text = text.format(
            name=self.players[seat].name,
            ship="" if ship is None else ship_name(self.components, ship),
            place="" if place is None else place_name(self.components, place),
            **more,
        )
        return Line(text, tone, seat, () if place is None else (place,))

    def sale(self, sales: Sequence[happened.Sold]) -> Line:
        cargo = cargo_names([sum(sale.ore == ore for sale in sales) for ore in Ore])
        money = dollars(sum(sale.price for sale in sales))
        text = _("{name} sold {cargo} for {money}.")
        return self._by(sales[0].seat, text, Tone.GOOD, cargo=cargo, money=money)

    def line(self, event: Event) -> Line | None:
        match event:
            case happened.PhaseBegan(stage):
                return Line(_(PHASES[stage]), Tone.HEADING)
            case RoundBegan() | Resigned():
                return common_line(event, self.players)
            case happened.Probed(seat, place, start, stop):
                text = _("{name} probed {tiles} at {place}.")
                return self._by(seat, text, place=place, tiles=tiles(stop - start))
            case happened.Redealt(None):
                return Line(_("Everyone passed, so new ships were dealt."), Tone.QUIET)
            case happened.Redealt(int(seat)):
                return self._by(seat, _("{name} redealt the ships."))
            case happened.Hired(seat, ship, price):
                text = _("{name} hired {ship} for {money}.")
                return self._by(seat, text, ship=ship, money=dollars(price))
            case happened.Passed(seat):
                return self._by(seat, _("{name} passed."), Tone.QUIET)
        return self._ship_line(event)

    def _ship_line(self, event: Event) -> Line | None:
        match event:
            case happened.Fuelled(seat, ship, amount, bought):
                text = _("{name} loaded {amount} fuel into {ship}.")
                if bought:
                    text = _("{name} loaded {amount} fuel into {ship}, buying {bought}.")
                return self._by(seat, text, Tone.QUIET, ship, amount=amount, bought=bought)
            case happened.Flew(seat, ship, route):
                return self._by(
                    seat, _("{name}'s {ship} flew to {place}."), ship=ship, place=route[-1]
                )
            case happened.Dug(seat, ship, place):
                text, tone = (PAID_MARKER, Tone.PLAIN) if event.fee else FATES[event.fate]
                ore, fee = ore_name(event.face), dollars(event.fee)
                return self._by(seat, _(text), tone, ship, place, ore=ore, fee=fee)
            case happened.Converted(seat, ship):
                text = _("{name}'s {ship} turned Energite into {fuel} fuel.")
                return self._by(seat, text, ship=ship, fuel=self.components.energite_fuel)
            case happened.ShipReturned(seat, ship, 0):
                return self._by(seat, _("{name}'s {ship} ended its trip."), Tone.QUIET, ship)
            case happened.ShipReturned(seat, ship, refund):
                text = _("{name}'s {ship} ended its trip with {fuel} fuel to spare.")
                return self._by(seat, text, Tone.QUIET, ship, fuel=refund)
            case happened.ShipLost(seat, ship, place, fuel, cargo):
                text = _("{name}'s {ship} ran dry at {place}, and was lost with {cargo}.")
                if fuel:
                    text = _("{name}'s {ship} was stranded at {place} with {cargo}.")
                aboard = cargo_names(cargo) or _("an empty hold")
                return self._by(seat, text, Tone.DANGER, ship, place, cargo=aboard)
        return None
