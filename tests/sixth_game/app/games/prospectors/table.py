"""A card for each claim."""

from PySide6.QtCore import QPointF

from app.table.animation import Animation
from app.table.card_parts import Plate, words
from app.table.effects import PLATE
from app.table.interface import Line, Tone
from app.table.layout import Button, Layout, MoveBinding, Spot, Status, Way
from app.table.sprites import Part
from app.table.table import Table
from app.toolkit.pictures import seat_tag
from app.toolkit.sound import Sound
from engine.core.events import Event
from engine.core.ids import title_of
from engine.core.standard_referee import PlainChoice
from engine.games.prospectors.events import Dug
from engine.games.prospectors.model import Components, Verb
from engine.games.prospectors.referee import ClaimView, ProspectorsView
from engine.i18n import N_, _

CARD = Plate(270, 380, "#3b2f24", "#c9a45c")
COLUMNS = 4
DEEDS = {Verb.SURVEY: N_("Survey {claim}"), Verb.DIG: N_("Dig at {claim}"), Verb.REST: N_("Rest")}


class ProspectorsTable(Table[ProspectorsView, PlainChoice]):
    resting_text = DEEDS[Verb.REST]

    def lay_out(self, view: ProspectorsView) -> Layout:
        layout = Layout()
        for place, claim in enumerate(view.claims):
            row, column = divmod(place, COLUMNS)
            at = QPointF(185 + 310 * column, 280 + 440 * row)
            layout.spots[place] = Spot.card(at, CARD.wide, CARD.tall)
            name = words(title_of(self.components.claims[place]), PLATE, y=-150, size=34, width=250)
            face = "?" if claim.gold is None else str(claim.gold)
            parts = [CARD.part(), name, words(_summary(claim), PLATE, y=90, size=26)]
            parts += [words(face, PLATE, y=-30, size=110)] if claim.has_card else []
            parts += [
                Part(seat_tag(seat, self.players[seat].colour), 40, x=50 * seat - 75, y=150)
                for seat in claim.seen_by
            ]
            layout.put(place, at, *parts)
        return layout

    def status(self) -> Status:
        return Status(_("Round {round}").format(round=self.view.round))

    def binding_of(self, choice: PlainChoice) -> MoveBinding:
        text = deed(self.components, choice)
        if choice.verb == Verb.REST:
            return MoveBinding(text, button=Button(text, main=True))
        return MoveBinding(text, ways=((choice.first,),))

    def prompt(self, picked: Way) -> str:
        return _("Click a claim to survey it or dig there, or rest.")

    def describe(self, place: int) -> list[Line]:
        name = title_of(self.components.claims[place])
        return [Line(name, Tone.HEADING), Line(_summary(self.view.claims[place]))]

    def stage_event(self, event: Event, show: Animation, after: ProspectorsView) -> None:
        if isinstance(event, Dug):
            show.time.sound(Sound.DICE)
            show.roll(event.roll, PLATE, show.at(event.claim), 0.9)
            show.time.wait(0.9)


def deed(components: Components, choice: PlainChoice) -> str:
    return _(DEEDS[Verb(choice.verb)]).format(claim=title_of(components.claims[choice.first]))


def _summary(claim: ClaimView) -> str:
    text = _("Roll {number} or more") if claim.has_card else _("Worked out")
    return text.format(number=claim.roll_needed)
