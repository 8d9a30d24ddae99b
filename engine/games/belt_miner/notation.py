"""Moves, pieces and hexes as files spell them."""

import re

from engine.core.notation import parse_word, word
from engine.errors import GameError, IllegalMoveError, quote
from engine.games.belt_miner.components import (
    Components,
    is_on_board,
)
from engine.games.belt_miner.hexes import STEP, cell_named, hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.moves import (
    Verb,
    aimed,
    cell_of,
    encode,
    kind_of,
    number_of,
    target_of,
)
from engine.i18n import _
from engine.kernel.moves import verb_of

_KIND = r"\s*(?P<kind>scout|driller|hauler|refinery)"
_PIECE = r"\s*(?P<piece>[a-z]+\s*\d+)"
_HEX = r"\s*(?P<hex>[a-z]\s*\d+)"
_TARGET = r"\s*(?P<target>[a-z]\s*\d+)"
_GRAMMAR = {
    Verb.PLACE: (_KIND + _HEX, "place scout K2"),
    Verb.MOVE: (_PIECE + _HEX, "move hauler1 F5"),
    Verb.ATTACK: (_PIECE + _HEX + _TARGET, "attack scout1 E5 F5"),
    Verb.DEFEND: (_PIECE, "defend driller1"),
    Verb.BUILD: (_KIND + _HEX, "build hauler I3"),
    Verb.REPAIR: (_PIECE, "repair driller1"),
    Verb.END: ("", "end"),
}


def piece_id(kind: int, number: int) -> str:
    return f"{word(Kind(kind))}{number}"


def parse_piece(components: Components, text: str) -> tuple[Kind, int]:
    found = re.fullmatch(_KIND + r"\s*(?P<number>[0-9]{1,9})", text)
    if not found:
        # Translators: keep scout1 as it is, since files spell it so in every language.
        raise GameError(_("{text} is not a piece, such as scout1").format(text=quote(text)))
    kind, number = parse_word(found["kind"], Kind), int(found["number"])
    supply = components.supplies[kind]
    if not 1 <= number <= supply:
        message = _("{text} is beyond the supply, which is numbered 1 to {supply}")
        raise GameError(message.format(text=quote(text), supply=supply))
    return kind, number


def parse_hex(components: Components, text: str) -> int:
    cell = cell_named(text)
    if cell is None or not is_on_board(components, cell):
        name = "".join(text.split()).upper()
        raise GameError(_("{text} is off the board").format(text=quote(name)))
    return cell


def spell_move(move: int) -> str:
    verb = Verb(verb_of(move))
    words = [word(verb)]
    if verb in {Verb.PLACE, Verb.BUILD}:
        words.append(word(Kind(kind_of(move))))
    elif verb != Verb.END:
        words.append(piece_id(kind_of(move), number_of(move)))
    if cell_of(move):
        words.append(hex_name(cell_of(move)))
    if verb == Verb.ATTACK:
        words.append(hex_name(target_of(move)))
    return " ".join(words)


def parse_move(components: Components, text: str) -> int:
    """Read a move in any letter case and spacing."""
    text = " ".join(text.lower().split())
    for verb, (pattern, example) in _GRAMMAR.items():
        if text.startswith(word(verb)):
            found = re.fullmatch(word(verb) + pattern, text)
            if not found:
                raise IllegalMoveError(_('it should read like "{example}"').format(example=example))
            try:
                return _encode(components, verb, found.groupdict())
            except GameError as error:
                raise IllegalMoveError(str(error)) from None
    message = _("a move starts with one of {verbs}").format(verbs=", ".join(map(word, Verb)))
    raise IllegalMoveError(message)


def _encode(components: Components, verb: Verb, parts: dict[str, str]) -> int:
    kind, number = 0, 0
    if "piece" in parts:
        kind, number = parse_piece(components, parts["piece"])
    elif "kind" in parts:
        kind = parse_word(parts["kind"], Kind)
    cell = parse_hex(components, parts["hex"]) if "hex" in parts else 0
    move = encode(verb, kind, number, cell)
    if "target" not in parts:
        return move
    step = parse_hex(components, parts["target"]) - cell
    if step not in STEP:
        raise GameError(_("the target must be beside the hex that the scout attacks from"))
    return aimed(move, STEP.index(step))
