"""One try at a mission, with a rival in the player's seat."""

import dataclasses
from dataclasses import dataclass

from msgspec.structs import replace

from ai.net.edition import edition_of
from ai.rivals.decision import choose_move
from engine.files.record import Record
from engine.game import Game


@dataclass(frozen=True)
class Try:
    seed: int
    moves: tuple[str, ...]
    earned: tuple[bool, ...]
    round: int


def play(table: Record, hero: str, seed: int, *, for_stars: bool = False) -> Try:
    """The rivals play as in the window. With `for_stars`, the hero aims for those as well."""
    game = Game(replace(table, seed=seed))
    edition, referee, progress = edition_of(table), game.referee, game.progress
    assert progress
    state, moves = referee.state(), []
    while progress.result is None and (seat := state.to_move()) is not None:
        rival, aims = game.seats[seat].player, progress
        if seat == progress.seat:
            open_still = (it for it in progress.bonuses if it.holds or not it.condition.is_limit)
            goal = (*progress.goal, *open_still) if for_stars else progress.goal
            rival, aims = hero, dataclasses.replace(progress, goal=goal)
        whim = seed if seat == progress.seat else 0
        move = choose_move(edition, state.imagined(seat, 0), rival, seed=whim, mission=aims)
        state.play(move)
        referee.follow(move)
        moves.append(referee.spell(move))
        progress = progress.after(referee)
    return Try(seed, tuple(moves), progress.earned, referee.round)
