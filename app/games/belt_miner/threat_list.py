"""What may soon cost the viewer the game or a piece, as a list."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from app.games.belt_miner.danger_words import refinery_risks, ship_dangers
from app.games.belt_miner.move_draft import MoveDraft
from app.games.belt_miner.piece_list import entry, group, viewer_of
from app.games.belt_miner.prompts import countdown
from app.games.belt_miner.words import capitalised, ore, owned, piece_name
from app.play.seating import Player, team_title
from app.play.words import listed
from app.table.interface import Line, Tone
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import hex_name
from engine.games.belt_miner.refinery_forecast import refinery_danger
from engine.games.belt_miner.view import BeltView
from engine.i18n import _, ngettext


def threats(draft: MoveDraft, players: Sequence[Player]) -> list[Line]:
    view = draft.view
    if view.setting_up or view.result:
        return []
    seat = viewer_of(view)
    time = [Line(text, Tone.DANGER)] if (text := countdown(view)) else []
    ending = [*_rivals_near_winning(view, seat, players), *time]
    return group(_("The game may end soon"), ending) + group(
        _("Your pieces in danger"), pieces_in_danger(draft, seat, players)
    )


def pieces_in_danger(draft: MoveDraft, seat: int, players: Sequence[Player]) -> list[Line]:
    """The likeliest loss comes first. Out of turn, it is told as if the seat's turn ended now."""
    if seat != draft.view.turn:
        draft = MoveDraft(replace(draft.view, turn=seat), ())
    found = [*_refineries(draft.view, players), *_ships(draft, players)]
    return [line for _risks, line in sorted(found, key=lambda each: each[0], reverse=True)]


Threat = tuple[tuple[bool, Fraction], Line]
"""Whether it may destroy a refinery, and how likely it is to cost a piece; and its words."""


def _refineries(view: BeltView, players: Sequence[Player]) -> Iterator[Threat]:
    for refinery in view.refineries:
        if refinery.piece.owner == view.turn:
            danger = refinery_danger(view, refinery)
            loss = danger.loss(refinery.health)
            if facts := list(refinery_risks(view, refinery, danger, players)):
                name, tone = piece_name(refinery.piece), Tone.DANGER if loss else Tone.WARNING
                yield (loss > 0, loss), entry(name, refinery.cell, facts, tone)


def _ships(draft: MoveDraft, players: Sequence[Player]) -> Iterator[Threat]:
    stacks: dict[int, list[Piece]] = defaultdict(list)
    for ship in sorted(draft.view.ships, key=lambda each: each.disabled):
        if ship.piece.owner == draft.view.turn:
            stacks[ship.cell].append(ship.piece)
    for cell, stack in stacks.items():
        dangers = [draft.danger(piece, cell) for piece in stack]
        if risk := max(max(each.loss, each.raid.chance) for each in dangers):
            facts = ship_dangers(draft, stack, cell, players)
            yield (False, risk), entry(listed(map(piece_name, stack)), cell, facts, Tone.DANGER)


def _rivals_near_winning(view: BeltView, seat: int, players: Sequence[Player]) -> Iterator[Line]:
    """A side is near if each member lacks no more than its cargo, or than one card can bring."""
    best_card = max(value for value, _count in view.unseen)
    lacks = [max(0, view.ore_goal - pile) for pile in view.ore]
    sides = {
        side: [member for member, its in enumerate(view.sides) if its == side]
        for side in view.sides
        if side != view.sides[seat]
    }
    for side, members in sorted(sides.items(), key=lambda each: sum(lacks[m] for m in each[1])):
        loaded = [ship for ship in view.ships if ship.cargo and ship.piece.owner in members]
        if all(
            member not in view.out
            and lacks[member]
            <= max(best_card, sum(ship.cargo for ship in loaded if ship.piece.owner == member))
            for member in members
        ):
            name = team_title(side) if len(members) > 1 else players[members[0]].name
            count = sum(lacks[member] for member in members)
            # Translators: {name} is a player or a team.
            text = ngettext(
                "{name} needs only {count} more ore to win.",
                "{name} needs only {count} more ore to win.",
                count,
            )
            yield Line(text.format(name=name, count=count), Tone.DANGER)
            for ship in loaded:
                # Translators: such as "Ann's hauler 1 on K5 carries 3 ore."
                text = _("{piece} on {hex} carries {ore}.").format(
                    piece=owned(ship.piece, players), hex=hex_name(ship.cell), ore=ore(ship.cargo)
                )
                yield Line(capitalised(text, players), Tone.DANGER, places=(ship.cell,))
