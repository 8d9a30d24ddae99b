import pytest

from ai.matches.match import Match
from ai.rivals.decision import COMPILED
from tests.ai.tables import GAME
from tools.rival_statistics import habits


@pytest.mark.skipif(not COMPILED, reason="uncompiled, these games would take minutes")
@pytest.mark.parametrize("level", [2, 6])
@pytest.mark.long
def test_a_raider_attacks_more_often_than_a_miner(level):
    match = Match(GAME, (f"level{level}-miner", f"level{level}-raider"), 16)
    found = habits(match.replayed(outcome) for outcome in match.outcomes(1))
    miner, raider = (found[name] for name in match.rivals)
    assert 1.5 * miner["Attacks"] < raider["Attacks"]
    assert miner["Ore banked"] > 0
