"""A move's events in plain words, for the log."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from app.games.belt_miner.words import A_KIND, die_total, drift_name, owned, piece_name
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
from engine.games.belt_miner.kinds import ASTEROIDS, Kind
from engine.games.belt_miner.model import Cause
from engine.i18n import N_, _, ngettext

DESTROYED_BY = {
    Cause.ATTACK: N_("{piece} was destroyed in the attack."),
    Cause.ASTEROID: N_("{piece} was destroyed by an asteroid."),
    Cause.DEBRIS: N_("{piece} was destroyed by debris."),
    Cause.BLACK_HOLE: N_("{piece} fell into the black hole."),
    Cause.WHITE_DWARF: N_("{piece} was destroyed by the white dwarf."),
}
DAMAGED_BY = {
    Cause.ATTACK: N_("{piece} took a hit, and is down to {health} health."),
    Cause.ASTEROID: N_("An asteroid struck {piece}, which is down to {health} health."),
    Cause.DEBRIS: N_("Debris struck {piece}, which is down to {health} health."),
    Cause.EMERGENCY_ORE: N_("{piece} gave emergency ore, and is down to {health} health."),
}
TOKEN_LOST_TO = {
    Cause.BLACK_HOLE: N_("The black hole swallowed an asteroid, ore and all."),
    Cause.REFINERY: N_("The asteroid was lost, ore and all."),
    Cause.WHITE_DWARF: N_("The blast destroyed an asteroid, ore and all."),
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


def loss_line(event: happened.Destroyed, players: Sequence[Player]) -> Line:
    text = _(DESTROYED_BY[event.cause]).format(piece=owned(event.piece, players))
    return Line(text, Tone.DANGER, event.piece.owner, (event.cell,))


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
        """A move that achieves something is told by what it achieves."""
        for event, following in zip(self._events, [*self._events[1:], None], strict=False):
            if not _is_told_by(event, following):
                line = self._deed(event) or self._harm(event) or self._nature(event)
                if line:
                    yield line

    def _by(
        self, piece: Piece, cell: int, text: str, tone: Tone = Tone.PLAIN, **more: object
    ) -> Line:
        names = {
            "name": self._players[piece.owner].name,
            "own": piece_name(piece),
            "piece": owned(piece, self._players),
            "kind": _(A_KIND[piece.kind]),
            "hex": hex_name(cell),
        }
        places = self._route if self._route[-1:] == (cell,) else (*self._route, cell)
        return Line(text.format(**names, **more), tone, piece.owner, places)

    def _deed(self, event: Event) -> Line | None:
        match event:
            case happened.Placed(piece, cell):
                return self._by(piece, cell, _("{name} placed {kind} on {hex}."), Tone.QUIET)
            case happened.Moved(piece, route):
                return self._by(piece, route[-1], _("{name} moved {own} to {hex}."), Tone.QUIET)
            case happened.Advanced(piece, cell):
                return self._by(piece, cell, _("{piece} advanced to {hex}."), Tone.QUIET)
            case happened.Scanned():
                return self._scans()
            case happened.Drilled(piece, cell, value):
                text = _("{name} drilled the asteroid on {hex} and found {value} ore.")
                return self._by(piece, cell, text, value=value)
            case happened.Loaded(piece, cell, value):
                return self._by(piece, cell, _("{piece} loaded {value} ore."), value=value)
            case happened.Banked(piece, cell, value):
                return self._by(
                    piece, cell, _("{name} banked {value} ore."), Tone.GOOD, value=value
                )
            case happened.Salvaged(piece, cell, value):
                text = _("{name} took {value} ore as salvage.")
                return self._by(piece, cell, text, Tone.GOOD, value=value)
            case happened.Built(piece, cell):
                return self._by(piece, cell, _("{name} built {kind} on {hex}."))
            case happened.Repaired(piece, cell):
                return self._by(piece, cell, _("{name} repaired {own}."))
            case happened.DefenceAsked(piece, seat, cell):
                text = _("{piece} attacked a stack, so {defender} chooses its defender.")
                return self._by(piece, cell, text, defender=self._players[seat].name)
            case happened.Fought():
                return self._fight(event)
        return None

    def _scans(self) -> Line:
        scans = [event for event in self._events if isinstance(event, happened.Scanned)]
        found = [
            _("{value} ore on {hex}").format(value=scan.value, hex=hex_name(scan.cell))
            for scan in scans
            if scan.value is not None
        ]
        if found:
            text = _("{piece} scanned {found}.")
        else:
            text = ngettext(
                "{piece} scanned {count} asteroid.",
                "{piece} scanned {count} asteroids.",
                len(scans),
            )
        more = {"found": listed(found or [""]), "count": len(scans)}
        line = self._by(scans[0].piece, scans[0].cell, text, Tone.PLAIN, **more)
        return replace(line, places=(*self._route, *(scan.cell for scan in scans)))

    def _fight(self, fight: happened.Fought) -> Line:
        if fight.won:
            text = _("{piece} attacked {target} and won, {attack} to {defence}.")
        elif fight.attack_die + fight.edge == fight.defence_die:
            text = _(
                "{piece} attacked {target} and tied, {attack} to {defence}: the defender holds."
            )
        else:
            text = _("{piece} attacked {target} and failed, {attack} to {defence}.")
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
            case happened.Dropped(piece, cell, value):
                return self._by(piece, cell, _("{piece} dropped {value} ore."), value=value)
            case happened.Destroyed():
                return loss_line(event, self._players)
            case happened.Damaged(piece, cell, _points, health, cause) if health:
                return self._by(piece, cell, _(DAMAGED_BY[cause]), Tone.WARNING, health=health)
            case happened.HazardRolled(piece, cell, hazard, die, struck):
                return self._by(piece, cell, _hazard_text(hazard, struck), die=die)
            case happened.PlayerOut(seat):
                name = self._players[seat].name
                return Line(_("{name} is out of the game.").format(name=name), Tone.DANGER, seat)
        return None

    def _nature(self, event: Event) -> Line | None:
        match event:
            case happened.TokensTurnedUp():
                return Line(_("The tokens were turned face up."))
            case RoundBegan() | Resigned():
                return common_line(event, self._players)
            case happened.DriftRolled(None):
                return Line(_("The belt drifted, with a roll for each token."), Tone.QUIET)
            case happened.DriftRolled(int(colour)):
                text = _("The belt drifted towards its {marks}.").format(marks=drift_name(colour))
                return Line(text, Tone.QUIET)
            case happened.Drifted():
                return self._bounce(event)
            case happened.Shattered(_terrain, cell, value):
                text = _("An asteroid shattered on a larger one and left {value} ore on {hex}.")
                return Line(text.format(value=value, hex=hex_name(cell)), places=(cell,))
            case happened.Clumped(cell):
                text = _("Debris clumped into a new asteroid on {hex}.")
                return Line(text.format(hex=hex_name(cell)), places=(cell,))
            case happened.TokenLost(terrain, cell, cause) if terrain in ASTEROIDS:
                return Line(_(TOKEN_LOST_TO[cause]), places=(cell,))
            case happened.DwarfExploded(cell):
                return Line(_("The white dwarf exploded!"), Tone.DANGER, places=(cell,))
            case happened.OreLost(cell, value):
                return Line(_("{value} ore was lost.").format(value=value), places=(cell,))
        return None

    def _bounce(self, drift: happened.Drifted) -> Line | None:
        """Asteroids that meet in a hex share one line."""
        met = [
            each
            for each in self._events
            if isinstance(each, happened.Drifted) and each.cell != each.farthest == drift.farthest
        ]
        if not met or met[0] is not drift:
            return None
        text = _("Asteroids of the same size bounced off each other on {hex}.")
        places = drift.farthest, *(each.cell for each in met)
        return Line(text.format(hex=hex_name(drift.farthest)), Tone.QUIET, places=places)


def _is_told_by(event: Event, following: Event | None) -> bool:
    match event, following:
        case happened.Moved(), _:
            return following is not None and not isinstance(following, happened.PlayerOut)
        case happened.Scanned(), happened.Scanned():
            return True
        case happened.Damaged(piece, cause=Cause.EMERGENCY_ORE), happened.Damaged(other):
            return piece == other and piece.kind == Kind.REFINERY
    return False


def _hazard_text(hazard: Cause, struck: bool) -> str:
    if hazard == Cause.BLACK_HOLE:
        if struck:
            return _("{piece} rolled {die} beside the black hole.")
        return _("{piece} rolled {die} and escaped the black hole.")
    if struck:
        return _("{name} rolled {die} beside the white dwarf.")
    return _("{name} rolled {die}, and the white dwarf stayed calm.")
