"""What speaks for a move, in words drawn from the position."""

from collections.abc import Iterator, Sequence

from app.games.belt_miner.prompts import deed
from app.games.belt_miner.words import owned
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Advice
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.forecast import Forecast
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import ASTEROIDS, Kind
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_, _, ngettext

MOST_REASONS = 2
BUILD_REASONS = {
    Kind.DRILLER: (N_("gives you a working driller again"), N_("opens asteroids faster")),
    Kind.HAULER: (N_("gives you a working hauler again"), N_("brings ore home faster")),
    Kind.SCOUT: (N_("gives you a working scout again"), N_("adds an attack each turn")),
    Kind.REFINERY: (N_("gives you another place to bank ore and build"),) * 2,
}


def advise(view: BeltView, choice: BeltChoice, players: Sequence[Player]) -> Advice:
    reasons = list(_reasons(view, choice, players))[:MOST_REASONS]
    return Advice(
        deed(choice, players), listed(reasons or [_("stays clear of the drift and the hazards")])
    )


def _reasons(view: BeltView, choice: BeltChoice, players: Sequence[Player]) -> Iterator[str]:
    piece = choice.piece
    match choice.verb:
        case Verb.PLACE:
            yield from _placing(view, choice)
        case Verb.MOVE:
            yield from _work(view, choice)
            yield from _safety(view, choice)
            yield from () if choice.mines else _progress(view, choice, players)
        case Verb.ATTACK:
            yield _attacking(view, choice)
            yield from _safety(view, choice)
        case Verb.DEFEND:
            yield _("holds in {chance} of fights").format(chance=percent(1 - choice.odds[0].chance))
            cargo = _cargo(view, piece)
            text = _("puts {ore} ore at stake") if cargo else _("puts no cargo at stake")
            yield text.format(ore=cargo)
        case Verb.BUILD:
            working = any(s.piece[:2] == piece[:2] and not s.disabled for s in view.ships)
            yield _(BUILD_REASONS[piece.kind][working])
            yield _price(view, choice)
        case Verb.REPAIR if piece.kind == Kind.REFINERY:
            yield _("helps the refinery to survive a strike")
        case Verb.REPAIR if view.components.repair_price < view.prices[piece.kind].cost:
            yield _("puts it back to work for less than a new one")
        case Verb.REPAIR:
            yield _("puts it back to work where it is")
        case _ if view.ore[view.turn]:
            yield _("keeps your {ore} ore towards the goal").format(ore=view.ore[view.turn])
        case _:
            yield _("spends none of your refinery's health")


def _price(view: BeltView, choice: BeltChoice) -> str:
    health = choice.emergency_ore
    if not health:
        return _("costs {ore} ore").format(ore=view.prices[choice.piece.kind].cost)
    if view.ore[view.turn]:
        return _("costs all your ore and {ore} refinery health").format(ore=health)
    return _("costs {ore} refinery health").format(ore=health)


def _placing(view: BeltView, choice: BeltChoice) -> Iterator[str]:
    if not choice.tokens_beside:
        yield _("has no hidden token beside it")
    else:
        yield _("risks a strike by a hidden token beside it")
    reach = view.components.ranges[Kind.DRILLER] + 1
    near = sum(distance(token.cell, choice.cell) <= reach for token in view.tokens)
    text = ngettext("has {count} hidden token nearby", "has {count} hidden tokens nearby", near)
    yield text.format(count=near)


def _work(view: BeltView, choice: BeltChoice) -> Iterator[str]:
    if choice.banks:
        wins = view.ore[view.turn] + choice.banks >= view.ore_goal
        text = _("banks {ore} ore, which reaches the goal") if wins else _("banks {ore} ore")
        yield text.format(ore=choice.banks)
    elif choice.loads:
        yield _("takes {ore} ore before a rival can").format(ore=choice.loads)
    elif choice.drills:
        cards = [token.card for token in view.tokens if token.cell == choice.cell and token.card]
        text = (
            _("frees the {ore} ore that you scanned")
            if cards
            else _("cracks the asteroid open for its ore")
        )
        yield text.format(ore=max(cards, default=0))
    elif choice.scans:
        text = ngettext("scans {count} asteroid", "scans {count} asteroids", choice.scans)
        yield text.format(count=choice.scans)


def _safety(view: BeltView, choice: BeltChoice) -> Iterator[str]:
    forecast = Forecast(view, choice.piece)
    here, there = forecast.danger(choice.route[0]), forecast.danger(choice.cell)
    if there.loss:
        yield _("runs a {risk} risk of loss").format(risk=percent(there.loss))
    elif here.drift:
        yield _("leaves the path of the drift")
    elif here.loss:
        yield _("gets clear of the hazard")
    elif here.raiders and not there.raiders:
        yield _("gets out of the reach of rival scouts")


def _progress(view: BeltView, choice: BeltChoice, players: Sequence[Player]) -> Iterator[str]:
    piece = choice.piece
    asteroids = [t.cell for t in view.tokens if t.terrain in ASTEROIDS]
    aims = {_("closes in on an asteroid"): asteroids}
    if cargo := _cargo(view, piece):
        homes = [item.cell for item in view.refineries if item.piece.owner == piece.owner]
        aims = {_("brings {ore} ore nearer home").format(ore=cargo): homes}
    elif piece.kind == Kind.HAULER:
        aims = {_("closes in on loose ore"): [ore.cell for ore in view.loose_ore]} | aims
    elif piece.kind == Kind.SCOUT:
        side = view.sides[piece.owner]
        rivals = [s for s in view.ships if view.sides[s.piece.owner] != side and not s.disabled]
        for prey in sorted(rivals, key=lambda ship: distance(ship.cell, choice.cell))[:1]:
            aims[_("closes in on {ship}").format(ship=owned(prey.piece, players))] = [prey.cell]
    guarded = sum(ore.value for ore in view.loose_ore if ore.cell == choice.cell)
    if guarded and piece.kind != Kind.HAULER:
        yield _("stands guard over {ore} ore").format(ore=guarded)
    start = choice.route[0]
    gains = [text for text, cells in aims.items() if _gap(choice.cell, cells) < _gap(start, cells)]
    yield from gains[:1]


def _attacking(view: BeltView, choice: BeltChoice) -> str:
    odds = choice.odds[0]
    cargo = _cargo(view, odds.defender)
    if odds.defender.kind == Kind.REFINERY:
        text = _("has a {chance} chance to damage the refinery")
    elif cargo:
        text = _("has a {chance} chance to stop {ore} ore from being banked")
    elif view.salvage:
        text = _("has a {chance} chance to put it out of action and earn {salvage} ore")
    else:
        text = _("has a {chance} chance to put it out of action")
    return text.format(chance=percent(odds.chance), ore=cargo, salvage=view.salvage)


def _cargo(view: BeltView, piece: Piece) -> int:
    return next((ship.cargo for ship in view.ships if ship.piece == piece), 0)


def _gap(cell: int, others: Sequence[int]) -> int:
    return min((distance(cell, other) for other in others), default=0)
