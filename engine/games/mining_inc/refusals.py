"""Why a move is illegal, in words for the player."""

from engine.games.mining_inc.legality import (
    Obstacle,
    energy_cost,
    money_cost,
    obstacle_to,
)
from engine.games.mining_inc.model import ACTION_LIMIT, Position, in_turn
from engine.games.mining_inc.moves import Verb
from engine.games.mining_inc.scanning import scan_depth
from engine.i18n import N_, _, ngettext
from engine.kernel.moves import first_of, verb_of

_PLAIN = {
    Obstacle.MUST_ORDER: N_("the scanned cards must be put back first"),
    Obstacle.MUST_DISCARD: N_(
        "the cargo hold is over its limit; use, play or discard a card first"
    ),
    Obstacle.NOTHING_TO_ORDER: N_("no scanned cards are waiting to be put back"),
    Obstacle.ROOM_IN_HOLD: N_("cards are discarded only when the cargo hold is over its limit"),
    Obstacle.EMPTY_DECK: N_("that deck is empty"),
    Obstacle.HAS_TREASURE: N_("each player may mine only one treasure"),
    Obstacle.NOT_HELD: N_("you hold no such card"),
    Obstacle.NOT_IN_PLAY: N_("you do not have that card in play"),
    Obstacle.TOP_LEVEL: N_("that track is fully upgraded"),
    Obstacle.ALREADY_OPEN: N_("the exchange is already open for this turn"),
    Obstacle.ONE_WAY: N_("in one turn you may buy energy or sell it, but not both"),
    Obstacle.NO_STATUE: N_("only the owner of the Iron Statue can do that"),
}
_WRONG_CARD = {
    Verb.SELL: N_("the Trading House buys only metals and artefacts"),
    Verb.USE: N_("that card has no effect to use"),
    Verb.PLAY: N_("only a blueprint or a manual can be played"),
}


def refusal(position: Position, move: int) -> str:
    player, components = in_turn(position), position.components
    match obstacle := Obstacle(obstacle_to(position, move)):
        case Obstacle.WRONG_CARD:
            return _(_WRONG_CARD[Verb(verb_of(move))])
        case Obstacle.ACTION_LIMIT:
            message = ngettext(
                "a turn has at most {count} action",
                "a turn has at most {count} actions",
                ACTION_LIMIT,
            )
            return message.format(count=ACTION_LIMIT)
        case Obstacle.WRONG_COUNT:
            count = scan_depth(position, position.ordering)
            message = ngettext("{count} card was scanned", "{count} cards were scanned", count)
            return message.format(count=count)
        case Obstacle.WEAK_DRILL:
            return _("that deck needs Drill {level}").format(
                level=components.decks[first_of(move)].drill
            )
        case Obstacle.WEAK_HULL:
            return _("that deck needs Hull {level}").format(
                level=components.decks[first_of(move)].hull
            )
        case Obstacle.NOT_OPEN:
            message = ngettext(
                "the exchange must be opened first, for ${money} or {energy} energy",
                "the exchange must be opened first, for ${money} or {energy} energy",
                components.fee_energy,
            )
            return message.format(money=components.fee_money, energy=components.fee_energy)
        case Obstacle.TOO_LITTLE_IRON:
            count = components.statue_iron
            message = ngettext(
                "the statue needs {count} Iron", "the statue needs {count} Iron", count
            )
            return message.format(count=count)
        case Obstacle.TOO_LITTLE_ENERGY:
            cost = energy_cost(position, move)
            # Translators: "it" is a move.
            message = ngettext(
                "it takes {cost} energy, and you have {energy}",
                "it takes {cost} energy, and you have {energy}",
                cost,
            )
            return message.format(cost=cost, energy=player.energy)
        case Obstacle.TOO_LITTLE_MONEY:
            # Translators: "it" is a move.
            message = _("it costs ${cost}, and you have ${money}")
            return message.format(cost=money_cost(position, move), money=player.money)
    return _(_PLAIN[obstacle])
