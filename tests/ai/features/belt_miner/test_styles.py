import pytest

from ai.matches.match import Match
from ai.rivals.decision import COMPILED
from tests.ai.tables import GAME
from tools.rival_statistics import habits


@pytest.mark.skipif(not COMPILED, reason="uncompiled, these games would take minutes")
def test_a_raider_builds_scouts_and_attacks_and_a_miner_does_neither():
    match = Match(GAME, ("level4-miner", "level4", "level4-raider"), 6)
    found = habits(match.replayed(outcome) for outcome in match.outcomes(1))
    miner, balanced, raider = (found[name] for name in match.rivals)
    assert miner["Attacks"] < balanced["Attacks"] < raider["Attacks"]
    assert miner["Scouts built"] < 0.5 < raider["Scouts built"]
    assert miner["Ore banked"] > 0
