"""The questions that the table asks before a move that the player may regret."""

from collections.abc import Iterator
from fractions import Fraction

from app.games.belt_miner.danger_words import repair_words
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import emergency, piece_name
from app.play.words import capital, percent
from app.table.interface import Caution
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.moves import Verb
from engine.games.belt_miner.refinery_forecast import after_paying
from engine.games.belt_miner.view import RefineryView
from engine.i18n import _, pgettext

GOOD_ODDS = Fraction(1, 2)


def cautions(draft: MoveDraft, choice: BeltChoice) -> Iterator[Caution]:
    if choice.verb == Verb.END:
        yield from _before_ending(draft)
    elif choice.verb in {Verb.BUILD, Verb.REPAIR}:
        if chances := _unused_chances(draft):
            question = _("No ship can move after this. Go ahead?")
            yield Caution("warn_unused_moves", question, _lines(chances), _("Go ahead"))
        yield from _before_paying(draft, choice)


def _before_ending(draft: MoveDraft) -> Iterator[Caution]:
    chances = _unused_chances(draft)
    in_danger = [each for each in draft.refinery_dangers if draft.refinery_loss(each)]
    if draft.has_free_repair() and not any(_repair_helps(draft, each) for each in in_danger):
        chances.insert(0, _("You have not made your free repair."))
    if in_danger:
        details = "\n".join(_danger_to(draft, each) for each in in_danger)
        question = _("End your turn with a refinery in danger?")
        yield Caution("warn_costly_moves", question, details, _("End turn"))
    if chances:
        question = _("End your turn already?")
        yield Caution("warn_unused_moves", question, _lines(chances), _("End turn"))


def _before_paying(draft: MoveDraft, choice: BeltChoice) -> Iterator[Caution]:
    pile, healths = after_paying(draft.view, choice)
    may_repair = choice.verb == Verb.BUILD and pile >= draft.view.components.repair_price
    details = []
    for refinery, danger in draft.refinery_dangers.items():
        now, then = danger.loss(refinery.health), danger.loss(healths[refinery.piece])
        if then > now:
            # Translators: {piece} is such as "refinery 1". {now} and {then} are percentages.
            text = _("The risk that {piece} is destroyed then rises from {now} to {then}.")
            name = piece_name(refinery.piece)
            details.append(text.format(piece=name, now=percent(now), then=percent(then)))
        elif then == now and not may_repair and _repair_helps(draft, refinery):
            details += [
                _danger_to(draft, refinery),
                _("After this you cannot repair it in this turn."),
            ]
    if choice.emergency_ore:
        details = details or [_("A weak refinery may not survive an asteroid.")]
        words = " ".join([emergency(choice.emergency_ore), *details])
        pay = pgettext("button", "Pay")
        yield Caution("warn_costly_moves", _("Pay with refinery health?"), words, pay)
    elif details:
        question = _("Leave your refinery in danger?")
        yield Caution("warn_costly_moves", question, " ".join(details), _("Go ahead"))


def _repair_helps(draft: MoveDraft, refinery: RefineryView) -> bool:
    return draft.loss_if_repaired(refinery) < draft.refinery_loss(refinery)


def _danger_to(draft: MoveDraft, refinery: RefineryView) -> str:
    # Translators: such as "Refinery 1 has a 33% risk of being destroyed."
    text = _("{piece} has a {risk} risk of being destroyed.")
    risk = percent(draft.refinery_loss(refinery))
    text = capital(text.format(piece=piece_name(refinery.piece), risk=risk))
    if _repair_helps(draft, refinery):
        return f"{text} {repair_words(draft.loss_if_repaired(refinery))}"
    return text


def _lines(chances: list[str]) -> str:
    return "\n".join(map(capital, chances[:5]))


def _unused_chances(draft: MoveDraft) -> list[str]:
    return [text for piece in draft.ready_ships() if (text := _best_reason_to_move(draft, piece))]


def _best_reason_to_move(draft: MoveDraft, piece: Piece) -> str:
    moves = [choice for choice in draft.choices if choice.route and choice.piece == piece]
    loss = draft.danger(piece, moves[0].route[0]).loss
    if any(move.banks for move in moves):
        # Translators: here and below, {piece} is such as "hauler 1".
        text = _("{piece} can bank ore.")
    elif loss and any(draft.danger(piece, move.cell).loss < loss for move in moves):
        text = _("{piece} has a {risk} risk of being lost where it is.")
    elif any(move.loads for move in moves):
        text = _("{piece} can load ore.")
    elif any(move.drills for move in moves):
        text = _("{piece} can drill an asteroid.")
    elif any(move.odds and move.odds[0].chance > GOOD_ODDS for move in moves):
        text = _("{piece} can attack with good odds.")
    elif any(move.scans for move in moves):
        text = _("{piece} can scan an asteroid.")
    elif draft.shows_routes and draft.next_step(piece):
        text = _("{piece} can go on along its route.")
    else:
        return ""
    return text.format(piece=piece_name(piece), risk=percent(loss))
