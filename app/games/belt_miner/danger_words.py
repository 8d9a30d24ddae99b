"""What a tooltip says of the dangers to a ship or a refinery."""

from collections.abc import Iterator, Sequence

from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.words import owned, piece_name
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.forecast import Danger
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.raids import Raid
from engine.games.belt_miner.view import BeltView, RefineryView
from engine.i18n import _, ngettext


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
        (danger.black_hole, _("{risk} risk of being lost to the black hole.")),
        (danger.white_dwarf, _("{risk} risk of being lost to the white dwarf.")),
        (danger.drift, _("{risk} risk of being lost to the next drift.")),
    )
    return (Line(text.format(risk=percent(risk)), Tone.WARNING) for risk, text in risks if risk)


def _raiders(raiders: Sequence[Piece], players: Sequence[Player]) -> Line:
    names = listed(dict.fromkeys(players[scout.owner].name for scout in raiders))
    text = ngettext(
        "{names} can attack here with {count} scout.",
        "{names} can attack here with {count} scouts.",
        len(raiders),
    )
    return Line(text.format(names=names, count=len(raiders)), Tone.DANGER)


def _raid(view: BeltView, raid: Raid, players: Sequence[Player]) -> Iterator[Line]:
    yield _raiders(raid.raiders, players)
    loaded = {ship.piece for ship in view.ships if ship.cargo}
    for piece, chance in raid.beaten:
        if piece.kind == Kind.SCOUT:
            text = _("{chance} that {ship} is destroyed.")
        elif piece in loaded:
            text = _("{chance} that {ship} is disabled and drops its ore.")
        else:
            text = _("{chance} that {ship} is disabled.")
        name = piece_name(piece) if piece.owner == view.turn else owned(piece, players)
        ship = name if piece.number else _("the new ship")
        yield Line(text.format(chance=percent(chance), ship=ship), Tone.DANGER)
    if raid.is_stack:
        yield Line(_("The strongest ship defends, and shields the rest."), Tone.QUIET)
    if raid.decisive:
        text = _("{chance} that the salvage wins your rival the game.")
        yield Line(text.format(chance=percent(raid.decisive)), Tone.DANGER)
    elif view.salvage:
        text = _("Each win earns the attacker {ore} ore.")
        yield Line(text.format(ore=view.salvage), Tone.QUIET)


def refinery_dangers(
    draft: MoveDraft, refinery: RefineryView, players: Sequence[Player]
) -> Iterator[Line]:
    """Only the seat in turn gets figures, since they hold from the end of its turn."""
    yield from _comers(draft.view, refinery.cell)
    if not (danger := draft.refinery_dangers.get(refinery)):
        return
    if danger.white_dwarf:
        text = _("{risk} risk of being lost to the white dwarf.")
        yield Line(text.format(risk=percent(danger.white_dwarf)), Tone.WARNING)
    if danger.raiders:
        yield _raiders(danger.raiders, players)
        text = _("{chance} that a raid damages it.")
        yield Line(text.format(chance=percent(danger.raid)), Tone.DANGER)
    loss, left = draft.refinery_loss(refinery), draft.loss_if_repaired(refinery)
    if loss:
        yield Line(
            _("In all, a {risk} risk of being destroyed.").format(risk=percent(loss)), Tone.DANGER
        )
    elif danger.drift or danger.raid:
        yield Line(_("It has the health to survive that."), Tone.GOOD)
    if left < loss:
        text = _("A repair would cut that to {left}.") if left else _("A repair would save it.")
        yield Line(text.format(left=percent(left)), Tone.GOOD)


def _comers(view: BeltView, cell: int) -> Iterator[Line]:
    comers = {each.terrain for each in view.tokens if cell in each.landings and each.cell != cell}
    if view.round >= view.round_limit:  # no drift follows the last round
        return
    if comers - {Terrain.DEBRIS}:
        text = _("An asteroid may drift into it for {points} damage.")
        yield Line(text.format(points=view.components.asteroid_damage), Tone.WARNING)
    if Terrain.DEBRIS in comers:
        text = _("Debris may drift into it for {points} damage.")
        yield Line(text.format(points=view.components.debris_damage), Tone.WARNING)
