"""The price, the effect and the risk of each legal move."""

from collections.abc import Iterator

from app.games.mining_inc import deck_lines, exchange_lines, player_lines
from app.games.mining_inc.descriptions import card_text, play_text, recall_text, use_text
from app.games.mining_inc.track_words import level_text
from app.games.mining_inc.words import amounts, dollars, energy_count
from app.table.interface import Line, Tone
from engine.games.mining_inc.choices import MiningIncChoice
from engine.games.mining_inc.kinds import Kind, Track
from engine.games.mining_inc.moves import ORDERS, Verb
from engine.games.mining_inc.treasures import goal_of
from engine.games.mining_inc.view import MiningIncView
from engine.i18n import _, ngettext

_PRICED = {Verb.MINE, Verb.SCAN, Verb.SELL, Verb.UPGRADE, Verb.RECALL_IRON}
"""The others are always free, or have the price in their deed."""


def ordered_kinds(view: MiningIncView, order: int) -> list[int]:
    cards = view.decks[view.ordering or 0].cards
    return [kind for depth in ORDERS[order] if (kind := cards[depth]) is not None]


def starves_statue(view: MiningIncView, choice: MiningIncChoice) -> bool:
    gives_up_iron = choice.verb in {Verb.SELL, Verb.DISCARD} and choice.part == Kind.IRON
    return gives_up_iron and view.players[view.turn].treasure == Kind.STATUE


def statue_text() -> str:
    return _("Your statue needs the Iron.")


def wasted_energy_text(view: MiningIncView) -> str:
    """Empty if ending the turn would lose none."""
    lost = view.players[view.turn].energy - view.energy_kept
    text = ngettext(
        "You would lose {count} unspent energy.", "You would lose {count} unspent energy.", lost
    )
    return text.format(count=lost) if lost else ""


def details_of(view: MiningIncView, choice: MiningIncChoice) -> Iterator[Line]:
    if choice.verb in _PRICED and (choice.money_cost or choice.energy_cost):
        cost = amounts(choice.money_cost, choice.energy_cost)
        # Translators: "it" is a move. {cost} is such as "$3 and 1 energy".
        yield Line(_("It costs {cost}.").format(cost=cost))
    elif choice.verb in _PRICED | {Verb.USE, Verb.PLAY}:
        # Translators: "it" is a move.
        yield Line(_("It costs nothing."))
    yield from _effects(view, choice)
    if starves_statue(view, choice):
        yield Line(statue_text(), Tone.WARNING)
    if choice.money_lost:
        text = _("You would lose {money}, since you cannot hold more than {cap}.")
        lost, cap = dollars(choice.money_lost), dollars(view.components.money_cap)
        yield Line(text.format(money=lost, cap=cap), Tone.WARNING)
    if choice.wins:
        yield Line(_("This wins the game!"), Tone.GOOD)


def _effects(view: MiningIncView, choice: MiningIncChoice) -> Iterator[Line]:
    components, part = view.components, choice.part
    match choice.verb:
        case Verb.MINE:
            yield from _mining(view, part)
        case Verb.SCAN:
            count = view.decks[part].scan_depth
            text = ngettext(
                "You see the top card.",
                "You see the top {count} cards and may reorder them.",
                count,
            )
            yield Line(text.format(count=count))
        case Verb.ORDER:
            yield Line(deck_lines.top_card_text(view, ordered_kinds(view, part)[0]))
        case Verb.USE:
            yield Line(use_text(components, part))
        case Verb.PLAY:
            yield from _playing(view, part)
        case Verb.DISCARD:
            yield Line(_("You get nothing for the card."))
            yield Line(card_text(components, part))
        case Verb.UPGRADE:
            yield _upgrading(view, part)
        case Verb.OPEN_EXCHANGE:
            yield Line(exchange_lines.rate_text(view))
            yield Line(exchange_lines.trading_text())
        case Verb.BUY_ENERGY | Verb.SELL_ENERGY:
            yield Line(exchange_lines.shift_text(is_buying=choice.verb == Verb.BUY_ENERGY))
        case Verb.RECALL_IRON:
            yield Line(recall_text())
            if view.players[view.turn].progress[Kind.STATUE]:
                yield Line(_("You would lose your own Iron too."), Tone.WARNING)
        case Verb.END:
            yield from _ending(view)


def _mining(view: MiningIncView, deck: int) -> Iterator[Line]:
    yield deck_lines.top_line(view, deck)
    if chance := deck_lines.hazard_chance(view, view.turn, deck):
        yield Line(deck_lines.hazard_text(deck, chance), Tone.WARNING)
    if deck == view.components.treasure_deck:
        yield Line(_("You may mine only one treasure in the whole game."))
    elif player_lines.is_hold_full(view, view.turn):
        yield Line(player_lines.full_hold_text(), Tone.WARNING)


def _playing(view: MiningIncView, kind: int) -> Iterator[Line]:
    track = Track.BLUEPRINT if kind == Kind.BLUEPRINT else Track.MANUAL1
    price, energy = view.players[view.turn].prices[track], view.components.tracks[track].energy
    yield Line(play_text(view.components, kind))
    if price or energy:
        text = _("The card becomes a track, and upgrading it costs {cost}.")
        yield Line(text.format(cost=amounts(price, energy)))


def _upgrading(view: MiningIncView, track: int) -> Line:
    level = view.players[view.turn].levels[track] + 1
    if track == Track.CANNON:
        goal = goal_of(view.components, Kind.CANNON)
        # Translators: {progress} is such as "2 of 3 upgrades".
        text = _("You would have {progress}.")
        progress = player_lines.progress_count(Kind.CANNON, level - 1, goal)
        return Line(text.format(progress=progress), Tone.GOOD)
    top = view.components.tracks[track].top_level
    text = _("You would be on level {level} of {top}.").format(level=level, top=top)
    return Line(f"{text} {level_text(view.components, track, level)}", Tone.GOOD)


def _ending(view: MiningIncView) -> Iterator[Line]:
    if text := wasted_energy_text(view):
        yield Line(text, Tone.WARNING)
    if view.energy_kept:
        text = _("You keep {energy} for your next turn.")
        yield Line(text.format(energy=energy_count(view.energy_kept)))
