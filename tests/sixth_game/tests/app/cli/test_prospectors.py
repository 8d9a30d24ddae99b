"""The commands take up Prospectors."""

import json


def write(folder, **fields):
    table = {"format": 1, "game": "prospectors", "players": 2}
    (folder / "game.json").write_text(json.dumps(table | fields), "utf-8")


def test_replay_plays_a_variant_by_its_own_components(beltminer, tmp_path):
    variant = {"claims": [{"id": "pit", "hardness": 1}], "deck": [7], "goal": 7}
    write(tmp_path, components=variant, moves=["rest", "dig pit"])
    (answer,) = beltminer("replay game.json --json").objects
    assert answer["result"] == {"reason": "goal", "winners": [2]}


def test_suggest_digs_up_the_card_that_it_knows_to_win(beltminer, tmp_path):
    claims = [{"card": card, "shafts": 5, "seen_by": [1, 2]} for card in (0, 0, 0, 6, 0)]
    write(tmp_path, position={"claims": claims, "miners": [{"gold": 12}] * 2, "deck": []})
    (answer,) = beltminer("suggest game.json --simulations 150 --json").objects
    assert answer["move"] == "dig quarry"


def test_a_match_is_played_to_its_end(beltminer):
    run = beltminer("match --game prospectors --rivals level1,greedy --games 2 --jobs 1 --json")
    (answer,) = run.objects
    assert (answer["games"], sum(answer["score"].values())) == (2, 1)
