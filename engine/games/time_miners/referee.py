"""The referee of Time Miners, and the game's description."""

from engine.core.events import Event
from engine.core.luck import Luck
from engine.core.referee import Choice, GameType
from engine.core.standard_referee import StandardReferee
from engine.errors import IllegalMoveError
from engine.files.record import Record
from engine.files.validation import checked
from engine.games.time_miners import PLAYERS, TITLE
from engine.games.time_miners.choices import list_choices
from engine.games.time_miners.components import Components
from engine.games.time_miners.components_reader import COMPONENTS_FILE, check_table
from engine.games.time_miners.dealing import Dealer, time_at_start
from engine.games.time_miners.gauges import Gauge
from engine.games.time_miners.model import Ending, Position, Stage
from engine.games.time_miners.notation import parse_move, spell_move
from engine.games.time_miners.options import OPTIONS, rules_of
from engine.games.time_miners.position_reader import PositionReader
from engine.games.time_miners.position_writer import position_json
from engine.games.time_miners.refusals import refusal
from engine.games.time_miners.resignation import withdraw
from engine.games.time_miners.rule_functions import RULE_FUNCTIONS
from engine.games.time_miners.schema import PositionEntry
from engine.games.time_miners.search_state import TimeMinersState
from engine.games.time_miners.view import TimeView, view_of
from engine.i18n import _


class TimeMinersReferee(StandardReferee[TimeView, Position]):
    rule_functions, state_type, endings = RULE_FUNCTIONS, TimeMinersState, Ending
    position_json = staticmethod(position_json)

    @staticmethod
    def start(record: Record, components: Components, luck: Luck) -> Position:
        rules = rules_of(record)
        check_table(components, rules)
        dealer = Dealer(components, luck, record.players)
        if record.position is None:
            first = dealer.first()
            time = [
                time_at_start(components, (seat + 1 - first) % record.players) + extra
                for seat, extra in enumerate(record.head_start or [0] * record.players)
            ]
            entry = PositionEntry(first=first, time=time)
        else:
            entry = checked(record.position, PositionEntry, "position")
        return PositionReader(components, rules, dealer).read(entry)

    def parse(self, text: str) -> int:
        return parse_move(self._position.components, text)

    def spell(self, move: int) -> str:
        return spell_move(self._position.components, move)

    def view(self, seat: int | None) -> TimeView:
        return view_of(self._position, self.common_view(seat))

    def choices(self) -> tuple[Choice, ...]:
        return list_choices(self._position, self.legal_moves())

    def refusal(self, move: int) -> str:
        return refusal(self._position, move)

    def resign(self) -> list[Event]:
        if self._position.stage != Stage.ORDERS:
            raise IllegalMoveError(
                _("a player can resign only in their own turn, outside a battle")
            )
        return super().resign()

    def after_resigning(self) -> None:
        withdraw(self._position)


GAME_TYPE = GameType(
    id="time-miners",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    components_schema=COMPONENTS_FILE.schema,
    referee=TimeMinersReferee,
    position_of=TimeMinersReferee.position_of,
    gauges=Gauge,
    head_start_limit=3,
)
