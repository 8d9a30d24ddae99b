"""The referee of Asteroid Mining, and the game's registration."""

from typing import Any

from engine.core.kernel_referee import LUCK_LIMIT, Kernel, KernelReferee
from engine.core.referee import GameType
from engine.errors import GameError, GameFileError
from engine.files.record import Record
from engine.files.validation import checked, reading
from engine.games.asteroid_mining import PLAYERS, TITLE
from engine.games.asteroid_mining.board import ASTEROIDS
from engine.games.asteroid_mining.cards import SUPPLY
from engine.games.asteroid_mining.choices import MiningChoice, describe_move
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.components_reader import PILE_SIZE
from engine.games.asteroid_mining.hiring import refill_market, widen_market
from engine.games.asteroid_mining.knowledge import DEAL, SHIP_LUCK
from engine.games.asteroid_mining.model import STARTING_MONEY, Position, Rules, Stage
from engine.games.asteroid_mining.notation import ASTEROID_IDS, NOTATION, SHIP_IDS, TILE_IDS
from engine.games.asteroid_mining.options import OPTIONS, rules_of
from engine.games.asteroid_mining.position_reader import read_position
from engine.games.asteroid_mining.position_writer import position_json
from engine.games.asteroid_mining.refusals import refusal
from engine.games.asteroid_mining.resignation import resign
from engine.games.asteroid_mining.rule_set import RULE_SET
from engine.games.asteroid_mining.schema import AsteroidEntry, LuckEntry, PositionEntry
from engine.games.asteroid_mining.state import AsteroidMiningState
from engine.games.asteroid_mining.view import MiningView, result_of, view_of
from engine.i18n import _
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import seal, to_word

PRINTED = seal(Components(True))
KERNEL = Kernel(
    RULE_SET,
    resign,
    result_of,
    refusal,
    lambda _components, text: NOTATION.parse(text),
    lambda _components, move: NOTATION.spell(move),
    position_json,
    AsteroidMiningState,
)


class AsteroidMiningReferee(KernelReferee[MiningView, Position]):
    def __init__(self, record: Record, components: Components) -> None:
        rules, luck = rules_of(record), checked(record.luck, LuckEntry, "luck")
        self._deal: list[list[str]] = []
        if record.position is None:
            with reading("luck.deal"):
                self._deal = _checked_deal(luck.deal, rules) or _deal(record.seed, rules)
            entry = _opening(record, rules, self._deal)
        else:
            entry = checked(record.position, PositionEntry, "position")
        super().__init__(read_position(entry, rules), components, KERNEL)
        stream = self._position.yard.luck
        reseed(stream, to_word(record.seed), SHIP_LUCK)
        with reading("luck.ships"):
            cards = {name: SHIP_IDS.number(name) for name in dict.fromkeys(luck.ships)}
        stream.outcomes = [cards[name] for name in luck.ships[:LUCK_LIMIT]]
        if self._position.stage != Stage.EXPLORE:
            refill_market(self._position)
        if self._position.stage == Stage.LAST_CALL:
            widen_market(self._position)
        self.check_luck()

    def view(self, seat: int | None) -> MiningView:
        return view_of(self._position, seat)

    def choices(self) -> tuple[MiningChoice, ...]:
        return tuple(describe_move(self._position, move) for move in self.legal_moves())

    def luck(self) -> dict[str, Any]:
        ships = {"ships": [SHIP_IDS[card] for card in self._position.yard.luck.outcomes or ()]}
        return {"deal": [list(pile) for pile in self._deal], **ships} if self._deal else ships

    def check_luck(self) -> None:
        if (index := self._position.yard.misdealt) is not None:
            message = _("luck.ships[{index}]: that ship is not in the deck when it is drawn")
            raise GameFileError(message.format(index=index))


def _box(rules: Rules) -> list[str]:
    copies = rules.pile_size // PILE_SIZE
    return [TILE_IDS[tile] for tile, count in enumerate(SUPPLY) for _copy in range(count * copies)]


def _deal(seed: int, rules: Rules) -> list[list[str]]:
    stream, box = Stream(), _box(rules)
    reseed(stream, to_word(seed), DEAL)
    return [
        [box.pop(draw(stream, len(box))) for _tile in range(rules.pile_size)]
        for _pile in range(ASTEROIDS)
    ]


def _checked_deal(given: list[list[str]], rules: Rules) -> list[list[str]]:
    deal = [[TILE_IDS[TILE_IDS.number(name)] for name in pile] for pile in given]
    whole = sorted(tile for pile in deal for tile in pile) == sorted(_box(rules))
    if deal and not (whole and all(len(pile) == rules.pile_size for pile in deal)):
        message = _("it must hold every tile of the game, in {piles} piles of {size}")
        raise GameError(message.format(piles=ASTEROIDS, size=rules.pile_size))
    return deal


def _opening(record: Record, rules: Rules, deal: list[list[str]]) -> PositionEntry:
    return PositionEntry(
        stage="mine" if rules.revised else "explore",
        money=[STARTING_MONEY + extra for extra in record.head_start or [0] * rules.players],
        asteroids=[AsteroidEntry(ASTEROID_IDS[place], pile) for place, pile in enumerate(deal)],
    )


GAME_TYPE = GameType(
    id="asteroid-mining",
    title=TITLE,
    revision=1,
    team_sizes=dict.fromkeys(PLAYERS, (1,)),
    options=OPTIONS,
    components=lambda _changes: PRINTED,
    referee=AsteroidMiningReferee,
    position_of=KERNEL.position_of,
    head_start_limit=20,
)
