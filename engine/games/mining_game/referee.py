"""The referee of The Mining Game, and the game's registration."""

from typing import Any

from engine.core.events import Event
from engine.core.kernel_referee import LUCK_LIMIT, Kernel, KernelReferee
from engine.core.referee import GameType
from engine.errors import GameFileError
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.games.mining_game import PLAYERS, TITLE
from engine.games.mining_game.choices import MiningChoice, describe
from engine.games.mining_game.components import Components
from engine.games.mining_game.components_reader import COMPONENTS_FILE
from engine.games.mining_game.deck import copies_in_deck, draws_at
from engine.games.mining_game.knowledge import seed_luck
from engine.games.mining_game.model import Position
from engine.games.mining_game.moves import Verb
from engine.games.mining_game.options import (
    HEAD_START_LIMIT,
    HEAD_START_STEP,
    OPTIONS,
    rules_of,
)
from engine.games.mining_game.position_reader import read_position
from engine.games.mining_game.position_writer import position_json
from engine.games.mining_game.refusals import refusal
from engine.games.mining_game.resignation import resign
from engine.games.mining_game.rule_set import RULE_SET
from engine.games.mining_game.schema import LuckEntry, PlayerEntry, PositionEntry
from engine.games.mining_game.state import MiningGameState
from engine.games.mining_game.view import MiningView, result_of, view_of
from engine.i18n import _
from engine.kernel.moves import second_of, verb_of
from engine.kernel.native import to_word

KERNEL = Kernel(
    RULE_SET,
    resign,
    result_of,
    refusal,
    lambda components, text: components.notation.parse(text),
    lambda components, move: components.notation.spell(move),
    position_json,
    MiningGameState,
)


class MiningGameReferee(KernelReferee[MiningView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        position = read_position(rules_of(record), components, _start(record, components))
        super().__init__(position, components, KERNEL)
        seed_luck(position, to_word(record.seed))
        luck = checked(record.luck, LuckEntry, "luck")
        with reading("luck.events"):
            cards = {
                text: components.card_words.number(text) for text in dict.fromkeys(luck.events)
            }
        self._dice = position.dice.outcomes = luck.dice[:LUCK_LIMIT]
        self._draws = position.draws.outcomes = [cards[text] for text in luck.events[:LUCK_LIMIT]]
        self._impossible_draw: int | None = None

    def apply(self, move: int) -> list[Event]:
        """If the file's next card is wanted while players keep every copy, the seed takes over."""
        position, index = self._position, self._position.draws.index
        mover = position.players[position.turn]
        draws = verb_of(move) == Verb.GO and draws_at(position.components, mover, second_of(move))
        if draws and index < len(self._draws) and not copies_in_deck(position, self._draws[index]):
            self._impossible_draw = index
            del self._draws[index:]
        return super().apply(move)

    def view(self, seat: int | None) -> MiningView:
        return view_of(self._position, seat)

    def choices(self) -> tuple[MiningChoice, ...]:
        return tuple(describe(self._position, move) for move in self.legal_moves())

    def luck(self) -> dict[str, Any]:
        words = self._position.components.card_words
        return {"dice": list(self._dice), "events": [words[card] for card in self._draws]}

    def check_luck(self) -> None:
        if self._impossible_draw is not None:
            message = _("luck.events[{index}]: the deck has no such card left when it is drawn")
            raise GameFileError(message.format(index=self._impossible_draw))


def _start(record: Record, components: Components) -> PositionEntry:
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
    referee=MiningGameReferee,
    position_of=KERNEL.position_of,
    head_start_limit=HEAD_START_LIMIT,
)
