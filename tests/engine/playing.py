"""Seeded random play of any game."""


def random_move(game, random):
    """A verb first and then a move, since a plain choice would hardly ever end a turn."""
    by_verb = {}
    for move in sorted(game.legal_moves()):
        by_verb.setdefault(move.split()[0], []).append(move)
    return random.choice(random.choice(list(by_verb.values())))


def assert_one_line(error):
    message = str(error)
    assert message.isprintable()
    assert 0 < len(message) < 400
