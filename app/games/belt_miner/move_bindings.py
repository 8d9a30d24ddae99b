"""How each legal move is offered: its clicks, its button and its ghost."""

from collections.abc import Sequence

from app.games.belt_miner import prompts
from app.games.belt_miner.art import hull
from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.selections import Selected
from app.play.seating import Player
from app.table.layout import Button, MoveBinding
from app.table.sprites import Part
from app.toolkit.pictures import Picture
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.moves import Verb
from engine.i18n import _

LEAVE_A_PIECE = {Verb.PLACE, Verb.MOVE, Verb.ATTACK, Verb.BUILD}


def binding_of(choice: BeltChoice, players: Sequence[Player], button: Button | None) -> MoveBinding:
    way = *Selected.before(choice).way(), choice.cell
    return MoveBinding(
        prompts.deed(choice, players),
        () if choice.verb == Verb.END else (way,),
        button,
        route=tuple(map(centre, choice.route)),
        ghost=Part(hull_of(choice.piece, players), 76) if choice.verb in LEAVE_A_PIECE else None,
    )


def buttons(draft: MoveDraft, players: Sequence[Player]) -> dict[str, Button]:
    """By move."""
    found = {each.move: Button(_("End turn"), main=True) for each in draft.of(Verb.END)}
    if draft.of(Verb.PLACE):
        found[cautious_placement(draft).move] = Button(_("Place for me"), main=True)
    for each in draft.distinct_defences():
        found[each.move] = Button(prompts.deed(each, players), hull_of(each.piece, players))
    return found


def hull_of(piece: Piece, players: Sequence[Player]) -> Picture:
    return hull(piece.kind, players[piece.owner].colour)
