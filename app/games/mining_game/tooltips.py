"""What the table says of the thing that is pointed at."""

from collections.abc import Sequence

from app.games.mining_game.art import art
from app.games.mining_game.click_targets import SCORE_ROWS, SITE_CARDS, Thing
from app.games.mining_game.holdings import holdings
from app.games.mining_game.layout import host_of
from app.games.mining_game.space_tooltips import about_events, describe_space
from app.games.mining_game.standings import score_parts
from app.games.mining_game.words import contractors_share, points, with_figure
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.toolkit.pictures import Die
from engine.games.mining_game.components import Effect
from engine.games.mining_game.labels import EFFECT_LABELS, SCORE_LABELS
from engine.games.mining_game.view import MiningGameView
from engine.i18n import N_, NC_, _, decimal, pgettext

_THINGS = {
    Thing.PERMIT: (
        NC_("Mining Game", "Mining Permit"),
        "permit",
        N_("Without it you can only move, until you renew it at the permit office."),
    ),
    Thing.CONTRACTOR: (
        NC_("Mining Game card", "Contractor"),
        "contractor",
        # Translators: {share} is such as 50%.
        N_("The contractor claims one mine or deposit for you without equipment, and takes "
           "{share} of its Product's price."),
    ),
    Thing.DEGREES: (
        SCORE_LABELS["degrees"],
        "degree",
        # Translators: {degree} is such as "1 point".
        N_("You need a degree to claim sites. Each university gives one, which is worth {degree}."),
    ),
    Thing.EQUIPMENT: (
        SCORE_LABELS["equipment"],
        "equipment",
        # Translators: {equipment} is such as "1 point".
        N_("Equipment lets you claim sites. Each company sells you one card, which is worth "
           "{equipment}."),
    ),
    Thing.PRODUCT: (
        NC_("Mining Game card", "Product"),
        "product",
        N_("Every site gives one Product. Sell it at its buyer before you claim another site."),
    ),
    Thing.REROLLS: (
        EFFECT_LABELS[Effect.REROLL],
        "reroll",
        N_("Events bring reroll cards. Use one to roll again, for a move or after a failed try."),
    ),
    Thing.MEMBERSHIPS: (
        SCORE_LABELS["memberships"],
        "membership",
        # Translators: {membership} is such as "1 point".
        N_("Events bring memberships. You may keep one of each kind, and each is worth "
           "{membership}."),
    ),
    Thing.SCORES: (
        NC_("Mining Game", "Score sheet"),
        "money",
        # Translators: {money} is a sum, and each other field is such as "1 point".
        N_("A degree is worth {degree}, an equipment card {equipment}, a site {site}, "
           "a membership {membership} and the Museum card {museum}. "
           "Every {money} in money is worth 1 point."),
    ),
    Thing.SITES: (
        SCORE_LABELS["sites"],
        "mine",
        # Translators: {site} is such as "1 point".
        N_("Each site is worth {site}, and gives one Product to sell."),
    ),
}  # fmt: skip
_ON_CALL = N_(
    "The contractor claims a mine or a deposit for you without equipment or a roll, and takes "
    "{share} of its Product's price. You may hire the contractor as often as you like."
)


def describe(view: MiningGameView, players: Sequence[Player], place: int) -> list[Line]:
    if place >= SCORE_ROWS:
        return _score(view, players[place - SCORE_ROWS])
    if place >= SITE_CARDS:
        return describe_space(view, players, place - SITE_CARDS)
    if place == Thing.DIE:
        return _die(view, players[view.turn])
    if place == Thing.DECK:
        heading = Line(pgettext("Mining Game", "Event cards"), Tone.HEADING, picture=art("event"))
        return [heading, *about_events(view)]
    if place > Thing.DECK:
        return _thing(view, Thing(place))
    return describe_space(view, players, place)


def _die(view: MiningGameView, player: Player) -> list[Line]:
    lines = [Line(_("The die"), Tone.HEADING, picture=Die(view.die or 5))]
    if view.die:
        lines.append(Line(_("{name} rolled {die}.").format(name=player.name, die=view.die)))
    if view.try_awaited:
        return [*lines, Line(_("It is also rolled to try for a degree, a site or a permit."))]
    return [*lines, Line(about_rolling())]


def about_rolling() -> str:
    return _("You may move as many steps as you roll, in any direction, or stop early, or stay.")


def _thing(view: MiningGameView, thing: Thing) -> list[Line]:
    components = view.components
    title, picture, about = _THINGS[thing]
    if thing is Thing.CONTRACTOR and view.rules.contractor_on_call:
        about = _ON_CALL
    about = _(about).format(
        money=decimal(components.money_per_point),
        share=contractors_share(components),
        **{card: points(count) for card, count in vars(components.points).items()},
    )
    held = holdings(view, view.players[host_of(view)])[thing]
    return [Line(_(title), Tone.HEADING, picture=art(picture)), Line(held), Line(about, Tone.QUIET)]


def score_of(view: MiningGameView, player: Player) -> str:
    # Translators: a player's score. {points} is such as "7 points".
    text = _("{name}: {points}")
    return text.format(name=player.name, points=points(view.players[player.seat].points))


def _score(view: MiningGameView, player: Player) -> list[Line]:
    me, lines = view.players[player.seat], [Line(score_of(view, player), Tone.HEADING)]
    if player.seat in view.out:
        lines.append(Line(_("{name} resigned.").format(name=player.name), Tone.DANGER))
    if parts := [with_figure(part.name, part.points) for part in score_parts(me) if part.points]:
        # Translators: {parts} is a list such as "Degrees (1) and Sites (4)".
        lines.append(Line(_("The points come from: {parts}.").format(parts=listed(parts))))
    return [*lines, Line(" ".join(holdings(view, me).values()), Tone.QUIET)]
