"""What a move does, and what speaks for it."""

from collections.abc import Sequence

from app.games.mining_game.move_bindings import deed_of
from app.games.mining_game.tooltips import event_odds
from app.games.mining_game.words import name_of, points, steps, where
from app.play.seating import Player
from app.play.words import percent
from app.table.interface import Advice
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.components import MUSEUM, Components, Effect
from engine.games.mining_game.legality import Obstacle
from engine.games.mining_game.model import Stage
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _
from engine.kernel.bits import among


def advise(view: MiningGameView, choice: MiningGameChoice, players: Sequence[Player]) -> Advice:
    return Advice(deed_of(view, choice), _reason(view, choice))


def _reason(view: MiningGameView, choice: MiningGameChoice) -> str:
    me, chance = view.players[view.turn], percent(choice.chance or 0)
    worth = view.components.points
    match choice.verb:
        case Verb.GO:
            return _stop(view, choice)
        case Verb.ROLL:
            return _("starts the game") if view.setting_up else _("lets you move on")
        case Verb.CLAIM if choice.least_roll is None:
            text = _("is sure to win {site} and a Product worth {income}")
        case Verb.CONTRACT if choice.least_roll is None:
            text = _("is sure to win {site} and {income} now, before a rival can take the site")
        case Verb.STUDY if not me.degrees:
            text = _("has a {chance} chance of the degree that you need for mining")
        case Verb.STUDY:
            text = _("has a {chance} chance of another degree, worth {degree}")
        case Verb.BUY if not me.equipped:
            text = _("buys the equipment that claiming a site needs")
        case Verb.BUY if choice.price < worth.equipment * view.components.money_per_point:
            text = _("turns {price} into {equipment}, for which savings need more")
        case Verb.BUY:
            text = _("turns {price} into {equipment}")
        case Verb.CLAIM:
            text = _("has a {chance} chance of {site} and a Product worth {income}")
        case Verb.CONTRACT:
            text = _("has a {chance} chance of {site} and {income}, and needs no equipment")
        case Verb.RENEW:
            text = _("has a {chance} chance of the permit, without which you can only move")
        case Verb.REROLL if view.stage is Stage.FAILED:
            text = _("gives the failed try another {chance} chance at once")
        case Verb.REROLL:
            text = _("trades the {die} for a new roll")
        case Verb.ANNOUNCE:
            return _("starts the race to the Museum {standing}").format(standing=_standing(view))
        case _ if view.stage is Stage.FAILED:
            text = _("keeps the reroll card for later")
        case _ if view.stage is Stage.FINISH:
            text = _("leaves time to gather more points")
        case _:
            text = _("passes up the business here, and leaves you free to move on")
    cards = {card: points(count) for card, count in vars(worth).items()}
    return text.format(
        chance=chance, price=choice.price, income=choice.income, die=view.die, **cards
    )


def _standing(view: MiningGameView) -> str:
    lead = view.lead_of(view.turn)
    if lead == 0:
        return _("with the points level")
    text = _("while you lead by {points}") if lead > 0 else _("although you trail by {points}")
    return text.format(points=points(abs(lead)))


def _stop(view: MiningGameView, choice: MiningGameChoice) -> str:
    if choice.arrival is Arrival.HOME:
        wins = view.turn in choice.winners
        return _("takes the Museum card and wins") if wins else _("ends the game, though you lose")
    if choice.arrival is Arrival.SALE:
        text = _("sells your Product for {income}")
        if choice.opens_museum:
            text = _("sells your Product for {income}, and opens the Museum to you")
        return text.format(income=choice.income)
    if choice.arrival is Arrival.BUSINESS:
        return _business(view.components, choice.space)
    progress = _progress(view, choice.space)
    if choice.arrival is not Arrival.EVENT:
        stays = len(choice.route) == 1
        return progress or (_("keeps your place") if stays else _("comes no nearer to any goal"))
    draw = _("draws an Event")
    if chance := event_odds(view, view.turn).get(Effect.MEMBERSHIP):
        worth = points(view.components.points.membership)
        draw = _("draws an Event, with a {chance} chance of {points}")
        draw = draw.format(chance=percent(chance), points=worth)
    return _("{draw}, and {progress}").format(draw=draw, progress=progress) if progress else draw


def _business(components: Components, place: int) -> str:
    if among(components.universities, place):
        return _("lets you try for a degree at once")
    if among(components.companies, place):
        worth = points(components.points.equipment)
        return _("lets you buy equipment, worth {points}").format(points=worth)
    if among(components.sites, place):
        text = _("lets you try for a site whose Product goes to {buyer}")
        return text.format(buyer=name_of(components, components.buyer[place]))
    return _("lets you try for a new permit at once")


def _progress(view: MiningGameView, space: int) -> str:
    """The most pressing goal that the move comes nearer to, if there is one."""
    components, me = view.components, view.players[view.turn]
    away = view.steps_between
    open_places = [place for place, each in enumerate(me.obstacles) if each is Obstacle.NONE]
    goals = sorted(open_places, key=lambda place: away(space, place))
    if view.last_round is not None and me.admitted:
        would_win = view.lead_of(view.turn) + components.points.museum > 0
        goals.insert(0 if would_win else len(goals), MUSEUM)
    if me.product or not me.permit:
        goals.insert(0, me.product.buyer if me.product and me.permit else components.office)
    for goal in goals:
        if away(space, goal) < away(me.space, goal):
            text = _("brings you within {steps} of {place}")
            return text.format(steps=steps(away(space, goal)), place=where(components, goal))
    return ""
