"""Why a move is illegal, in a player's words."""

from engine.games.mining_game.business import Obstacle, obstacle_to
from engine.games.mining_game.ending import may_announce, sites_delivered
from engine.games.mining_game.model import (
    EQUIPMENT_PRICE,
    MUSEUM,
    SITES_TO_ANNOUNCE,
    Position,
    Stage,
)
from engine.games.mining_game.movement import is_homecoming, steps_between
from engine.games.mining_game.moves import Verb
from engine.i18n import N_, _, ngettext
from engine.kernel.moves import second_of, verb_of

_OBSTACLES = {
    Obstacle.WRONG_PLACE: N_("that cannot be done on this space"),
    Obstacle.NO_PERMIT: N_("the Mining Permit must first be renewed at Tukes"),
    Obstacle.HAS_PERMIT: N_("the Mining Permit is in order"),
    Obstacle.HAS_CARD: N_("you already have what this place gives"),
    Obstacle.NO_MONEY: N_("equipment costs {price}"),
    Obstacle.TAKEN: N_("this site has an owner"),
    Obstacle.NO_DEGREE: N_("mining needs a degree"),
    Obstacle.CARRYING: N_("the Product in hand must be delivered first"),
    Obstacle.NO_EQUIPMENT: N_("you have no equipment for this site"),
    Obstacle.CONTRACTOR_SPENT: N_("the contractor works only once"),
    Obstacle.NOT_ORE: N_("the contractor does not run refineries"),
}
_STAGES = {
    Stage.ROLL_OFF: N_("first roll to see who starts"),
    Stage.START: N_("first roll the die"),
    Stage.MOVE: N_("the die is rolled, so choose where to stop"),
    Stage.BUSINESS: N_("you have moved this turn"),
    Stage.FAILED: N_("the try has failed, so reroll it or end the turn"),
    Stage.FINISH: N_("all that is left is to announce the end or to end the turn"),
}


def explain(obstacle: Obstacle) -> str:
    return _(_OBSTACLES[obstacle]).format(price=EQUIPMENT_PRICE)


def refusal(position: Position, move: int) -> str:
    verb, stage = Verb(verb_of(move)), Stage(position.stage)
    player = position.players[position.turn]
    if verb is Verb.GO and stage is Stage.MOVE:
        return _out_of_reach(position, second_of(move))
    if verb is Verb.REROLL:
        if not player.rerolls:
            return _("you have no reroll card")
        return _("there is no roll to take again")
    if verb is Verb.ANNOUNCE:
        return _no_announcement(position)
    if Verb.STUDY <= verb <= Verb.RENEW and stage in {Stage.START, Stage.BUSINESS}:
        return explain(Obstacle(obstacle_to(position, player, verb, player.space)))
    return _(_STAGES[stage])


def _out_of_reach(position: Position, space: int) -> str:
    start = position.players[position.turn].space
    steps = steps_between(position, start, space)
    if is_homecoming(position, start, space):
        message = ngettext(
            "the Museum needs an exact roll: it is {steps} step away, and the roll is {die}",
            "the Museum needs an exact roll: it is {steps} steps away, and the roll is {die}",
            steps,
        )
    elif position.announced and steps > sum(
        steps_between(position, end, MUSEUM) for end in (start, space)
    ):
        message = _("it is {steps} steps away round the closed Museum, and the roll is {die}")
    else:
        message = _("it is {steps} steps away, and the roll is {die}")
    return message.format(steps=steps, die=position.die)


def _no_announcement(position: Position) -> str:
    player = position.players[position.turn]
    if position.announced:
        return _("the end has been announced")
    if may_announce(position, player):
        return _("the end is announced at the close of a turn")
    if not player.permit:
        return explain(Obstacle.NO_PERMIT)
    message = _("that needs {needed} sites with their Products delivered, and you have {count}")
    return message.format(needed=SITES_TO_ANNOUNCE, count=sites_delivered(position, player))
