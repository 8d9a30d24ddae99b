"""A move's events in plain words. They are also read aloud, so each says where it happened."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from app.games.belt_miner.belt_narration import belt_line
from app.games.belt_miner.new_asteroids import new_asteroids
from app.games.belt_miner.ore_narration import WITH_ORE, ore_text
from app.games.belt_miner.words import capitalised, die_total, owned, piece_name
from app.play.seating import Player
from app.play.words import listed
from app.table.interface import Line, Tone
from app.table.narration import common_line
from engine.core.events import Event, Resigned, RoundBegan, TurnEnded
from engine.game import Step
from engine.games.belt_miner import events as happened
from engine.games.belt_miner.components import Components
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import Cause
from engine.games.belt_miner.view import BeltView
from engine.i18n import N_, _, ngettext

DESTROYED_BY = {
    # Translators: in these lines of the log, {piece} is such as "Ann's scout 1", {name} is a
    # player, and {hex} is a hex's name, such as K5.
    Cause.ATTACK: N_("{piece} was destroyed in the attack."),
    Cause.ASTEROID: N_("{piece} was destroyed by an asteroid on {hex}."),
    Cause.DEBRIS: N_("{piece} was destroyed by debris on {hex}."),
    Cause.BLACK_HOLE: N_("{piece} fell from {hex} into the black hole."),
    Cause.WHITE_DWARF: N_("{piece} on {hex} was destroyed by the white dwarf."),
}
DAMAGED_BY = {
    # Translators: {piece} is such as "Ann's refinery 1", and {points} is a number.
    Cause.ATTACK: N_("{piece} took a hit. Its health is down to {points}."),
    Cause.ASTEROID: N_("An asteroid struck {piece} on {hex}. Its health is down to {points}."),
    Cause.DEBRIS: N_("Debris struck {piece} on {hex}. Its health is down to {points}."),
    Cause.EMERGENCY_ORE: N_("{piece} on {hex} gave emergency ore. Its health is down to {points}."),
}


def narrate(
    events: Sequence[Event], players: Sequence[Player], components: Components
) -> list[Line]:
    return list(_Narrator(events, players).lines())


def is_pass(step: Step, before: Step | None) -> bool:
    """The turn ends with the step right after the one that began it."""
    began = before is None or any(
        isinstance(event, TurnEnded | RoundBegan) for event in before.events
    )
    return began and TurnEnded(step.seat) in step.events[:1]


def recollections(events: Sequence[Event], view: BeltView, players: Sequence[Player]) -> list[Line]:
    """What the wrecks and the tags of new asteroids mean, which these events leave on the board."""
    wrecks = [event for event in events if isinstance(event, happened.Destroyed)]
    new = _("This asteroid has formed since your last turn.")
    formed = [Line(new, places=(cell,)) for cell in new_asteroids(events, view)]
    return [*_Narrator(wrecks, players).lines(), *formed]


class _Narrator:
    def __init__(self, events: Sequence[Event], players: Sequence[Player]) -> None:
        self._events = list(events)
        for index, pair in enumerate(pairwise(events)):  # a wreck is told before its cargo
            if isinstance(pair[0], happened.OreLost | happened.Dropped) and isinstance(
                pair[1], happened.Destroyed
            ):
                self._events[index : index + 2] = reversed(pair)
        self._players = players
        self._route = next((e.route for e in events if isinstance(e, happened.Moved)), ())

    def lines(self) -> Iterator[Line]:
        for event, following in zip(self._events, [*self._events[1:], None], strict=False):
            if not _is_told_by(event, following):
                line = self._deed(event) or self._work(event) or self._harm(event)
                if line := line or belt_line(event, self._events):
                    yield line

    def _by(
        self, piece: Piece, cell: int, text: str, tone: Tone = Tone.PLAIN, **more: object
    ) -> Line:
        names = {
            "name": self._players[piece.owner].name,
            "own": piece_name(piece),
            "piece": owned(piece, self._players),
            "hex": hex_name(cell),
        }
        places = self._route if self._route[-1:] == (cell,) else (*self._route, cell)
        text = capitalised(text.format(**names, **more), self._players)
        return Line(text, tone, piece.owner, places)

    def _deed(self, event: Event) -> Line | None:
        match event:
            case RoundBegan() | Resigned():
                return common_line(event, self._players)
            case happened.Placed(piece, cell):
                # Translators: {own} is the player's own piece, such as "scout 1".
                return self._by(piece, cell, _("{name} placed {own} on {hex}."), Tone.QUIET)
            case happened.Moved(piece, route):
                return self._by(piece, route[-1], _("{name} moved {own} to {hex}."), Tone.QUIET)
            case happened.Advanced(piece, cell):
                return self._by(piece, cell, _("{piece} advanced to {hex}."), Tone.QUIET)
            case happened.Built(piece, cell):
                return self._by(piece, cell, _("{name} built {own} on {hex}."))
            case happened.Repaired(piece, cell):
                return self._by(piece, cell, _("{name} repaired {own} on {hex}."))
            case happened.DefenceAsked(piece, seat, cell):
                # Translators: {defender} is a player.
                text = _("{piece} attacked the stack on {hex}. {defender} chooses who fights.")
                return self._by(piece, cell, text, defender=self._players[seat].name)
            case happened.Fought():
                return self._fight(event)
        return None

    def _work(self, event: Event) -> Line | None:
        if isinstance(event, happened.Scanned) and event.value is None:
            return self._secret_scans()
        if not isinstance(event, WITH_ORE) or event.value is None:
            return None
        tone = Tone.GOOD if isinstance(event, happened.Banked | happened.Salvaged) else Tone.PLAIN
        text = ore_text(event, event.value)
        return self._by(event.piece, event.cell, text, tone, count=event.value)

    def _secret_scans(self) -> Line:
        scans = [event for event in self._events if isinstance(event, happened.Scanned)]
        text = ngettext(
            "{piece} scanned the asteroid on {hexes}.",
            "{piece} scanned the asteroids on {hexes}.",
            len(scans),
        )
        hexes = listed(hex_name(scan.cell) for scan in scans)
        line = self._by(scans[0].piece, scans[0].cell, text, hexes=hexes)
        return replace(line, places=(*self._route, *(scan.cell for scan in scans)))

    def _fight(self, fight: happened.Fought) -> Line:
        if fight.won:
            # Translators: {target} is such as "Ann's hauler 1". {attack} and {defence} are the two
            # rolls with any bonus, such as "3+2" and "4".
            text = _("{piece} attacked {target} on {hex} and won, {attack} to {defence}.")
        elif fight.attack_die + fight.edge == fight.defence_die:
            text = _(
                "{piece} attacked {target} on {hex} and tied, {attack} to {defence}. "
                "The defender holds."
            )
        else:
            text = _("{piece} attacked {target} on {hex} and failed, {attack} to {defence}.")
        return self._by(
            fight.attacker,
            fight.cell,
            text,
            target=owned(fight.defender, self._players),
            attack=die_total(fight.attack_die, fight.edge),
            defence=die_total(fight.defence_die, -fight.edge),
        )

    def _harm(self, event: Event) -> Line | None:
        match event:
            case happened.Disabled(piece, cell):
                return self._by(piece, cell, _("{piece} is disabled."), Tone.WARNING)
            case happened.Destroyed(piece, cell, cause):
                line = self._by(piece, cell, _(DESTROYED_BY[cause]), Tone.DANGER)
                return replace(line, places=(cell,))
            case happened.Damaged(piece, cell, _points, health, cause) if health:
                return self._by(piece, cell, _(DAMAGED_BY[cause]), Tone.WARNING, points=health)
            case happened.HazardRolled(piece, cell, hazard, die, struck):
                return self._by(piece, cell, _hazard_text(hazard, struck), die=die)
            case happened.PlayerOut(seat):
                name = self._players[seat].name
                return Line(_("{name} is out of the game.").format(name=name), Tone.DANGER, seat)
        return None


def _is_told_by(event: Event, following: Event | None) -> bool:
    """A move is told by the work that it ends in, if that names the same hex."""
    match event, following:
        case happened.Moved(), happened.Drilled() | happened.Loaded() | happened.Banked():
            return True
        case happened.Moved(_piece, route), _:
            return len(route) == 1
        case happened.Scanned(value=None), happened.Scanned():
            return True
        case happened.Damaged(piece, cause=Cause.EMERGENCY_ORE), happened.Damaged(other):
            return piece == other and piece.kind == Kind.REFINERY
    return False


def _hazard_text(hazard: Cause, struck: bool) -> str:
    if hazard == Cause.BLACK_HOLE:
        if struck:
            # Translators: {die} is the number rolled.
            return _("{piece} on {hex} rolled {die} beside the black hole.")
        return _("{piece} on {hex} rolled {die} and escaped the black hole.")
    if struck:
        return _("{piece} on {hex} rolled {die} beside the white dwarf.")
    return _("{piece} on {hex} rolled {die}, and the white dwarf stayed calm.")
