"""The table as lists, for a player who cannot see it."""

from collections.abc import Iterator, Sequence

from app.games.mining_game.click_targets import SCORE_ROWS
from app.games.mining_game.holdings import holdings, site_terms
from app.games.mining_game.layout import host_of
from app.games.mining_game.score_sheet import is_last_call
from app.games.mining_game.space_tooltips import distance_from_viewer, museum_closed, owned_by
from app.games.mining_game.tooltips import score_of
from app.games.mining_game.words import name_of, points, space_name, title_of
from app.play.seating import Player
from app.play.words import percent
from app.table.interface import Line, Tone
from engine.games.mining_game.components import MUSEUM, SIDES
from engine.games.mining_game.legality import Obstacle
from engine.games.mining_game.view import MiningGameView
from engine.i18n import _, decimal, ngettext, pgettext
from engine.kernel.bits import among, members


def pieces(view: MiningGameView, players: Sequence[Player]) -> list[Line]:
    """The viewer comes first, and so do the places that are nearest to them."""
    components, host = view.components, host_of(view)
    playing = [player for player in players if player.seat not in view.out]
    playing.sort(key=lambda player: player.seat != host)
    places = sorted(
        range(components.place_count),
        key=lambda place: view.steps_between(view.players[host].space, place),
    )
    sites = [place for place in places if among(components.sites, place)]
    free = [site for site in sites if view.owner(site) is None]
    groups = [
        (pgettext("Mining Game", "Pawns"), [_pawn(view, player) for player in playing]),
        *((score_of(view, player), _cards(view, player)) for player in playing),
        (_("Free sites"), [_place(view, players, site) for site in free]),
        (_("Sites with an owner"), [_place(view, players, it) for it in sites if it not in free]),
        (_("Other places"), [_place(view, players, it) for it in places if it not in sites]),
    ]
    return [
        line for title, lines in groups if lines for line in (Line(title, Tone.HEADING), *lines)
    ]


def _pawn(view: MiningGameView, player: Player) -> Line:
    space = view.players[player.seat].space
    # Translators: {place} is such as "Oulu" or "Event between Turku and Pori".
    text = _("{name} stands here: {place}.")
    text = text.format(name=player.name, place=space_name(view.components, space))
    return Line(text, seat=player.seat, places=(space,))


def _cards(view: MiningGameView, player: Player) -> list[Line]:
    """Only the viewer's lie on the table. A rival's are told by their row of the score sheet."""
    seat = player.seat
    held = holdings(view, view.players[seat])
    if seat == host_of(view):
        return [Line(text, seat=seat, places=(thing,)) for thing, text in held.items()]
    return [Line(" ".join(held.values()), seat=seat, places=(SCORE_ROWS + seat,))]


def _place(view: MiningGameView, players: Sequence[Player], place: int) -> Line:
    components, owner = view.components, view.owner(place)
    sentences = [f"{title_of(components, place)}.", distance_from_viewer(view, place)]
    if owner is not None:
        sentences.insert(1, owned_by(players[owner]))
    elif among(components.sites, place):
        sentences.append(site_terms(view, place, components.price[place]))
    return Line(" ".join(sentences), seat=owner, places=(place,))


def threats(view: MiningGameView, players: Sequence[Player]) -> list[Line]:
    host = host_of(view)
    if view.result is not None or host in view.out:
        return []
    rivals = [player for player in players if player.seat not in {host, *view.out}]
    lines = [line for rival in rivals for line in _from_rival(view, rival)]
    return sorted([*lines, *_own_troubles(view)], key=lambda line: line.tone is not Tone.DANGER)


def _from_rival(view: MiningGameView, player: Player) -> Iterator[Line]:
    components, rival = view.components, view.players[player.seat]

    def line(text: str, tone: Tone = Tone.WARNING, **fields: object) -> Line:
        return Line(text.format(name=player.name, **fields), tone, player.seat, (rival.space,))

    is_racing = view.last_round is not None and rival.admitted
    if is_racing and rival.rolls_home:
        # Translators: {chance} is such as 50%, and {points} such as "12 points".
        text = _("{name} may reach the Museum with one roll ({chance}), and end the game. "
                 "Their score would be {points}.")  # fmt: skip
        chance, score = len(rival.rolls_home) / SIDES, rival.points + components.points.museum
        yield line(text, Tone.DANGER, chance=percent(chance), points=points(score))
    elif is_racing and (away := view.steps_between(rival.space, MUSEUM)):
        text = ngettext(
            "{name} is in the race, {count} step from the Museum.",
            "{name} is in the race, {count} steps from the Museum.",
            away,
        )
        yield line(text, count=away)
    elif not is_racing and rival.delivered >= components.sites_to_announce:
        yield line(_("{name} has made enough sales to announce the end."))
    elif not is_racing and rival.delivered == components.sites_to_announce - 1:
        yield line(_("{name} needs only one more sale for the race home."))
    if among(components.sites, rival.space) and rival.obstacles[rival.space] is Obstacle.NONE:
        # Translators: {place} is a name such as Kemi, which stays uninflected.
        text = _("{name} stands at a free site, and may claim it: {place}.")
        yield line(text, place=name_of(components, rival.space))


def _own_troubles(view: MiningGameView) -> Iterator[Line]:
    components, seat = view.components, host_of(view)
    me = view.players[seat]
    if not me.permit:
        # Translators: {place} is the office's name, Tukes.
        text = _("Your permit is lost. You can only move until you renew it at the permit office "
                 "({place}).").format(place=name_of(components, components.office))  # fmt: skip
        yield Line(text, Tone.DANGER, seat, (components.office,))
    if view.last_round is not None and not me.admitted:
        yield Line(museum_closed(view), Tone.DANGER, seat, (MUSEUM,))
    if is_last_call(view):
        text = _("If nobody reaches the Museum, the game ends after round {round}.")
        yield Line(text.format(round=view.last_round), Tone.WARNING, places=(MUSEUM,))
    if any(me.obstacles[each] is Obstacle.NO_MONEY for each in members(components.companies)):
        text = _("You cannot afford equipment. It costs {price}, and you have {money}.")
        text = text.format(price=decimal(components.equipment_price), money=decimal(me.money))
        yield Line(text, Tone.WARNING, seat, (SCORE_ROWS + seat,))
