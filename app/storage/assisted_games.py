"""Carrying the mark "assisted" back to the earlier saves of a game."""

from contextlib import suppress

from app.storage.database import Database, StorageError
from app.storage.profiles import new_ticket
from engine.game import Game


class AssistedGames:
    """After help, or the end, the player knows what an earlier save of that game still hides.

    Nothing but the mark hangs on this, so a database that fails does not stop the game. A rated
    game has its own, stricter record.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._noted: set[str | None] = set()

    def note_opening(self, game: Game) -> None:
        if game.save_id is None:
            game.save_id = new_ticket()
        elif game.result is None and game.rated is None:
            with suppress(StorageError), self._database.reading() as connection:
                query = "SELECT 1 FROM seen_through WHERE save_id = ?"
                game.assisted |= bool(connection.execute(query, (game.save_id,)).fetchone())

    def note_change(self, game: Game) -> None:
        if (game.assisted or game.result) and game.save_id not in self._noted:
            with suppress(StorageError), self._database.writing() as connection:
                connection.execute("REPLACE INTO seen_through VALUES (?)", (game.save_id,))
                self._noted.add(game.save_id)
