"""Why a move is illegal, in a player's words."""

from engine.games.mining_game.components import Components
from engine.games.mining_game.ending import sites_delivered
from engine.games.mining_game.legality import Obstacle, obstacle_to
from engine.games.mining_game.model import Position, Stage
from engine.games.mining_game.movement import steps_between
from engine.i18n import N_, _, decimal, ngettext
from engine.kernel.moves import second_of

_OBSTACLES = {
    # Translators: this and the next say why a move is refused. They follow a colon, or are given
    # a capital and a full stop.
    Obstacle.WRONG_PLACE: N_("that cannot be done on this space"),
    # Translators: {place} is the office's name, Tukes.
    Obstacle.NO_PERMIT: N_("the permit must first be renewed at the permit office ({place})"),
    Obstacle.HAS_PERMIT: N_("your permit is in order"),
    Obstacle.HAS_CARD: N_("you already have what this place gives"),
    Obstacle.NO_MONEY: N_("equipment costs {money}, which is more than you have"),
    Obstacle.TAKEN: N_("this site has an owner"),
    Obstacle.NO_DEGREE: N_("claiming a site needs a degree"),
    Obstacle.DEGREE_FIRST: N_("buying equipment needs a degree"),
    Obstacle.CARRYING: N_("the Product in hand must be sold first"),
    Obstacle.NO_EQUIPMENT: N_("you have no equipment for this site"),
    Obstacle.CONTRACTOR_SPENT: N_("the contractor works only once"),
    Obstacle.NOT_ORE: N_("the contractor does not claim refineries"),
    Obstacle.NO_REROLL_CARD: N_("you have no reroll card"),
    Obstacle.NOTHING_TO_REROLL: N_("there is no roll to take again"),
    Obstacle.ALREADY_ANNOUNCED: N_("the end has been announced"),
    Obstacle.TURN_NOT_CLOSING: N_("the end is announced only at the close of a turn"),
}
_STAGES = {
    Stage.ROLL_OFF: N_("first roll to see who starts"),
    Stage.START: N_("first roll the die"),
    Stage.MOVE: N_("the die is rolled, so choose where to stop"),
    Stage.BUSINESS: N_("you have already moved this turn"),
    Stage.FAILED: N_("the try has failed, so reroll it or end the turn"),
    Stage.FINISH: N_("all that is left is to announce the end or to end the turn"),
}


def explain(components: Components, obstacle: Obstacle) -> str:
    """An obstacle whose words need no position, such as any obstacle to business."""
    office = components.places[components.office].name
    return _(_OBSTACLES[obstacle]).format(money=decimal(components.equipment_price), place=office)


def refusal(position: Position, move: int) -> str:
    obstacle = Obstacle(obstacle_to(position, move))
    if obstacle is Obstacle.WRONG_STAGE:
        return _(_STAGES[Stage(position.stage)])
    if obstacle in {Obstacle.TOO_FAR, Obstacle.MUSEUM_CLOSED, Obstacle.INEXACT_ROLL}:
        return _out_of_reach(position, obstacle, second_of(move))
    if obstacle in {Obstacle.TOO_FEW_SITES, Obstacle.NOT_ADMITTED}:
        return _too_few_sites(position)
    return explain(position.components, obstacle)


def _out_of_reach(position: Position, obstacle: Obstacle, space: int) -> str:
    steps = steps_between(position, position.players[position.turn].space, space)
    if obstacle is Obstacle.INEXACT_ROLL:
        message = ngettext(
            "the Museum needs an exact roll: it is {steps} step away, and the roll is {die}",
            "the Museum needs an exact roll: it is {steps} steps away, and the roll is {die}",
            steps,
        )
    elif obstacle is Obstacle.MUSEUM_CLOSED:
        message = ngettext(
            "it is {steps} step away round the closed Museum, and the roll is {die}",
            "it is {steps} steps away round the closed Museum, and the roll is {die}",
            steps,
        )
    else:
        message = ngettext(
            "it is {steps} step away, and the roll is {die}",
            "it is {steps} steps away, and the roll is {die}",
            steps,
        )
    return message.format(steps=steps, die=position.die)


def _too_few_sites(position: Position) -> str:
    needed = position.components.sites_to_announce
    message = ngettext(
        "that needs {needed} site with its Product sold, and you have {count}",
        "that needs {needed} sites with their Products sold, and you have {count}",
        needed,
    )
    count = sites_delivered(position, position.players[position.turn])
    return message.format(needed=needed, count=count)
