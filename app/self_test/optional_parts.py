"""The parts that the game can start without, so that a bundle could lose one unnoticed."""

import inspect
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPluginLoader
from PySide6.QtGui import QFont, QImage, QRawFont

import resources
from ai.coach.chances import ChanceEstimator
from ai.coach.hints import survey
from ai.lab.plan import Plan
from ai.lab.run_folder import Run
from ai.net.edition import Edition, edition_named
from ai.net.game_features import GAME_FEATURES
from ai.net.shipped import BEST, check_weights, shipped_path
from ai.rivals.decision import COMPILED
from ai.rivals.ladder import ladder_of
from app.lab.export import export
from app.lab.summary import summarise
from app.play.new_games import default_table
from app.self_test import CheckError
from app.shell.dialogs.rules_pages import read_topics
from app.toolkit import languages
from app.toolkit.sound import Sound, read_samples
from app.toolkit.theme import BASE_PIXELS, FAMILY
from engine.editions import EDITIONS, TUNED
from engine.errors import GameError
from engine.game import Game

PLATFORM_PLUGINS = {
    "linux": ("platforms/qxcb", "platforms/qwayland", "wayland-shell-integration/xdg-shell"),
    "win32": ("platforms/qwindows",),
    "darwin": ("platforms/qcocoa",),
}


def check_platforms() -> None:
    """Every kind of desktop that this system may have, not only the one in use."""
    for plugin in PLATFORM_PLUGINS.get(sys.platform, ()):
        if not QPluginLoader(plugin).fileName():
            raise CheckError(f"Qt's plugin {plugin} is missing")


def check_svg() -> None:
    """The style sheet's arrows and ticks come through a plugin, unlike the board's art."""
    if QImage(str(resources.ROOT / "art" / "icon.svg")).isNull():
        raise CheckError("the icon, or Qt's plugin for SVG pictures, is missing")


def check_fonts() -> None:
    """By their files, since the system may have a typeface of the same name."""
    fonts = [QRawFont(str(path), BASE_PIXELS) for path in resources.ROOT.glob("fonts/*.otf")]
    weights = {font.weight() for font in fonts if font.familyName() == FAMILY}
    if not weights >= {QFont.Weight.Normal.value, QFont.Weight.Bold.value}:
        raise CheckError(f"a font of the typeface {FAMILY} is missing")


def check_languages() -> None:
    """Asking for a language's own name reads its catalogue."""
    if len([languages.own_name(code) for code in languages.codes()]) < 2:
        raise CheckError("the translations are missing")


def check_sound() -> None:
    """It opens no device: a machine without one is not at fault."""
    import_module("miniaudio")
    for sound in Sound:
        read_samples(sound)


def check_search(game_id: str) -> None:
    own: list[type] = [type(Game(default_table(game_id)).knowledge())]
    if game := GAME_FEATURES[game_id]:
        own.append(game.features)
    files = map(inspect.getfile, own)
    if not (COMPILED and all(file.endswith(tuple(EXTENSION_SUFFIXES)) for file in files)):
        raise CheckError("the search is not compiled, so the rivals are weaker")


def check_nets(game_id: str) -> None:
    """The best, which the coach uses, and each that a level plays with."""
    if GAME_FEATURES[game_id] is None and shipped_path(Edition(game_id)).exists():
        raise CheckError("the features that its net reads are missing, so the rivals are weaker")
    for edition in (edition_named(game_id, name) for name in EDITIONS):
        for weights in sorted({rung.weights for rung in ladder_of(edition)} | {BEST}):
            try:
                check_weights(edition, weights)
            except GameError as error:
                raise CheckError(str(error)) from None


def check_rules(game_id: str) -> None:
    read_topics(default_table(game_id, TUNED))


def check_coach(game_id: str) -> None:
    game = Game(default_table(game_id))
    survey(ChanceEstimator.at(game, game.to_move or 0), game.knowledge())


def check_lab(game_id: str) -> None:
    """With two jobs, since an installed app starts its processes in a way of its own."""
    with TemporaryDirectory(prefix="beltminer-") as name:
        run = Run(Path(name), Plan(game=game_id, rivals=("greedy", "greedy"), games=2))
        list(run.play(2))
        export(run, summarise(run.results()), Path(name))
