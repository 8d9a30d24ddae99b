"""How each legal move is offered."""

from collections.abc import Sequence

from app.games.mining_game.art import PAWN_HEIGHT, art, pawn_of
from app.games.mining_game.click_targets import Thing
from app.games.mining_game.geometry import points_of
from app.games.mining_game.move_details import details_of
from app.games.mining_game.words import Wording, space_name
from app.play.seating import Player
from app.play.words import percent
from app.table.interface import Tone
from app.table.layout import Button, MoveBinding, Way
from app.table.sprites import Part
from app.toolkit.theme import theme
from engine.games.mining_game.choices import Arrival, MiningGameChoice
from engine.games.mining_game.model import Stage
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, NC_, _, decimal

_GOING = Wording(
    # Translators: {place} is a name such as Oulu. No name in a field can be inflected, so let a
    # noun or a colon carry it. In Finnish: "Siirry paikkaan {place}".
    NC_("Mining Game move", "Go to {place}"),
    NC_("Mining Game move", "Go to the Museum"),
    NC_("Mining Game move", "Go to the Event between {start} and {end}"),
    NC_("Mining Game move", "Go to space {number} between {start} and {end}"),
)
_DEEDS_AT_PLACES = {
    # Translators: {place} is such as "Oulu" or "Event between Turku and Pori".
    Verb.GO: NC_("Mining Game move", "Stay here: {place}"),
    # Translators: in this and the next four, the name may follow a colon: "Opiskele: {place}".
    Verb.STUDY: NC_("Mining Game move", "Study at {place}"),
    Verb.BUY: NC_("Mining Game move", "Buy equipment at {place} for {money}"),
    Verb.CLAIM: NC_("Mining Game move", "Claim {place}"),
    Verb.CONTRACT: NC_("Mining Game move", "Claim {place} by contractor"),
    Verb.RENEW: NC_("Mining Game move", "Renew the permit at {place}"),
}
BUTTONS = {
    Verb.ROLL: N_("Roll the die"),
    # Translators: this and the next are buttons, with room for about 24 letters.
    Verb.GO: NC_("Mining Game button", "Go for a new permit"),
    Verb.STUDY: NC_("Mining Game button", "Study for a degree"),
    Verb.BUY: NC_("Mining Game button", "Buy equipment"),
    Verb.CLAIM: NC_("Mining Game button", "Claim this site"),
    Verb.CONTRACT: NC_("Mining Game button", "Hire the contractor"),
    Verb.RENEW: NC_("Mining Game button", "Renew the permit"),
    Verb.REROLL: NC_("Mining Game button", "Use a reroll card"),
    Verb.ANNOUNCE: NC_("Mining Game button", "Announce the end"),
    Verb.END: N_("End turn"),
}
"""They name no place, since a long name would widen the panel."""
_PICTURES = {
    Verb.STUDY: "degree",
    Verb.BUY: "equipment",
    Verb.CLAIM: "product",
    Verb.CONTRACT: "contractor",
    Verb.RENEW: "permit",
    Verb.REROLL: "reroll",
    Verb.ANNOUNCE: "race",
}


def _deed(view: MiningGameView, choice: MiningGameChoice) -> str:
    if len(choice.route) > 1:
        return _GOING.at(view.components, choice.space)
    if choice.verb not in _DEEDS_AT_PLACES:
        return _button_text(view, choice)
    place = space_name(view.components, choice.space)
    return _(_DEEDS_AT_PLACES[choice.verb]).format(place=place, money=decimal(choice.price))


def _button_text(view: MiningGameView, choice: MiningGameChoice) -> str:
    """The two ways to claim a site differ in their odds and their pay, so their buttons say so."""
    money = decimal(choice.income or choice.price)
    if view.stage is Stage.ROLL_OFF:
        # Translators: a button, with room for about 24 letters.
        return _("Roll to see who starts")
    if choice.arrival is Arrival.HOME:
        # Translators: a button that takes you into the Museum. About 24 letters.
        return _("Go in and win")
    if choice.arrival is Arrival.SALE:
        # Translators: a button that takes your Product to its buyer. About 24 letters.
        return _("Go and sell for {money}").format(money=money)
    if choice.verb is Verb.BUY:
        # Translators: a button that buys equipment. About 24 letters.
        return _("Buy for {money}").format(money=money)
    if choice.verb is Verb.CLAIM and choice.least_roll and choice.chance:
        # Translators: a button that rolls for a site, with its Product's price. About 24 letters.
        text = _("Try for {money} ({chance})")
        return text.format(money=money, chance=percent(choice.chance))
    if choice.verb is Verb.CONTRACT and not choice.least_roll:
        # Translators: a button, with what the Product will pay you for certain. About 24 letters.
        return _("Contractor: {money}").format(money=money)
    return _(BUTTONS[choice.verb])


def binding_of(
    view: MiningGameView, choice: MiningGameChoice, players: Sequence[Player], *, is_main: bool
) -> MoveBinding:
    verb, button = choice.verb, None
    if is_main or verb is not Verb.GO:
        picture = art(_PICTURES[verb]) if verb in _PICTURES and not is_main else None
        button = Button(_button_text(view, choice), picture, is_main)
    has_ghost = len(choice.route) > 1
    return MoveBinding(
        _deed(view, choice),
        _ways(view, choice),
        button,
        _tone(view, choice),
        route=points_of(view.components, choice.route),
        details=tuple(details_of(view, choice, players)),
        ghost=Part(pawn_of(players[view.turn]), PAWN_HEIGHT) if has_ghost else None,
    )


def _ways(view: MiningGameView, choice: MiningGameChoice) -> tuple[Way, ...]:
    verb = choice.verb
    if verb in {Verb.END, Verb.ANNOUNCE}:
        return ()
    if verb is Verb.ROLL:
        return ((Thing.DIE,),)
    ways: list[Way] = [(Thing.REROLLS if verb is Verb.REROLL else choice.space,)]
    if view.try_awaited:
        ways.append((Thing.DIE,))
    if verb is Verb.CONTRACT:
        # With equipment at hand, a click on the site must not give part of its ore away.
        ways = [*([] if view.players[view.turn].equipped else ways), (Thing.CONTRACTOR,)]
    return tuple(ways)


def _tone(view: MiningGameView, choice: MiningGameChoice) -> Tone:
    if choice.verb in {Verb.ROLL, Verb.END, Verb.ANNOUNCE}:
        return Tone.HEADING
    is_costly = choice.verb is Verb.CONTRACT and view.players[view.turn].equipped
    if is_costly or choice.arrival is Arrival.EVENT:
        return Tone.WARNING
    if choice.arrival is Arrival.HOME and view.turn not in choice.winners:
        return Tone.DANGER
    if choice.verb is Verb.GO and choice.arrival is Arrival.NOTHING:
        # By night the accent is the blue of a seat's way, and by day the plain ink is too heavy.
        return Tone.PLAIN if theme().is_dark else Tone.HEADING
    return Tone.GOOD
