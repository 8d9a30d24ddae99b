"""A move's events in plain words. They are read aloud too, so each says whose ship and where."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.games.asteroid_mining.words import (
    cargo_names,
    dollars,
    ore_count,
    ore_name,
    place_name,
    tiles,
)
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.narration import common_line
from engine.core.events import Event, Resigned, RoundBegan
from engine.games.asteroid_mining import events as happened
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.model import Fate, Stage
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.tiles import Ore
from engine.i18n import N_, NC_, _, pgettext

PHASES = {
    Stage.HIRE: N_("Hiring ships"),
    Stage.LAST_CALL: NC_("the final chance to hire a ship", "Last call"),
    Stage.MINE: N_("Round 1"),
}
FATES = {
    # Translators: such as "Anna's Mule set the Iron marker at Eros." Mule is a ship.
    Fate.MARKER: (N_("{name}'s {ship} set the {ore} marker at {place}."), Tone.PLAIN),
    # Translators: {cargo} is such as "1 Iron".
    Fate.LOADED: (N_("{name}'s {ship} loaded {cargo} at {place}."), Tone.GOOD),
    # Translators: {cargo} is such as "1 Iron", which the ship cannot carry.
    Fate.UNDER: (N_("{name}'s {ship} put {cargo} under the pile at {place}."), Tone.QUIET),
}
PAID_MARKER = N_("{name}'s {ship} set the {ore} marker at {place}, and earned {money}.")


def narrate(
    events: Sequence[Event], players: Sequence[Player], components: Components
) -> list[Line]:
    """A ship's sales are told as one, at the first of them, and so are the cards that are dealt."""
    narrator = _Narrator(players, components)
    sales: dict[int, list[happened.Sold]] = {}
    for event in events:
        if isinstance(event, happened.Sold):
            sales.setdefault(event.ship, []).append(event)
    dealt = [event for event in events if isinstance(event, happened.ShipShown)]
    lines = []
    for index, event in enumerate(events):
        if isinstance(event, happened.Sold):
            line = narrator.sale(sales.pop(event.ship)) if event.ship in sales else None
        elif isinstance(event, happened.ShipShown):
            line = narrator.deal(dealt) if event is dealt[0] else None
        elif isinstance(event, happened.MiningEnded):
            line = _ending(events[index:])
        else:
            line = narrator.line(event)
        if line:
            lines.append(line)
    return lines


def _ending(rest: Sequence[Event]) -> Line:
    if any(isinstance(event, happened.Flew) for event in rest):
        return Line(_("The last flights home"), Tone.HEADING)
    return Line(pgettext("heading: the game is over", "The end"), Tone.HEADING)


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
        money, base = dollars(sum(sale.price for sale in sales)), self.components.base
        # Translators: {cargo} is such as "1 Water and 2 Iron".
        text = _("{name} sold {cargo} at the base for {money}.")
        return self._by(sales[0].seat, text, Tone.GOOD, place=base, cargo=cargo, money=money)

    def deal(self, dealt: Sequence[happened.ShipShown]) -> Line:
        names = listed(ship_name(self.components, each.ship) for each in dealt)
        # Translators: {ships} names one ship or several.
        return Line(_("New for hire: {ships}.").format(ships=names), Tone.QUIET)

    def line(self, event: Event) -> Line | None:
        match event:
            case happened.PhaseBegan(stage):
                return Line(_(PHASES[stage]), Tone.HEADING)
            case RoundBegan() | Resigned():
                return common_line(event, self.players)
            case happened.Probed(seat, place, start, stop, faces):
                # Translators: {tiles} is such as "3 tiles".
                text = _("{name} probed {tiles} at {place}.")
                if faces:
                    # Translators: such as "Anna probed 3 tiles at Eros: Iron, Water, Iron."
                    text = _("{name} probed {tiles} at {place}: {ores}.")
                ores = ", ".join(map(ore_name, faces))
                return self._by(seat, text, place=place, tiles=tiles(stop - start), ores=ores)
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
        base = self.components.base
        match event:
            case happened.Fuelled(seat, ship, amount, bought):
                # Translators: such as "Anna loaded 6 fuel into Mule at the base."
                text = _("{name} loaded {fuel} into {ship} at the base.")
                if bought:
                    text = _("{name} loaded {fuel} into {ship} at the base, paying {money}.")
                money = dollars(bought * self.components.fuel_price)
                return self._by(seat, text, Tone.QUIET, ship, base, fuel=fuel(amount), money=money)
            case happened.Flew(seat, ship, route):
                text = _("{name}'s {ship} flew to {place}.")
                if route[-1] == base:
                    text = _("{name}'s {ship} flew to the base.")
                return self._by(seat, text, ship=ship, place=route[-1])
            case happened.Dug(seat, ship, place):
                text, tone = (PAID_MARKER, Tone.PLAIN) if event.fee else FATES[event.fate]
                found = {"ore": ore_name(event.face), "cargo": ore_count(event.face, 1)}
                return self._by(seat, _(text), tone, ship, place, money=dollars(event.fee), **found)
            case happened.Converted(seat, ship):
                text = _("{name}'s {ship} converted Energite into {fuel}.")
                return self._by(seat, text, ship=ship, fuel=fuel(self.components.energite_fuel))
            case happened.ShipReturned(seat, ship, 0):
                return self._by(seat, _("{name}'s {ship} ended its trip."), Tone.QUIET, ship)
            case happened.ShipReturned(seat, ship, refund):
                text = _("{name}'s {ship} ended its trip with {fuel} to spare.")
                return self._by(seat, text, Tone.QUIET, ship, fuel=fuel(refund))
            case happened.ShipLost(seat, ship, place, left, cargo):
                text = _("{name}'s {ship} ran dry at {place}, and was lost.")
                if left:
                    text = _("{name}'s {ship} was stranded at {place}, and was lost.")
                if any(cargo):
                    # Translators: {cargo} is such as "1 Water and 2 Iron".
                    text += " " + _("Lost cargo: {cargo}.")
                return self._by(seat, text, Tone.DANGER, ship, place, cargo=cargo_names(cargo))
        return None
