"""Starting games: the default table, a rated game, a rematch, and playing on from a position."""

import secrets
from typing import Any

from msgspec.structs import replace

from ai.rivals.evaluators import styles_of
from ai.rivals.kinds import rival_name
from app.play.elo import rating_in
from app.play.seating import DEFAULT_RIVAL, players_of, stored_names
from app.storage.profiles import Profile, Profiles, new_ticket
from engine.editions import PRINTED, edition_at
from engine.files.record import HUMAN, Record, Seat, starting_at
from engine.game import Game
from engine.i18n import _

SEED_BITS = 63


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


def default_table(game_id: str, edition: str = PRINTED) -> Record:
    """One human against two gentle rivals, of whom one seldom attacks."""
    peaceful = f"{DEFAULT_RIVAL}-miner" if "miner" in styles_of(game_id) else DEFAULT_RIVAL
    seats = (Seat(), Seat(player=peaceful), Seat(player=DEFAULT_RIVAL))
    return replace(edition_at(game_id, edition, len(seats)), seats=seats)


def duel(game_id: str, edition: str, name: str, rival: str, earlier: int) -> Record:
    """In an edition as shipped. The two swap seats after each of their `earlier` games."""
    seats = (Seat(name), Seat(player=rival))
    return replace(edition_at(game_id, edition, 2), seats=seats[::-1] if earlier % 2 else seats)


def rated_game(
    profiles: Profiles, profile: Profile, game_id: str, edition: str, level: int
) -> Game:
    """Raises StorageError."""
    earlier = rating_in(game_id, edition, profiles.entries(profile)).games
    table = duel(game_id, edition, profile.name, rival_name(level), earlier)
    game = Game(replace(table, seed=fresh_seed(), rated=new_ticket()))
    profiles.start(profile, game, rival_name(level))
    return game


def dealt_anew(table: Record) -> Game:
    """The same players and rules, from set-up, with other luck."""
    return _afresh(table, None)


def played_on(game: Game, moves: int, seat: int) -> Game:
    """A new game from the position after so many moves, with a human in this seat.

    If a rival had it, that rival takes the humans' seats in exchange.
    """
    seats, rival = list(game.seats), game.seats[seat].player
    for index, each in enumerate(game.seats):
        if index == seat or each.player == HUMAN:
            name = stored_names(game.seats)[index]
            seats[index] = replace(each, name=name, player=HUMAN if index == seat else rival)
    branch = _afresh(replace(game.record(), seats=tuple(seats)), game.rewound(moves).position())
    branch.assisted = True
    text = _("This is a new game from round {round} of the other, with new luck. You play {name}.")
    branch.notice = text.format(round=branch.view(None).round, name=players_of(seats)[seat].name)
    return branch


def _afresh(table: Record, position: dict[str, Any] | None) -> Game:
    unplayed = replace(starting_at(table, position), assisted=False)
    return Game(replace(unplayed, seed=fresh_seed(), rated=None, save_id=None))
