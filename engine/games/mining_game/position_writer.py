"""Writing a position as a game file gives it."""

from typing import Any

from msgspec import to_builtins

from engine.core.notation import word
from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.model import NO_PRODUCT, Position, Stage
from engine.games.mining_game.schema import PlayerEntry, PositionEntry
from engine.kernel.bits import among, members


def position_json(position: Position) -> dict[str, Any]:
    """The fields that a script will want are always there, and the rest unless at their default."""
    rest = PositionEntry(
        die=position.die or None,
        by_contractor=bool(position.by_contractor),
        extra_turn=bool(position.extra_turn),
        announced=position.announced or None,
    )
    return {
        "round": position.round,
        "first": position.first + 1,
        "turn": position.turn + 1,
        "stage": word(Stage(position.stage)),
        **to_builtins(rest),
        "players": [_player(position, seat) for seat in range(position.rules.players)],
    }


def _player(position: Position, seat: int) -> dict[str, Any]:
    components, player = position.components, position.players[seat]

    def held(places: int) -> list[str]:
        return [components.space_words[place] for place in members(player.cards & places)]

    rest = PlayerEntry(
        degrees=held(components.universities),
        equipment=held(components.companies),
        sites=held(components.sites),
        product=None if player.product == NO_PRODUCT else components.space_words[player.product],
        halved=bool(player.halved),
        contractor=bool(player.contractor),
        contracts=player.contracts,
        permit=bool(player.permit),
        memberships=[components.card_words[card] for card in members(player.memberships)],
        rerolls=player.rerolls,
        tries=player.tries,
        misses_turn=bool(player.misses_turn),
        museum_card=among(player.cards, MUSEUM),
        out=among(position.out, seat),
    )
    return {"at": components.space_words[player.space], "money": player.money, **to_builtins(rest)}
