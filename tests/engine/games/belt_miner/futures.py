"""Every way that some moves can turn out, found by playing them with each scripted outcome."""

from fractions import Fraction

from engine import Game

EVERY_DIE = dict.fromkeys(range(1, 7), Fraction(1, 6))
HAZARD_DIE = {4: Fraction(4, 6), 5: Fraction(1, 6), 6: Fraction(1, 6)}  # 4 stands for 1 to 4
EVERY_COLOUR = dict.fromkeys(("red", "green", "blue"), Fraction(1, 3))


def futures(file, act, dice=HAZARD_DIE):
    """Each chance, with the game after `act`. The file's own luck comes first."""
    waiting = [(Fraction(1), {"dice": [], "drift": []} | file["luck"])]
    while waiting:
        chance, luck = waiting.pop()
        game = Game.from_json(file | {"luck": luck})
        act(game)
        used = game.referee.luck()
        for name, outcomes in (("dice", dice), ("drift", EVERY_COLOUR)):
            if len(used[name]) > len(luck[name]):
                waiting += [
                    (chance * share, luck | {name: [*luck[name], outcome]})
                    for outcome, share in outcomes.items()
                ]
                break
        else:
            yield chance, game


def end_the_round(game):
    number = game.view(None).round
    while game.result is None and game.view(None).round == number:
        game.play("end")


def happenings(game, kind):
    return [event for step in game.history for event in step.events if isinstance(event, kind)]
