"""How long rivals take over a turn on the wall clock, at the window's pace. Run it when idle."""

import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import median

from ai.net.edition import Edition
from ai.rivals.decision import choose_move
from ai.rivals.kinds import RIVALS
from ai.rivals.time_budget import pace
from engine import Game
from engine.files.record import FORMAT
from engine.games.belt_miner.components import MAX_SHIP_SUPPLY
from engine.games.belt_miner.components_reader import PRINTED
from engine.games.belt_miner.hexes import CENTRE, distance, hex_name
from engine.kernel.seats import MAX_SEATS

GAME = "belt-miner"
TURNS_A_GAME = 24


def new_game(players: int, seed: int) -> Game:
    return Game.new(GAME, players, seed=seed)


def full_fleets(seed: int) -> Game:
    """Six players with all their ships, among the tokens of a usual deal."""
    tokens = new_game(MAX_SEATS, seed).position()["tokens"]
    taken = {token["at"] for token in tokens}
    inwards = sorted(PRINTED.cells, key=lambda cell: -distance(cell, CENTRE))
    refineries, ships = [], []
    for seat in range(1, MAX_SEATS + 1):
        names = [hex_name(cell) for cell in inwards if PRINTED.quadrant_of[cell] == seat]
        home, *berths = (name for name in names if name not in taken)
        refineries.append({"owner": seat, "id": "refinery1", "at": home})
        kinds = ("driller", "hauler", "scout")
        fleet = [f"{kind}{number + 1}" for number in range(MAX_SHIP_SUPPLY) for kind in kinds]
        for index, name in enumerate(fleet):
            ships.append({"owner": seat, "id": name, "at": berths[index % len(berths)]})
    position = {"refineries": refineries, "ships": ships, "tokens": tokens}
    table = {"game": GAME, "players": MAX_SEATS, "seed": seed}
    return Game.from_json({"format": FORMAT, **table, "position": position})


TABLES: dict[str, Callable[[int], Game]] = {
    "2 players": partial(new_game, 2),
    "3 players": partial(new_game, 3),
    "6 players": partial(new_game, 6),
    "6 full fleets": full_fleets,
}


def turn_times(game: Game, rival: str) -> Iterator[float]:
    """The seconds of thought in each turn, with the rival in every seat."""
    state = game.referee.state()
    while state.to_move() is not None:
        turn, spent = state.decision()[0], 0.0
        while (seat := state.to_move()) is not None and state.decision()[0] == turn:
            threads, seconds = pace(Edition(GAME), rival, spent)
            began = time.perf_counter()
            knowledge = state.imagined(seat, 0)
            state.play(
                choose_move(Edition(GAME), knowledge, rival, threads=threads, seconds=seconds)
            )
            spent += time.perf_counter() - began
        yield spent


def main() -> None:
    parser = ArgumentParser("python -m tools.turn_times", description=__doc__)
    parser.add_argument("rivals", nargs="*", default=["level3", "level6", "level8"])
    parser.add_argument("--turns", type=int, default=TURNS_A_GAME, help="at each table")
    settings = parser.parse_args()
    if settings.turns < 1 or not set(settings.rivals) <= set(RIVALS):
        parser.error(f"--turns must be at least 1, and the rivals among {', '.join(RIVALS)}")
    print("| Rival | Table | Median turn | Longest turn |\n|---|---|---|---|")
    for rival in settings.rivals:
        for name, table in TABLES.items():
            games = (islice(turn_times(table(seed), rival), TURNS_A_GAME) for seed in count())
            times = list(islice((seconds for game in games for seconds in game), settings.turns))
            print(
                f"| `{rival}` | {name} | {median(times):.3f} s | {max(times):.3f} s |", flush=True
            )


if __name__ == "__main__":
    main()
