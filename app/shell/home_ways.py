"""What the home screen suggests doing next. It reads little, since the window waits for it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

import resources
from ai.rivals.cast import CAST
from app.games.registry import LISTINGS
from app.play.campaign import Campaign
from app.play.daily import Daily
from app.play.puzzle_rating import rating_history
from app.play.seating import players_of, profile_name
from app.play.words import listed
from app.services import Services
from app.shell.window_commands import WindowCommands
from app.storage.database import StorageError
from app.storage.folders import SUFFIX
from app.storage.mission_tries import MissionTry
from app.storage.profiles import ProfileGame
from app.storage.puzzle_tries import PuzzleTries
from engine.catalogue import FLAGSHIP
from engine.editions import title_of
from engine.errors import GameError
from engine.game import Game
from engine.i18n import _, pgettext


class Way(NamedTuple):
    title: str
    about: str
    go: Callable[[], object]


def ways_on(services: Services, do: WindowCommands) -> Iterator[list[Way]]:
    """Row by row, the most pressing first. What cannot be read shows when its page is opened."""
    profile, tries, days, puzzles = None, [], {}, []
    with suppress(StorageError):
        if profile := services.known_profile():
            tries = services.mission_tries.of(profile)
            days = services.profiles.daily_games(profile)
            puzzles = rating_history(PuzzleTries(services.database).of(profile))
    if found := services.library.resumable():
        yield [Way(_("Continue"), summary(found[1]), do.resume.trigger)]
    if not (any(each.is_won for each in tries) or services.entries()):
        yield from _lesson(services.lessons_done(), do)
    yield [_mission(tries, do)]
    yield [Way(_("Daily game"), _daily(days.get(date.today())), do.daily.trigger)]
    rating = _("Find the best move")
    if puzzles:
        rating = _("Your rating: {rating}").format(rating=round(puzzles[-1][1]))
    yield [
        Way(_("Puzzles"), rating, do.puzzles.trigger),
        Way(_("Quick game"), pgettext("strength of the rivals", "At your level"), do.quick.trigger),
    ]
    about = _("Stars, ratings, rivals and achievements")
    title = (
        _("Profile: {name}").format(name=profile_name(profile.name)) if profile else _("Profile")
    )
    yield [Way(title, about, do.profile.trigger)]


def _lesson(done: set[str], do: WindowCommands) -> Iterator[list[Way]]:
    """It counts the files, since their order is known only to the game's table."""
    lessons = {it.stem for it in (resources.ROOT / "lessons").glob(f"{FLAGSHIP}-*{SUFFIX}")}
    if not lessons & done:
        yield [Way(_("First lesson"), _("Learn Belt Miner by playing it"), do.next_lesson)]
    elif lessons - done:
        about = _("Lessons done: {done} of {all}").format(
            done=len(lessons & done), all=len(lessons)
        )
        yield [Way(_("Next lesson"), about, do.next_lesson)]


def _mission(tries: list[MissionTry], do: WindowCommands) -> Way:
    go = partial(do.pages.missions, FLAGSHIP)
    with suppress(GameError):
        campaign = Campaign.of(FLAGSHIP, tries)
        stars = {"earned": campaign.stars(), "all": campaign.most_stars}
        if key := campaign.next_mission():
            about = _("{mission} · Stars: {earned} of {all}")
            return Way(
                _("Next mission"), about.format(mission=_(campaign.missions[key].name), **stars), go
            )
        return Way(
            _("Missions"),
            pgettext("missions", "All won · Stars: {earned} of {all}").format(**stars),
            go,
        )
    return Way(_("Missions"), "", go)


def _daily(game: ProfileGame | None) -> str:
    if game is None:
        # Translators: today's game, such as "Not yet played: Time Miners against Juno"
        text = _("Not yet played: {game} against {name}")
    elif game.score is None:
        text = _("Under way: {game} against {name}")
    elif game.score == 1:
        text = _("Won today: {game} against {name}")
    else:
        text = (
            _("Drawn today: {game} against {name}")
            if game.score
            else _("Lost today: {game} against {name}")
        )
    today = Daily(date.today())
    return text.format(game=_(LISTINGS[today.game].title), name=_(CAST[today.rival].name))


def summary(game: Game) -> str:
    """Such as "Belt Miner (Tuned), round 4: Ann and Milo"."""
    if mission := game.record().mission:
        text = _("{mission}, round {round}")
        return text.format(mission=_(mission.name), round=game.referee.round)
    view, names = game.view(None), listed(player.name for player in players_of(game.seats))
    text = (
        # Translators: set-up comes before the first round. {names} lists the players.
        _("{game} ({edition}), set-up: {names}")
        if view.setting_up
        else _("{game} ({edition}), round {round}: {names}")
    )
    titles = {"game": _(game.type.title), "edition": title_of(game.record())}
    return text.format(**titles, round=view.round, names=names)
