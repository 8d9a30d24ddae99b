"""The texts of the Event cards, and the odds of drawing them."""

from collections import Counter

from app.games.mining_game.words import points
from engine.core import ids
from engine.games.mining_game.components import Components, Effect
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, NC_, _, decimal

BAD_EFFECTS = {Effect.FINE, Effect.MISSED_TURN, Effect.LOST_PERMIT}
_CARDS = {
    "ore-sample": (
        # Translators: a sample of rock with much ore in it.
        NC_("Mining Game Event card", "Rich sample"),
        N_("A drill core glitters, and an investor takes notice."),
    ),
    "open-day": (
        NC_("Mining Game Event card", "Open day"),
        N_("The whole town turns out to see your machines."),
    ),
    "scrap-metal": (
        NC_("Mining Game Event card", "Scrap metal"),
        N_("Your old rails are melted down and used again."),
    ),
    "metal-prices": (
        NC_("Mining Game Event card", "Prices rise"),
        N_("The world wants more copper and nickel."),
    ),
    "research-grant": (
        NC_("Mining Game Event card", "Research grant"),
        N_("Your idea for saving water wins support."),
    ),
    "broken-pump": (
        NC_("Mining Game Event card", "Broken pump"),
        N_("Water is rising, and the repair cannot wait."),
    ),
    "dust-fine": (
        NC_("Mining Game Event card", "Too much dust"),
        N_("The neighbours complain, and they are right."),
    ),
    "night-shift": (
        NC_("Mining Game Event card", "Night shift"),
        N_("Your crew works on while the others sleep."),
    ),
    "snowstorm": (
        NC_("Mining Game Event card", "Snowstorm"),
        N_("Nothing moves until the snowplough has come."),
    ),
    "reindeer": (
        NC_("Mining Game Event card", "Reindeer"),
        N_("A herd has settled on the road, and is in no hurry."),
    ),
    "inspection": (
        NC_("Mining Game Event card", "Inspection"),
        N_("The inspector finds your papers out of date."),
    ),
    "expert-advice": (
        NC_("Mining Game Event card", "Expert advice"),
        N_("An old mine overman offers you a second opinion."),
    ),
    "engineers-guild": (
        NC_("Mining Game Event card", "Engineers' Guild"),
        N_("The mining engineers invite you to join."),
    ),
    "geologists-club": (
        NC_("Mining Game Event card", "Geologists' Club"),
        N_("The rock hunters invite you to join."),
    ),
}
_EFFECTS = {
    # Translators: {money} is a sum such as 1,000. The Mining Game's money has no unit.
    Effect.INCOME: NC_("Mining Game Event card", "Gain {money}"),
    Effect.FINE: NC_("Mining Game Event card", "Pay {money}"),
    Effect.EXTRA_TURN: NC_("Mining Game Event card", "Take another turn"),
    Effect.MISSED_TURN: NC_("Mining Game Event card", "Miss a turn"),
    Effect.LOST_PERMIT: NC_("Mining Game Event card", "Lose your permit"),
    Effect.REROLL: NC_("Mining Game Event card", "Keep this to reroll a die"),
    # Translators: {points} is such as "1 point".
    Effect.MEMBERSHIP: NC_("Mining Game Event card", "Membership: {points}"),
}


def card_title(components: Components, card: int) -> str:
    return components.card_names[card] or usual_title(components.card_words[card])


def usual_title(identifier: str) -> str:
    return _(_CARDS[identifier][0]) if identifier in _CARDS else ids.title_of(identifier)


def card_story(components: Components, card: int) -> str:
    """Only the printed cards have one."""
    identifier = components.card_words[card]
    return _(_CARDS[identifier][1]) if identifier in _CARDS else ""


def card_effect(components: Components, card: int) -> str:
    return _(_EFFECTS[Effect(components.effect[card])]).format(
        money=decimal(components.amount[card]), points=points(components.points.membership)
    )


def event_odds(view: MiningGameView, seat: int) -> dict[Effect, float]:
    """The chance of each effect. A membership that the seat has does nothing, and is left out."""
    copies = Counter[Effect]()
    for card, count in enumerate(view.deck):
        if count and card not in view.players[seat].memberships:
            copies[Effect(view.components.effect[card])] += count
    return {effect: count / sum(view.deck) for effect, count in copies.items()}
