"""The referee of The Mining Game, and the game's registration."""

from engine.core.events import Event
from engine.core.luck import DIE, Luck
from engine.core.referee import GameType
from engine.core.standard_referee import StandardReferee
from engine.errors import IllegalMoveError
from engine.files.record import Record
from engine.files.validation import checked
from engine.games.mining_game import PLAYERS, TITLE
from engine.games.mining_game.choices import MiningGameChoice, describe
from engine.games.mining_game.components import Components
from engine.games.mining_game.components_reader import COMPONENTS_FILE
from engine.games.mining_game.gauges import Gauge
from engine.games.mining_game.model import Ending, Position, Stage
from engine.games.mining_game.options import (
    HEAD_START_LIMIT,
    HEAD_START_STEP,
    OPTIONS,
    rules_of,
)
from engine.games.mining_game.position_reader import read_position
from engine.games.mining_game.position_writer import position_json
from engine.games.mining_game.refusals import refusal
from engine.games.mining_game.resignation import withdraw
from engine.games.mining_game.rule_functions import RULE_FUNCTIONS
from engine.games.mining_game.schema import PlayerEntry, PositionEntry
from engine.games.mining_game.search_state import MiningGameState
from engine.games.mining_game.view import MiningGameView, view_of
from engine.i18n import _


class MiningGameReferee(StandardReferee[MiningGameView, Position]):
    rule_functions, state_type, endings = RULE_FUNCTIONS, MiningGameState, Ending
    position_json = staticmethod(position_json)

    @staticmethod
    def start(record: Record, components: Components, luck: Luck) -> Position:
        position = read_position(rules_of(record), components, _first_entry(record, components))
        luck.attach("dice", position.dice, DIE)
        luck.attach("events", position.draws, components.card_words)
        return position

    def view(self, seat: int | None) -> MiningGameView:
        return view_of(self._position, self.common_view(seat))

    def choice(self, move: int) -> MiningGameChoice:
        return describe(self._position, move)

    def refusal(self, move: int) -> str:
        return refusal(self._position, move)

    def resign(self) -> list[Event]:
        if self._position.stage == Stage.ROLL_OFF:
            raise IllegalMoveError(_("a player can resign only after the roll-off"))
        return super().resign()

    def after_resigning(self) -> None:
        withdraw(self._position)


def _first_entry(record: Record, components: Components) -> PositionEntry:
    if record.position is not None:
        return checked(record.position, PositionEntry, "position")
    extras = record.head_start or (0,) * record.players
    players = [
        PlayerEntry(money=components.starting_money + HEAD_START_STEP * extra) for extra in extras
    ]
    return PositionEntry(stage="roll-off", players=players)


GAME_TYPE = GameType(
    id="mining-game",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    components_schema=COMPONENTS_FILE.schema,
    referee=MiningGameReferee,
    position_of=MiningGameReferee.position_of,
    gauges=Gauge,
    head_start_limit=HEAD_START_LIMIT,
)
