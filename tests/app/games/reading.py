"""All the words that a game shows in the course of a random game."""

import random

from PySide6.QtCore import QObject

from app.games.registry import GAME_UIS
from app.play.seating import players_of
from app.shell.dialogs.rules_pages import read_topics
from engine.game import Game

NAMES = ("Åsa", "Björn", "Chloé")


def positions(game_id, edition, *, seed=1, every=12, most=240):
    """The same game again and again, each time further on."""
    fields = {"format": 1, "game": game_id, "players": len(NAMES), "edition": edition, "seed": seed}
    game = Game.from_json(fields | {"seats": [{"name": name} for name in NAMES]})
    chooser = random.Random(seed)
    for made in range(most):
        if game.to_move is None:
            return
        if made % every == 0:
            yield game
        game.play(chooser.choice(game.legal_moves()))


def table_of(game, parent):
    return GAME_UIS[game.type.id].table(players_of(game.seats), game.components, parent)


def show(table, game):
    table.show(game.view(game.to_move), game.referee.choices())


def tables(game_id, edition):
    owner, table = QObject(), None
    for game in positions(game_id, edition):
        table = table or table_of(game, owner)
        show(table, game)
        yield game, table


def painted(table):
    """The words on the board itself."""
    pictures = (part.picture for look in table.layout.looks.values() for part in look.parts)
    return {text for picture in pictures if isinstance(text := getattr(picture, "text", 0), str)}


def told(table):
    """The words about the board and the moves."""
    status, bindings = table.status(), table.selection.bindings.values()
    lines = [*table.pieces(), *table.threats(), *status.notes]
    lines += [line for place in table.layout.spots for line in table.describe(place)]
    lines += [line for binding in bindings for line in binding.details]
    found = {line.text for line in lines} | {status.heading, *status.steps, table.prompt(())}
    found |= {binding.deed for binding in bindings} | {binding.tag for binding in bindings}
    found |= {binding.button.text for binding in bindings if binding.button}
    return found | {meaning for _picture, meaning in table.legend}


def beside(game):
    """The words of the log, the players' cards and the rules."""
    ui, players, view = GAME_UIS[game.type.id], players_of(game.seats), game.view(game.to_move)
    found = {ui.goal(view)}
    for step in game.history:
        found |= {line.text for line in ui.narrate(step.events, players, game.components)}
    for standing in ui.standings(view, players):
        found |= {standing.unit, standing.progress.text if standing.progress else ""}
        found |= {text for stat in standing.stats for text in (stat.text, stat.meaning)}
    for topic in read_topics(game.record()):
        found |= {topic.title, *(text for part in topic.parts for text in (part.name, part.text))}
    return found
