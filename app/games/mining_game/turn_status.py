"""The state of the turn, and what the player needs next."""

from app.games.mining_game.layout import host_of
from app.games.mining_game.words import name_of, steps
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.layout import Status
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.model import Stage
from engine.games.mining_game.movement import needs_exact_roll
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import _, decimal, ngettext, pgettext

_STEPS = {Stage.START: 0, Stage.MOVE: 1, Stage.BUSINESS: 2, Stage.FAILED: 2, Stage.FINISH: 2}


def status(view: MiningGameView) -> Status:
    if view.result:
        return Status(_("The game is over"))
    stages = (
        # Translators: this and the next two are verbs, side by side. At most 8 letters each.
        pgettext("Mining Game step of a turn", "Roll"),
        pgettext("Mining Game step of a turn", "Move"),
        pgettext("Mining Game step of a turn", "Act"),
    )
    if view.setting_up:
        # Without the stages, the buttons would move from under the pointer after the first roll.
        return Status(_("Who starts?"), stages, 0, _roll_off(view))
    me = view.players[host_of(view)]
    heading = _("Round {round}") if view.last_round is None else _("Round {round}: the race")
    notes = [] if host_of(view) in view.out else [_errand(view, me), *_race(view, me)]
    return Status(heading.format(round=view.round), stages, _STEPS[view.stage], tuple(notes))


def _roll_off(view: MiningGameView) -> tuple[Line, ...]:
    first = Line(_("The highest roll goes first."))
    if money := view.components.late_start_money:
        text = _("You get {money} in money for each player who goes before you.")
        return first, Line(text.format(money=decimal(money)))
    return (first,)


def _errand(view: MiningGameView, me: PlayerView) -> Line:
    """What the player needs next."""
    components, away = view.components, steps(len(me.way) - 1)
    if not me.permit and me.space == components.office:
        return Line(_("Renew your permit here."), Tone.DANGER)
    if not me.permit:
        # Translators: {place} is the office's name, Tukes, and {steps} is such as "6 steps".
        text = _("Renew your permit at the permit office: {place} ({steps}).")
        office = name_of(components, components.office)
        return Line(text.format(place=office, steps=away), Tone.DANGER)
    if me.product:
        # Translators: {place} is a name such as Tornio, and {steps} is such as "3 steps".
        text = _("Take your Product to its buyer: {place} ({steps}).")
        return Line(text.format(place=name_of(components, me.product.buyer), steps=away))
    if view.last_round is not None and me.admitted:
        return Line(_("Gather points, or head for the Museum."))
    if not me.degrees:
        return Line(_("First earn a degree at a university."))
    if not me.equipped:
        if me.contractor:
            return Line(_("Buy equipment at a company, or claim a mine by contractor."))
        text = _("Buy equipment at a company for {money}.")
        return Line(text.format(money=decimal(components.equipment_price)))
    if me.delivered >= components.sites_to_announce:
        return Line(_("You may announce the end when you finish a turn."), Tone.GOOD)
    if not view.rules.refineries_count:
        return Line(_("Claim a mine or a deposit, and sell its Product."))
    return Line(_("Claim a site, and sell its Product."))


def _race(view: MiningGameView, me: PlayerView) -> list[Line]:
    if view.last_round is None:
        return []
    if not me.admitted:
        return [Line(_("The Museum is closed to you, so go round it."), Tone.WARNING)]
    if me.rolls_home and not needs_exact_roll(view.rules):
        text = _("A roll of {roll} or more reaches the Museum.")
        if me.rolls_home[0] == 1:
            text = _("Any roll reaches the Museum.")
        return [Line(text.format(roll=me.rolls_home[0]), Tone.WARNING)]
    if me.rolls_home:
        # Translators: {rolls} is a number on the die, or a list such as "2, 4 and 6".
        text = ngettext(
            "A roll of {rolls} reaches the Museum.",
            "Rolls of {rolls} reach the Museum.",
            len(me.rolls_home),
        )
        return [Line(text.format(rolls=listed(map(str, me.rolls_home))), Tone.WARNING)]
    if me.space == MUSEUM:
        return [Line(_("You must leave the Museum and come back."), Tone.WARNING)]
    away = view.steps_between(me.space, MUSEUM)
    text = ngettext("The Museum is {count} step away.", "The Museum is {count} steps away.", away)
    return [Line(text.format(count=away), Tone.WARNING)]
