"""The referee of Time Miners, and the game's description."""

from typing import Any

from msgspec import to_builtins

from engine.core.kernel_referee import Kernel, KernelReferee
from engine.core.referee import Choice, GameType
from engine.files.record import Record
from engine.files.validation import checked
from engine.games.time_miners import PLAYERS, TITLE
from engine.games.time_miners.choices import list_choices
from engine.games.time_miners.components import Components
from engine.games.time_miners.components_reader import COMPONENTS_FILE, check_deck
from engine.games.time_miners.dealing import Dealer
from engine.games.time_miners.model import Position
from engine.games.time_miners.notation import parse_move, spell_move
from engine.games.time_miners.options import OPTIONS, rules_of
from engine.games.time_miners.position_reader import PositionReader
from engine.games.time_miners.position_writer import position_json
from engine.games.time_miners.refusals import refusal
from engine.games.time_miners.resignation import resign
from engine.games.time_miners.rule_set import RULE_SET
from engine.games.time_miners.schema import LuckEntry, PositionEntry
from engine.games.time_miners.state import TimeMinersState
from engine.games.time_miners.view import TimeView, result_of, view_of

KERNEL = Kernel(
    RULE_SET,
    resign,
    result_of,
    refusal,
    parse_move,
    spell_move,
    position_json,
    TimeMinersState,
)


class TimeMinersReferee(KernelReferee[TimeView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        rules = rules_of(record)
        check_deck(components, rules)
        luck = checked(record.luck, LuckEntry, "luck")
        self._dealer = Dealer(components, luck, record.seed, record.players)
        if record.position is None:
            time = [
                components.starting_time + extra
                for extra in record.head_start or [0] * record.players
            ]
            entry = PositionEntry(first=self._dealer.first(), time=time)
        else:
            entry = checked(record.position, PositionEntry, "position")
        position = PositionReader(components, rules, self._dealer).read(entry)
        super().__init__(position, components, KERNEL)

    def view(self, seat: int | None) -> TimeView:
        return view_of(self._position, seat)

    def choices(self) -> tuple[Choice, ...]:
        return list_choices(self._position)

    def luck(self) -> dict[str, Any]:
        return dict(to_builtins(self._dealer.luck))

    def check_luck(self) -> None:
        """All the luck is in the set-up, where it has been checked."""


GAME_TYPE = GameType(
    id="time-miners",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    referee=TimeMinersReferee,
    position_of=KERNEL.position_of,
    head_start_limit=3,
)
