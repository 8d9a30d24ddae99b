"""The log, the coach's advice and the closing card."""

from collections.abc import Sequence

from app.play.seating import Player
from app.table.interface import Advice, Line, Tone
from engine.core.events import Event, Resigned, RoundBegan
from engine.games.prospectors.choices import ProspectorsChoice
from engine.games.prospectors.components import Components
from engine.games.prospectors.events import Dug, Rested, Surveyed
from engine.games.prospectors.moves import Verb
from engine.games.prospectors.view import ProspectorsView
from engine.i18n import N_, _

VERDICTS = {
    "goal": N_("The goal has been reached."),
    "worked-out": N_("The last card has been dug up."),
    "round-limit": N_("The last round is over."),
    "resignation": N_("Everybody else has resigned."),
}


def name_of(components: Components, claim: int) -> str:
    return components.claims[claim].replace("-", " ").capitalize()


def narrate(
    events: Sequence[Event], players: Sequence[Player], components: Components
) -> list[Line]:
    return [line for event in events if (line := _line(event, players, components))]


def _line(event: Event, players: Sequence[Player], components: Components) -> Line | None:
    match event:
        case RoundBegan(number):
            return Line(_("Round {number}").format(number=number), Tone.HEADING)
        case Resigned(seat):
            return Line(_("{name} resigns.").format(name=players[seat].name), seat=seat)
        case Rested(seat):
            return Line(_("{name} rests.").format(name=players[seat].name), seat=seat)
        case Surveyed(gold=None):
            text = _("{name} surveys {claim}.")
        case Surveyed():
            text = _("{name} surveys {claim} and sees {gold} gold.")
        case Dug(gold=None):
            text = _("{name} rolls {roll} at {claim} and leaves a shaft.")
        case Dug():
            text = _("{name} rolls {roll} at {claim} and digs up {gold} gold.")
        case _:
            return None
    names = {"name": players[event.seat].name, "claim": name_of(components, event.claim)}
    return Line(text.format(**vars(event) | names), seat=event.seat, places=(event.claim,))


def deed(components: Components, choice: ProspectorsChoice) -> str:
    text = {Verb.SURVEY: _("Survey {claim}"), Verb.DIG: _("Dig at {claim}"), Verb.REST: _("Rest")}
    return text[choice.verb].format(claim=name_of(components, choice.claim))


def advise(view: ProspectorsView, choice: ProspectorsChoice, players: Sequence[Player]) -> Advice:
    return Advice(deed(view.components, choice), _("did well in the games that were tried"))


def verdict(view: ProspectorsView, players: Sequence[Player]) -> str:
    return _(VERDICTS[view.result.reason]) if view.result else ""
