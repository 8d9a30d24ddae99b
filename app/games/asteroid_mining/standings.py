"""The stats and verdicts that the shared panels show."""

from collections.abc import Sequence

from app.games.asteroid_mining import art
from app.games.asteroid_mining.words import dollars
from app.play.seating import Player
from app.table.interface import Standing, Stat
from app.table.narration import NOBODY_LEFT
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView
from engine.i18n import N_, _, decimal, npgettext

ENDINGS = {
    "goal": N_("The goal was reached in round {round}."),
    "depleted": N_("The last tile was dug in round {round}."),
    "all-passed": N_("Everyone passed in round {round}."),
    "stalemate": N_("The game ended in round {round}, after several rounds without a find."),
    "round-limit": N_("Round {round} was the last."),
    "last-player": NOBODY_LEFT,
}


def goal(view: AsteroidMiningView) -> str:
    if view.goal:
        text = _("Race to {money}; the most money wins")
        return text.format(money=dollars(view.goal))
    return _("The most money wins")


def standings(view: AsteroidMiningView, players: Sequence[Player]) -> list[Standing]:
    """A score counts the cargo that can still be brought home."""
    return [
        Standing(wealth, view.goal or None, _stats(view, player), _unit(wealth))
        for player, wealth in zip(players, view.wealth, strict=True)
    ]


def _unit(wealth: int) -> str:
    return npgettext("under a number", "dollar", "dollars", wealth)


def _stats(view: AsteroidMiningView, player: Player) -> tuple[Stat, ...]:
    money, reserve = view.money[player.seat], view.reserve[player.seat]
    return (
        Stat(art.COIN, decimal(money), _("Money in hand: {money}").format(money=dollars(money))),
        Stat(art.FUEL, decimal(reserve), _("In reserve: {fuel}").format(fuel=fuel(reserve))),
        *(_ship(view, ship, player) for ship in view.fleet(player.seat)),
    )


def _ship(view: AsteroidMiningView, ship: ShipView, player: Player) -> Stat:
    meaning = _("{ship}: {fuel}, and cargo worth {money}").format(
        ship=ship_name(view.components, ship.card), fuel=fuel(ship.fuel), money=dollars(ship.value)
    )
    return Stat(art.hull(view.components, ship.card, player.colour), dollars(ship.value), meaning)


def verdict(view: AsteroidMiningView, players: Sequence[Player]) -> str:
    """Why the game ended, and what broke a tie."""
    assert view.result
    text, (winner,) = _(ENDINGS[view.result.reason]).format(round=view.round), view.result.winners
    others = [seat for seat in view.sides if seat != winner and seat not in view.out]
    level = [seat for seat in others if view.money[seat] == view.money[winner]]
    if not level:
        return text
    if all(view.fuel[seat] < view.fuel[winner] for seat in level):
        return text + " " + _("There was a tie in money, so the most fuel won.")
    return (
        text + " " + _("There was a tie in money and fuel, so the later player in the round won.")
    )
