# kernel
"""Luck that is spread evenly over a few imagined worlds, which then tell as much as many would."""

from dataclasses import dataclass

from engine.games.belt_miner.drift import COLOURS
from engine.games.belt_miner.model import Position
from engine.kernel.luck import Stream, chance, reseed, roll_die
from engine.kernel.native import Word, assign, below, mix, nested

MARGINS = tuple(sorted(one - other for one in range(6) for other in range(6)))
ROLLS = len(MARGINS)
FIRST_FIGHT = (0, 12, 24, 6, 18, 30)  # by world: how far on in MARGINS
SECOND_FIGHT = (0, 24, 12, 30, 18, 6)
WORLDS = len(FIRST_FIGHT)


@dataclass
class World:
    dice: Stream = nested(Stream)
    drift: Stream = nested(Stream)


def find_world(word: Word, number: int, world: World) -> None:
    """Each three of a word's worlds have every colour, and good and bad rolls in two fights."""
    first = MARGINS[(below(mix(word, 1), ROLLS) + FIRST_FIGHT[number]) % ROLLS]
    second = MARGINS[(below(mix(word, 2), ROLLS) + SECOND_FIGHT[number]) % ROLLS]
    colour = (below(mix(word, 3), COLOURS) + number) % COLOURS
    seed: Word = mix(word, 4 + number)
    tries = 0
    reseed(world.dice, seed, tries)
    while _margin(world.dice) != first or _margin(world.dice) != second:
        tries += 1
        reseed(world.dice, seed, tries)
    world.dice.index = 0
    while True:
        tries += 1
        reseed(world.drift, seed, tries)
        if chance(world.drift, COLOURS) == colour:
            return


def _margin(dice: Stream) -> int:
    attack_die = roll_die(dice)
    return attack_die - roll_die(dice)


def enter_world(position: Position, world: World) -> None:
    assign(position.dice, world.dice)
    assign(position.drift, world.drift)
