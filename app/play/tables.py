"""Starting games: the default table, and a rematch."""

import secrets

from msgspec.structs import replace

from ai.registry import SKILLS
from app.play.seating import DEFAULT_RIVAL
from engine.game import Game
from engine.record import FORMAT, Record, Seat

SEED_LIMIT = 1_000_000


def fresh_seed() -> int:
    return secrets.randbelow(SEED_LIMIT)


def default_table(game_id: str) -> Record:
    """One human against two gentle rivals, of whom one seldom attacks."""
    peaceful = f"{DEFAULT_RIVAL}-miner" if "miner" in SKILLS[game_id].styles else DEFAULT_RIVAL
    seats = (Seat(), Seat(player=peaceful), Seat(player=DEFAULT_RIVAL))
    return Record(format=FORMAT, game=game_id, players=len(seats), seats=seats)


def dealt_anew(table: Record) -> Game:
    """The same players and options, from set-up, with other luck."""
    return Game(replace(table, seed=fresh_seed(), position=None, luck={}, moves=(), assisted=False))
