"""What the table says of the thing that is pointed at."""

from collections import Counter
from collections.abc import Sequence

from app.games.mining_game.art import BAD_EFFECTS, art, emblem
from app.games.mining_game.click_targets import SCORE_ROWS, SITE_CARDS, Thing
from app.games.mining_game.layout import host_of
from app.games.mining_game.standings import score_parts
from app.games.mining_game.words import (
    card_title,
    contractors_share,
    name_of,
    names_of,
    office_name,
    points,
    steps,
    title_of,
    where,
)
from app.play.seating import Player
from app.play.words import capital, listed, percent
from app.table.interface import Line, Tone
from app.toolkit.pictures import Die
from engine.games.mining_game.components import MUSEUM, Components, Effect, Kind
from engine.games.mining_game.legality import Obstacle
from engine.games.mining_game.movement import needs_exact_roll
from engine.games.mining_game.refusals import explain
from engine.games.mining_game.view import MiningGameView, PlayerView
from engine.i18n import N_, _, ngettext
from engine.kernel.bits import among, members

_ABOUT = {
    Kind.MUSEUM: N_("Once the end is announced, the first to arrive by an exact roll gains "
                    "{museum} and ends the game."),
    Kind.UNIVERSITY: N_("A degree is {degree}, and your first lets you mine."),
    Kind.COMPANY: N_("Equipment costs {price}. It is {equipment}, and lets you claim sites."),
    Kind.OFFICE: N_("A lost Mining Permit is renewed here."),
}  # fmt: skip
_THINGS = {
    Thing.PERMIT: (N_("Mining Permit"), "permit",
                   N_("Without it you can only move, until you renew it at {office}.")),
    Thing.CONTRACTOR: (N_("Contractor"), "contractor",
                       N_("Opens one mine or deposit without equipment, "
                          "for {share} of its Product.")),
    Thing.DEGREES: (N_("Degrees"), "degree",
                    N_("You need one to mine. Each university gives one, worth {degree}.")),
    Thing.EQUIPMENT: (N_("Equipment"), "equipment",
                      N_("You need it to claim sites. Each company sells one, "
                         "worth {equipment}.")),
    Thing.PRODUCT: (N_("Product"), "product",
                    N_("Every site gives one. Stop at its buyer before you claim another.")),
    Thing.REROLLS: (N_("Reroll cards"), "reroll",
                    N_("Events bring them. Spend one to roll again, for a move or a failed try.")),
    Thing.MEMBERSHIPS: (N_("Memberships"), "membership",
                        N_("Events bring them. You may keep one of each kind, for {membership}.")),
    Thing.SCORES: (N_("Score sheet"), "money",
                   N_("A degree is {degree}, a piece of equipment {equipment}, a site {site}, "
                      "a membership {membership} and the Museum card {museum}. "
                      "Every {money} of money is 1 point.")),
    Thing.SITES: (N_("Sites"), "mine", N_("Each is {site}, and gives one Product to sell.")),
}  # fmt: skip
_OPEN_MUSEUM = N_("In the race home, the first to arrive gains {museum} and ends the game.")
_ON_CALL = N_(
    "Opens any mine or deposit without equipment or a roll, for {share} of its Product. "
    "You may hire the contractor as often as you like."
)
_EFFECTS = {
    Effect.INCOME: N_("money"),
    Effect.FINE: N_("a fine"),
    Effect.EXTRA_TURN: N_("another turn"),
    Effect.MISSED_TURN: N_("a missed turn"),
    Effect.LOST_PERMIT: N_("a lost permit"),
    Effect.REROLL: N_("a reroll"),
    Effect.MEMBERSHIP: N_("a membership"),
}


def _filled(text: str, components: Components) -> str:
    return _(text).format(
        price=components.equipment_price,
        money=components.money_per_point,
        office=office_name(components),
        share=contractors_share(components),
        **{card: points(count) for card, count in vars(components.points).items()},
    )


def describe(view: MiningGameView, players: Sequence[Player], place: int) -> list[Line]:
    components = view.components
    if place >= SCORE_ROWS:
        return _score(view.players[place - SCORE_ROWS], players[place - SCORE_ROWS])
    if place >= SITE_CARDS:
        return _place(view, players, place - SITE_CARDS)
    if place == Thing.DIE:
        if view.try_awaited:
            return _place(view, players, view.players[view.turn].space)
        about = _("Move up to the roll, in any direction. You may stop early, or stay.")
        return [Line(_("The die"), Tone.HEADING, picture=Die(view.die or 5)), Line(about)]
    if place == Thing.DECK:
        return _deck(view)
    if place > Thing.DECK:
        return _thing(view, Thing(place))
    if place < components.place_count:
        lines = _place(view, players, place)
    elif components.kind[place] == Kind.EVENT:
        lines = _deck(view)
    else:
        lines = [Line(capital(where(components, place)), Tone.HEADING)]
    here = [players[seat].name for seat in view.standing_on(place)]
    if here:
        lines.append(Line(_("Here: {names}").format(names=listed(here)), Tone.QUIET))
    return lines


def _place(view: MiningGameView, players: Sequence[Player], place: int) -> list[Line]:
    components = view.components
    lines = [Line(title_of(components, place), Tone.HEADING, picture=emblem(components, place))]
    owner = view.owner(place)
    if place == MUSEUM and not needs_exact_roll(view.rules):
        lines.append(Line(_filled(_OPEN_MUSEUM, components)))
    elif about := _ABOUT.get(Kind(components.kind[place])):
        lines.append(Line(_filled(about, components)))
    elif owner is not None:
        lines.append(Line(_("{name} owns it.").format(name=players[owner].name)))
    elif among(components.sites, place):
        text = _("{points}, and a Product that pays {price} at {buyer}, {steps} away.")
        away = steps(view.steps_between(place, components.buyer[place]))
        worth, buyer = points(components.points.site), name_of(components, components.buyer[place])
        lines.append(
            Line(text.format(points=worth, price=components.price[place], buyer=buyer, steps=away))
        )
    if place == MUSEUM and not view.players[host_of(view)].admitted:
        needed = components.sites_to_announce
        text = ngettext(
            "To join the race, deliver from {count} site.",
            "To join the race, deliver from {count} sites.",
            needed,
        )
        lines.append(Line(text.format(count=needed), Tone.WARNING))
    if sellers := tuple(
        site for site in members(components.sites) if components.buyer[site] == place
    ):
        lines.append(Line(_("Buys from {sites}.").format(sites=names_of(components, sellers))))
    me = view.players[host_of(view)]
    obstacle = me.obstacles[place]
    if owner is None and obstacle not in {Obstacle.NONE, Obstacle.WRONG_PLACE}:
        is_done = obstacle in {Obstacle.HAS_CARD, Obstacle.HAS_PERMIT}
        lines.append(
            Line(
                f"{capital(explain(components, obstacle))}.",
                Tone.QUIET if is_done else Tone.WARNING,
            )
        )
    away_from_me = view.steps_between(me.space, place)
    if view.result is None and away_from_me > (view.die or 0):
        lines.append(Line(_("{steps} from you").format(steps=steps(away_from_me)), Tone.QUIET))
    return lines


def _event_odds(view: MiningGameView, seat: int) -> dict[Effect, float]:
    """The chance of each effect. A membership that the seat has does nothing, and is left out."""
    copies = Counter[Effect]()
    for card, count in enumerate(view.deck):
        if count and card not in view.players[seat].memberships:
            copies[Effect(view.components.effect[card])] += count
    return {effect: count / sum(view.deck) for effect, count in copies.items()}


def _deck(view: MiningGameView) -> list[Line]:
    lines = [
        Line(_("Event"), Tone.HEADING, picture=art("event")),
        Line(_("Stop on an Event to draw a card.")),
    ]
    for is_bad, tone in (False, Tone.GOOD), (True, Tone.DANGER):
        odds = [
            f"{_(_EFFECTS[effect])} {percent(chance)}"
            for effect, chance in _event_odds(view, host_of(view)).items()
            if (effect in BAD_EFFECTS) == is_bad
        ]
        if odds:
            lines.append(Line(capital(", ".join(odds)), tone))
    if view.rules.summons and Effect.LOST_PERMIT in _event_odds(view, host_of(view)):
        text = _filled(N_("A lost permit takes you straight to {office}."), view.components)
        lines.append(Line(text, Tone.QUIET))
    return lines


def _thing(view: MiningGameView, thing: Thing) -> list[Line]:
    components, me = view.components, view.players[host_of(view)]
    title, picture, about = _THINGS[thing]
    if thing is Thing.CONTRACTOR and view.rules.contractor_on_call:
        about = _ON_CALL
    lines = [
        Line(_(title), Tone.HEADING, picture=art(picture)),
        Line(_filled(about, components)),
    ]
    places = {Thing.DEGREES: me.degrees, Thing.EQUIPMENT: me.equipment}.get(thing)
    if thing is Thing.PRODUCT and me.product:
        places = (me.product.site,)
    if places:
        lines.append(
            Line(_("From {places}.").format(places=names_of(components, places)), Tone.GOOD)
        )
    if thing is Thing.MEMBERSHIPS and me.memberships:
        titles = (card_title(components, card) for card in me.memberships)
        lines.append(Line(listed(titles), Tone.GOOD))
    if thing is Thing.CONTRACTOR and not me.contractor:
        lines.append(Line(_("Already used."), Tone.QUIET))
    if thing is Thing.PERMIT and not me.permit:
        lines.append(Line(_("Lost!"), Tone.DANGER))
    return lines


def _score(me: PlayerView, player: Player) -> list[Line]:
    heading = _("{name}: {points}").format(name=player.name, points=points(me.points))
    parts = [f"{part.name} {part.points}" for part in score_parts(me) if part.points]
    held = [
        name
        for name, is_held in (
            (_("permit"), me.permit),
            (_("contractor"), me.contractor),
            (_("reroll"), me.rerolls),
        )
        if is_held
    ]
    lines = [Line(heading, Tone.HEADING), Line(", ".join(parts) or _("No points yet"))]
    if held:
        lines.append(Line(_("Other cards: {cards}").format(cards=listed(held)), Tone.QUIET))
    return lines
