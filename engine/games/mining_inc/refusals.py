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
from engine.i18n import N_, _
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
    Obstacle.TOP_LEVEL: N_("it is fully upgraded"),
    Obstacle.ALREADY_OPEN: N_("the exchange is already open for this turn"),
    Obstacle.ONE_WAY: N_("in one turn you may buy energy or sell it, but not both"),
    Obstacle.NO_STATUE: N_("only the owner of the Iron Statue can do that"),
}
_WRONG_CARD = {
    Verb.SELL: N_("the trading house buys only metals and artefacts"),
    Verb.USE: N_("that card has no effect to use"),
    Verb.PLAY: N_("only a blueprint or a manual can be played"),
}


def refusal(position: Position, move: int) -> str:
    player, components = in_turn(position), position.components
    match obstacle := Obstacle(obstacle_to(position, move)):
        case Obstacle.WRONG_CARD:
            return _(_WRONG_CARD[Verb(verb_of(move))])
        case Obstacle.ACTION_LIMIT:
            return _("a turn has at most {limit} actions").format(limit=ACTION_LIMIT)
        case Obstacle.WRONG_COUNT:
            count = scan_depth(position, position.ordering)
            return _("{count} cards were scanned").format(count=count)
        case Obstacle.WEAK_DRILL:
            return _("that deck needs Drill {level}").format(
                level=components.decks[first_of(move)].drill
            )
        case Obstacle.WEAK_HULL:
            return _("that deck needs Hull {level}").format(
                level=components.decks[first_of(move)].hull
            )
        case Obstacle.NOT_OPEN:
            message = _("the exchange must be opened first, for ${money} or {energy} energy")
            return message.format(money=components.fee_money, energy=components.fee_energy)
        case Obstacle.TOO_LITTLE_IRON:
            return _("the statue needs {count} Iron").format(count=components.statue_iron)
        case Obstacle.TOO_LITTLE_ENERGY:
            message = _("it takes {cost} energy, and you have {energy}")
            return message.format(cost=energy_cost(position, move), energy=player.energy)
        case Obstacle.TOO_LITTLE_MONEY:
            message = _("it costs ${cost}, and you have ${money}")
            return message.format(cost=money_cost(position, move), money=player.money)
    return _(_PLAIN[obstacle])
