"""What a move would bring, what it costs and what it risks."""

from collections.abc import Iterator, Sequence

from app.games.mining_game.event_words import BAD_EFFECTS, event_odds
from app.games.mining_game.holdings import site_terms
from app.games.mining_game.space_tooltips import about_place
from app.games.mining_game.tooltips import about_rolling
from app.games.mining_game.words import contractors_share, name_of, steps, with_figure
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.mining_game.business import income_of
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.components import Kind
from engine.games.mining_game.model import Stage
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, decimal, ngettext
from engine.kernel.bits import among


def details_of(
    view: MiningGameView, choice: MiningGameChoice, players: Sequence[Player]
) -> Iterator[Line]:
    match choice.verb:
        case Verb.GO:
            yield from _stop(view, choice, players)
        case Verb.ROLL if view.stage is Stage.ROLL_OFF:
            yield Line(_("The highest roll goes first."))
        case Verb.ROLL:
            yield Line(about_rolling())
        case Verb.END:
            yield Line(_("You do nothing more in this turn."))
        case Verb.ANNOUNCE:
            yield Line(_("This starts the race to the Museum, and ends your turn."))
        case Verb.REROLL:
            yield Line(_("The card is used up, and you must keep the new roll."))
            yield from _odds(choice)
        case Verb.BUY:
            yield from about_place(view, choice.space)
            yield from _savings_spent(choice)
        case _:
            yield from _odds(choice)
            yield from about_place(view, choice.space, choice.income)
            if choice.verb is Verb.CONTRACT:
                yield Line(contractors_fee(view), Tone.WARNING)


def contractors_fee(view: MiningGameView) -> str:
    text = _("The contractor takes {share} of the full price.")
    return text.format(share=contractors_share(view.components))


def ahead_of_you(choice: MiningGameChoice, players: Sequence[Player]) -> str:
    # Translators: {names} is a list of one or more players.
    text = _("Even with the Museum card, you would lose. Ahead of you: {names}.")
    return text.format(names=listed(players[seat].name for seat in choice.winners))


def _odds(choice: MiningGameChoice) -> Iterator[Line]:
    if choice.least_roll and choice.chance:
        text = _("You need a roll of {roll} or more. The chance is {chance}.")
        yield Line(text.format(roll=choice.least_roll, chance=percent(choice.chance)))
    elif choice.chance:
        yield Line(_("This needs no roll, and cannot fail."), Tone.GOOD)


def _savings_spent(choice: MiningGameChoice) -> Iterator[Line]:
    if spent := choice.points_spent:
        text = ngettext(
            "Money scores too, and what you have left will be worth {count} point less.",
            "Money scores too, and what you have left will be worth {count} points less.",
            spent,
        )
        yield Line(text.format(count=spent), Tone.QUIET)


def _stop(
    view: MiningGameView, choice: MiningGameChoice, players: Sequence[Player]
) -> Iterator[Line]:
    if walked := len(choice.route) - 1:
        text = ngettext("You move {count} step.", "You move {count} steps.", walked)
        yield Line(text.format(count=walked), Tone.QUIET)
    match choice.arrival:
        case Arrival.SALE:
            text = _("You sell your Product for {money}.")
            yield Line(text.format(money=decimal(choice.income)), Tone.GOOD)
            if choice.opens_museum:
                yield Line(_("That opens the Museum to you."), Tone.GOOD)
        case Arrival.BUSINESS:
            yield Line(_business(view, choice.space), Tone.GOOD)
            if among(view.components.sites, choice.space):
                must_hire = not view.players[view.turn].equipped
                income = income_of(view.components, choice.space, must_hire)
                yield Line(site_terms(view, choice.space, income))
        case Arrival.EVENT:
            odds = event_odds(view, view.turn)
            chance = percent(sum(odds.get(effect, 0) for effect in BAD_EFFECTS))
            text = _("You draw an Event card. The chance of a bad one is {chance}.")
            yield Line(text.format(chance=chance), Tone.WARNING)
        case Arrival.HOME if view.turn in choice.winners:
            yield Line(_("You take the Museum card, and win the game."), Tone.GOOD)
        case Arrival.HOME:
            yield Line(_("This ends the game."), Tone.DANGER)
            yield Line(ahead_of_you(choice, players), Tone.DANGER)
        case Arrival.NOTHING:
            yield Line(_("There is nothing for you to do there."), Tone.QUIET)
    way = view.players[view.turn].way
    if way and choice.space != way[-1] and choice.arrival is not Arrival.HOME:
        left = steps(view.steps_between(choice.space, way[-1]))
        # Translators: {place} is the destination with its distance, such as "Tornio (2 steps)".
        text = _("Still to go from there: {place}.")
        goal = with_figure(name_of(view.components, way[-1]), left)
        yield Line(text.format(place=goal), Tone.QUIET)


def _business(view: MiningGameView, place: int) -> str:
    """What the tick on a place stands for."""
    components = view.components
    match components.kind[place]:
        case Kind.UNIVERSITY:
            return _("You can study for a degree there.")
        case Kind.COMPANY:
            text = _("You can buy equipment there for {money}.")
            return text.format(money=decimal(components.equipment_price))
        case Kind.OFFICE:
            return _("You can renew your permit there.")
    if view.players[view.turn].equipped:
        return _("You can claim that site.")
    return _("You can hire the contractor there.")
