"""The lists of pieces and of threats, for a player who cannot see the table."""

from collections.abc import Iterable, Iterator, Sequence

from app.games.time_miners.click_targets import Area, place, ship_place
from app.games.time_miners.facts import (
    fleets_at,
    goal_facts,
    goal_heading,
    goals_scored,
    point_facts,
    ship_at,
    ship_facts,
    side_facts,
    stock_of,
)
from app.games.time_miners.goal_words import goal_names
from app.games.time_miners.player_column import shown_seat
from app.games.time_miners.words import ship_stats, ships, site_name
from app.play.seating import Player
from app.play.words import capital, listed
from app.table.interface import Line, Tone
from engine.games.time_miners.components import type_of
from engine.games.time_miners.events import Piece
from engine.games.time_miners.threats import Threat, threats_to
from engine.games.time_miners.view import BattleView, TimeView
from engine.i18n import _, ngettext

NEAR = 2  # goals from winning; two can score in one turn


def pieces(view: TimeView, players: Sequence[Player]) -> Iterator[Line]:
    """A battle comes first, and the viewer before the rivals."""
    seat = shown_seat(view)
    if view.battle:
        yield from _battle(view, view.battle, players)
    for player in sorted(players, key=lambda each: each.seat != seat):
        if player.seat not in view.out:
            yield from _group(_("{name}'s ships").format(name=player.name), _ships(view, player))
            heading = _("{name}'s stock and goals").format(name=player.name)
            yield from _group(heading, _holdings(view, players, player))
    yield Line(_("Planetoids"), Tone.HEADING)
    for point in sorted(view.planetoids):
        facts = *point_facts(view, point), *fleets_at(view, players, point)
        yield _entry(capital(site_name(view, point)), facts, point)


def _group(heading: str, lines: Iterable[Line]) -> list[Line]:
    found = list(lines)
    return [Line(heading, Tone.HEADING), *found] if found else []


def _entry(label: str, facts: Iterable[Line], *places: int) -> Line:
    return Line(" ".join([f"{label}.", *(fact.text for fact in facts)]), places=places)


def _battle(view: TimeView, battle: BattleView, players: Sequence[Player]) -> Iterator[Line]:
    yield Line(_("Battle at {place}").format(place=site_name(view, battle.point)), Tone.HEADING)
    for side in battle.attacker, battle.defender:
        fighters = (ship_place(Piece(side.seat, berth), Area.FIGHTER) for berth in side.ships)
        yield Line(side_facts(side, players), places=tuple(fighters))


def _ships(view: TimeView, player: Player) -> Iterator[Line]:
    for ship in view.ships:
        if ship.piece.owner == player.seat:
            facts = Line(ship_stats(view.components, ship.kind)), *ship_facts(view, ship)
            places = ship_place(ship.piece, Area.FIGHTER), ship_place(ship.piece), ship.point
            yield _entry(ship_at(view, ship), facts, *places)


def _holdings(view: TimeView, players: Sequence[Player], player: Player) -> Iterator[Line]:
    """Only the viewer's lie on the table. Of a rival's goals, those that are known are told."""
    components, holdings = view.components, view.players[player.seat]
    is_shown = player.seat == shown_seat(view)
    yield _entry(stock_of(view, player), (), *([place(Area.TIME)] if is_shown else []))
    for card in holdings.hand:
        if is_shown or card.goal is not None:
            places = [place(Area.GOAL, card.place)] if is_shown else []
            facts = goal_facts(components, card, players)
            yield _entry(goal_heading(components, card), facts, *places)
    yield _entry(goals_scored(components, holdings.scored), ())


def threats(view: TimeView, players: Sequence[Player]) -> list[Line]:
    seat = shown_seat(view)
    if view.result or seat in view.out:
        return []

    def gravity(threat: Threat) -> tuple[int, int]:
        strengths = [type_of(view.components, berth).strength for berth in threat.losses]
        return len(strengths), sum(strengths)

    raids = sorted(threats_to(view, seat), key=gravity, reverse=True)
    return [
        *_group(_("Rivals close to winning"), _leaders(view, players)),
        *_group(_("Ships in danger"), (_raid(view, players, each) for each in raids)),
    ]


def _leaders(view: TimeView, players: Sequence[Player]) -> Iterator[Line]:
    components = view.components
    for player in sorted(players, key=lambda each: -len(view.players[each.seat].scored)):
        holdings = view.players[player.seat]
        lacking = components.points_to_win - len(holdings.scored)
        if lacking <= NEAR and player.seat not in {shown_seat(view), *view.out}:
            texts = [
                ngettext(
                    "{name} needs only {count} more goal to win.",
                    "{name} needs only {count} more goals to win.",
                    lacking,
                ).format(name=player.name, count=lacking)
            ]
            if met := [card.goal for card in holdings.hand if card.met and card.goal is not None]:
                # Translators: {goals} names one goal card or more, such as "Raid and Hoard".
                text = _("{name} is about to score {goals}.")
                texts.append(text.format(name=player.name, goals=goal_names(components, met)))
            yield Line(" ".join(texts), Tone.DANGER, player.seat)


def _raid(view: TimeView, players: Sequence[Player], threat: Threat) -> Line:
    rival = threat.hunters[0].piece.owner
    # Translators: {ships} is like "2 Solar Ships", and {fleet} like "Cruiser at B2".
    text = _("{place}: you could lose {ships}. {name} can attack there with {fleet}.").format(
        place=capital(site_name(view, threat.point)),
        ships=ships(view.components, threat.losses),
        name=players[rival].name,
        fleet=listed(ship_at(view, ship) for ship in threat.hunters),
    )
    places = threat.point, *(ship_place(ship.piece) for ship in threat.hunters)
    return Line(text, Tone.WARNING, rival, places)
