"""Why a move is illegal, in words."""

from engine.games.time_miners.components import type_of
from engine.games.time_miners.legality import Obstacle, obstacle_to
from engine.games.time_miners.model import Position
from engine.games.time_miners.notation import solar_example
from engine.i18n import N_, _, ngettext
from engine.kernel.moves import first_of, second_of

_CAUSES = {
    # Translators: these follow a refused move and a colon, so they start with a small letter.
    Obstacle.MUST_PICK: N_("the battle's victims must be picked first"),
    Obstacle.NO_BATTLE: N_("there is no battle"),
    Obstacle.NO_SUCH_VICTIM: N_("the enemy has no such ship left in the battle"),
    Obstacle.TOO_LITTLE_STRENGTH: N_(
        "too little Strength is left, and each unarmed victim takes up a whole armed ship"
    ),
    # Translators: {ship} is as a move spells it, such as solar2.
    Obstacle.NO_SUCH_SHIP: N_("the player has no {ship}"),
    Obstacle.HAS_ACTED: N_("the ship has already acted this turn, or has just been built"),
    Obstacle.LEFT_WAITING: N_("the ship's turn ended when another order followed its move"),
    Obstacle.HAS_MOVED: N_("the ship has already moved this turn"),
    Obstacle.ALREADY_THERE: N_("the ship is already there"),
    Obstacle.OUT_OF_REACH: N_("{point} is beyond the ship's Movement of {movement}"),
    Obstacle.NO_PLANETOID: N_("the ship is not on a planetoid"),
    Obstacle.ALREADY_SHIFTED: N_("the planetoid has already moved this turn"),
    Obstacle.NO_TIME: N_("the move costs 1 Time; rewind a planetoid to earn some"),
    Obstacle.CANNOT_MINE: N_("this ship cannot mine"),
    Obstacle.NOT_A_RIVAL: N_("that seat is not a rival"),
    Obstacle.NO_DEFENDER: N_("that player has no ship at {point}"),
    Obstacle.IMMUNE: N_("that ship is immune until it leaves the Star"),
    Obstacle.NO_LEADER: N_("no ship at {point} can still act"),
    Obstacle.UNARMED: N_("an attack needs an armed ship that has not acted and is not immune"),
    Obstacle.PAYMENT_UNNAMED: N_('name the resources that pay for the ship, as in "{example}"'),
    Obstacle.NONE_IN_SUPPLY: N_("the supply has no more ships of that type"),
    Obstacle.TOO_DEAR: N_("the stock does not cover the ship's cost"),
    Obstacle.NOT_OCCUPIED: N_("ships are built on a planetoid where the player has a ship"),
    Obstacle.NOT_THE_STAR: N_("a player with no ship on a planetoid builds on the Star"),
    Obstacle.WOULD_SCORE: N_("a goal can be swapped only in a turn that scores nothing"),
    Obstacle.NO_SUCH_GOAL: N_("the hand has no such goal"),
}


def refusal(position: Position, move: int) -> str:
    components, obstacle = position.components, Obstacle(obstacle_to(position, move))
    if obstacle is Obstacle.SWAP_TOO_DEAR:
        price = position.rules.swap_price
        text = ngettext("a swap costs {count} Time", "a swap costs {count} Time", price)
        return text.format(count=price)
    cause, vocabulary = _(_CAUSES[obstacle]), components.vocabulary
    match obstacle:
        case Obstacle.NO_SUCH_SHIP:
            return cause.format(ship=vocabulary.berths[first_of(move)])
        case Obstacle.OUT_OF_REACH:
            movement = type_of(components, first_of(move)).movement
            return cause.format(point=vocabulary.points[second_of(move)], movement=movement)
        case Obstacle.NO_DEFENDER | Obstacle.NO_LEADER:
            return cause.format(point=vocabulary.points[first_of(move)])
        case Obstacle.PAYMENT_UNNAMED:
            return cause.format(example=solar_example(components, second_of(move)))
    return cause
