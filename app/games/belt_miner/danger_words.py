"""What is said of the dangers to a ship or a refinery."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import capitalised, health, ore, owned, piece_name
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.forecast import Danger
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.raids import Raid
from engine.games.belt_miner.refinery_forecast import RefineryDanger
from engine.games.belt_miner.view import BeltView, RefineryView
from engine.i18n import _, ngettext, pgettext


def ship_dangers(
    draft: MoveDraft, pieces: Sequence[Piece], cell: int, players: Sequence[Player]
) -> Iterator[Line]:
    """For ships of the seat in turn that end it in this hex, where they share a fate."""
    dangers = [draft.danger(piece, cell) for piece in pieces]
    worst = max(dangers, key=lambda danger: danger.loss)
    spared = any(danger.loss < worst.loss for danger in dangers)
    yield from _hazards(worst)
    if spared:  # debris is all that tells one ship from another
        yield Line(_("Debris harms only scouts."), Tone.QUIET)
    if dangers[0].raid.raiders:
        yield from _raid(draft.view, dangers[0].raid, players)
    elif not worst.loss:
        yield Line(_("Safe from drift, hazards and scouts."), Tone.GOOD)


def _hazards(danger: Danger) -> Iterator[Line]:
    risks = (
        # Translators: here and below, {risk} and {chance} are percentages, such as "33%".
        (danger.black_hole, _("{risk} risk of being lost to the black hole.")),
        (danger.white_dwarf, _("{risk} risk of being lost to the white dwarf.")),
        (danger.drift, _("{risk} risk of being lost to the next drift.")),
    )
    return (Line(text.format(risk=percent(risk)), Tone.WARNING) for risk, text in risks if risk)


def _raiders(view: BeltView, raiders: Sequence[Piece], players: Sequence[Player]) -> Line:
    # Translators: an item of the list in "{scouts} can attack here", such as "Ann's scout 1 (I15)".
    located = _("{piece} ({hex})")
    scouts = listed(
        located.format(piece=owned(ship.piece, players), hex=hex_name(ship.cell))
        for ship in view.ships
        if ship.piece in raiders
    )
    # Translators: {scouts} lists them with their hexes, such as "Ann's scout 1 (I15)".
    text = ngettext("{scouts} can attack here.", "{scouts} can attack here.", len(raiders))
    return Line(capitalised(text.format(scouts=scouts), players), Tone.DANGER)


def _raid(view: BeltView, raid: Raid, players: Sequence[Player]) -> Iterator[Line]:
    yield _raiders(view, raid.raiders, players)
    loaded = {ship.piece for ship in view.ships if ship.cargo}
    for piece, chance in raid.beaten:
        if piece.kind == Kind.SCOUT:
            # Translators: {ship} is such as "scout 1", "Ann's scout 1" or "the new ship".
            text = _("{risk} risk that {ship} is destroyed.")
        elif piece in loaded:
            text = _("{risk} risk that {ship} is disabled and drops its ore.")
        else:
            text = _("{risk} risk that {ship} is disabled.")
        name = piece_name(piece) if piece.owner == view.turn else owned(piece, players)
        ship = name if piece.number else pgettext("subject of a sentence", "the new ship")
        yield Line(text.format(risk=percent(chance), ship=ship), Tone.DANGER)
    if raid.is_stack:
        yield Line(_("The strongest ship defends, and shields the rest."), Tone.QUIET)
    if raid.decisive:
        text = _("{risk} risk that the salvage wins your rival the game.")
        yield Line(text.format(risk=percent(raid.decisive)), Tone.DANGER)
    elif view.salvage:
        # Translators: {ore} is such as "1 ore".
        text = _("The attacker earns {ore} for each ship that it beats.")
        yield Line(text.format(ore=ore(view.salvage)), Tone.QUIET)


def refinery_dangers(
    draft: MoveDraft, refinery: RefineryView, players: Sequence[Player]
) -> Iterator[Line]:
    """Only the seat in turn gets figures, since they hold from the end of its turn."""
    if danger := draft.refinery_dangers.get(refinery):
        yield from refinery_risks(draft.view, refinery, danger, players)
        yield from _repair(draft.refinery_loss(refinery), draft.loss_if_repaired(refinery))
    else:
        yield from _comers(draft.view, refinery.cell)


def refinery_risks(
    view: BeltView, refinery: RefineryView, danger: RefineryDanger, players: Sequence[Player]
) -> Iterator[Line]:
    yield from _comers(view, refinery.cell)
    if danger.white_dwarf:
        text = _("{risk} risk of being lost to the white dwarf.")
        yield Line(text.format(risk=percent(danger.white_dwarf)), Tone.WARNING)
    if danger.raiders:
        yield _raiders(view, danger.raiders, players)
        text = _("{risk} risk that a raid damages the refinery.")
        yield Line(text.format(risk=percent(danger.raid)), Tone.DANGER)
    if loss := danger.loss(refinery.health):
        text = _("In all, the refinery has a {risk} risk of being destroyed.")
        yield Line(text.format(risk=percent(loss)), Tone.DANGER)
    elif danger.drift or danger.raid:
        yield Line(_("The refinery has the health to survive that."), Tone.GOOD)


def repair_words(left: Fraction) -> str:
    """For a repair that leaves a refinery with this risk."""
    if left:
        return _("A repair would cut that risk to {risk}.").format(risk=percent(left))
    # Translators: "it" is a refinery.
    return _("A repair would save it.")


def _repair(loss: Fraction, left: Fraction) -> Iterator[Line]:
    if left < loss:
        yield Line(repair_words(left), Tone.GOOD)


def _comers(view: BeltView, cell: int) -> Iterator[Line]:
    if view.round >= view.round_limit:  # no drift follows the last round
        return
    for token in view.tokens:
        if cell in token.landings and token.cell != cell:
            if token.terrain == Terrain.DEBRIS:
                points = view.components.debris_damage
                # Translators: {damage} is such as "1 health".
                text = _("Debris may drift in from {hex}, and cost the refinery {damage}.")
            else:
                points = view.components.asteroid_damage
                text = _("An asteroid may drift in from {hex}, and cost the refinery {damage}.")
            yield Line(text.format(hex=hex_name(token.cell), damage=health(points)), Tone.WARNING)
