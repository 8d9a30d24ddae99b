"""The referee, and the game's description."""

from typing import Any

from engine.core.kernel_referee import Kernel, KernelReferee
from engine.core.referee import GameType
from engine.errors import GameFileError
from engine.files.record import Record
from engine.games.prospectors import PLAYERS, TITLE
from engine.games.prospectors.choices import ProspectorsChoice, choice_of
from engine.games.prospectors.components import Components
from engine.games.prospectors.components_reader import COMPONENTS_FILE
from engine.games.prospectors.model import Position
from engine.games.prospectors.notation import parse, spell
from engine.games.prospectors.options import OPTIONS
from engine.games.prospectors.position_reader import start_of
from engine.games.prospectors.position_writer import position_json
from engine.games.prospectors.refusals import refusal
from engine.games.prospectors.resignation import resign
from engine.games.prospectors.rule_set import RULE_SET
from engine.games.prospectors.state import ProspectorsState
from engine.games.prospectors.view import ProspectorsView, result_of, view_of
from engine.i18n import _

KERNEL = Kernel(
    rule_set=RULE_SET,
    resign=resign,
    result_of=result_of,
    refusal=refusal,
    parse=parse,
    spell=spell,
    position_json=position_json,
    state=ProspectorsState,
)


class ProspectorsReferee(KernelReferee[ProspectorsView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        super().__init__(start_of(record, components), components, KERNEL)
        self.check_luck()

    def view(self, seat: int | None) -> ProspectorsView:
        return view_of(self._position, seat)

    def choices(self) -> tuple[ProspectorsChoice, ...]:
        return tuple(choice_of(self._position, move) for move in self.legal_moves())

    def luck(self) -> dict[str, Any]:
        dice, cards = self._position.dice, self._position.cards
        return {"dice": list(dice.outcomes or ()), "cards": list(cards.outcomes or ())}

    def check_luck(self) -> None:
        if self._position.misdeal is not None:
            message = _("luck.cards[{index}]: the deck holds no such card")
            raise GameFileError(message.format(index=self._position.misdeal))


GAME_TYPE = GameType(
    id="prospectors",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=COMPONENTS_FILE.read,
    referee=ProspectorsReferee,
    position_of=KERNEL.position_of,
    head_start_limit=0,
)
