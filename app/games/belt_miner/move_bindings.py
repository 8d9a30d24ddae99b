"""How each legal move is offered: its clicks, its button, its ghost and its details."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from app.games.belt_miner.art import hull
from app.games.belt_miner.auto_placement import cautious_placement
from app.games.belt_miner.deeds import deed, defence_label
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.move_details import details
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.piece_list import entry
from app.games.belt_miner.selections import Selected
from app.games.belt_miner.threat_list import pieces_in_danger
from app.games.belt_miner.token_words import asteroid_ore, token_title
from app.play.seating import Player
from app.table.interface import Line
from app.table.layout import Button, MoveBinding
from app.table.sprites import Part
from app.toolkit.pictures import Picture
from engine.games.belt_miner.choices import BeltChoice
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.moves import Verb
from engine.i18n import _

LEAVE_A_PIECE = {Verb.PLACE, Verb.MOVE, Verb.ATTACK, Verb.BUILD}


class _Details(Sequence[Line]):
    """Worked out when first read, since a forecast for each of hundreds of moves takes long."""

    def __init__(self, draft: MoveDraft, choice: BeltChoice, players: Sequence[Player]) -> None:
        self._unread = _details(draft, choice, players)

    @cached_property
    def _lines(self) -> tuple[Line, ...]:
        return tuple(self._unread)

    def __getitem__(self, index: Any) -> Any:
        return self._lines[index]

    def __len__(self) -> int:
        return len(self._lines)


def _details(draft: MoveDraft, choice: BeltChoice, players: Sequence[Player]) -> Iterator[Line]:
    if choice.verb == Verb.END:
        yield from pieces_in_danger(draft, draft.view.turn, players)
    for token in draft.view.tokens if choice.drills else ():
        if token.cell == choice.cell:
            yield entry(token_title(token), token.cell, asteroid_ore(draft.view, token, players))
    yield from details(draft, choice, players)


def binding_of(
    draft: MoveDraft, choice: BeltChoice, players: Sequence[Player], button: Button | None
) -> MoveBinding:
    way = *Selected.before(choice).way(), choice.cell
    return MoveBinding(
        deed(choice, players),
        () if choice.verb == Verb.END else (way,),
        button,
        route=tuple(map(centre, choice.route)),
        details=_Details(draft, choice, players),  # type: ignore[arg-type]
        ghost=Part(hull_of(choice.piece, players), 76) if choice.verb in LEAVE_A_PIECE else None,
    )


def buttons(draft: MoveDraft, players: Sequence[Player]) -> dict[str, Button]:
    """By move."""
    found = {each.move: Button(_("End turn"), main=True) for each in draft.of(Verb.END)}
    if draft.of(Verb.PLACE):
        # Translators: a button, which lets the app choose where the player's pieces start.
        found[cautious_placement(draft).move] = Button(_("Place for me"), main=True)
    for each in draft.distinct_defences():
        found[each.move] = Button(defence_label(each), hull_of(each.piece, players))
    return found


def hull_of(piece: Piece, players: Sequence[Player]) -> Picture:
    return hull(piece.kind, players[piece.owner].colour)
