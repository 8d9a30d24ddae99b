from engine.games.time_miners.metrics import METRICS
from tests.engine.games.time_miners.tables import play, table
from tests.engine.games.time_miners.variants import PLACES


def test_the_metrics_counts_what_happened():
    fields = {"goals": [["raid"], ["time"]], "stock": [{"iron": 1}, {}], "components": PLACES}
    game = table("solar1 A0, corvette1 D0", **fields)
    play(game, "mine solar1", "build-solar A1 iron iron", "move corvette1 D4", "attack D4 seat2")
    play(game, "destroy solar1", "end", "swap goal1")
    counts = METRICS.count(
        [event for step in game.history for event in step.events], game.view(None)
    )
    names = (
        "mined.iron built.solar assists battles lost.solar scored.raid replacements swapped.time"
    )
    assert counts == dict.fromkeys([*names.split(), "swaps.all", "source.draw", "crossings"], 1) | {
        "spent.iron": 2
    }
    assert {name.partition(".")[0] for name in counts} == {each.key for each in METRICS.figures}
    assert game.referee.measured(METRICS.score) == [1, 0]
