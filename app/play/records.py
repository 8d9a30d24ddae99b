"""What a profile's games add up to: its record against each character, and its bests."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ai.rivals.cast import CAST, Character
from app.storage.profiles import ProfileGame
from engine.i18n import _, decimal, ngettext


def won_and_played(entries: Iterable[ProfileGame]) -> tuple[int, int]:
    """Of those that have ended. A shared win is a win."""
    scores = [each.score for each in entries if each.score is not None]
    return sum(map(bool, scores)), len(scores)


def record_against(character: Character, game_id: str, entries: Iterable[ProfileGame]) -> str:
    won, games = won_and_played(
        each for each in entries if each.game == game_id and character.rival in each.rivals
    )
    if not games:
        # Translators: said of a computer rival, whom the player has not yet met
        return _("No games against you yet.")
    text = ngettext(
        "You have won {won} of {games} game.", "You have won {won} of {games} games.", games
    )
    return text.format(won=decimal(won), games=decimal(games))


def fair_results(entries: Iterable[ProfileGame]) -> list[ProfileGame]:
    """Those that tell of the player's strength: alone against the cast, and without help."""
    return [
        each
        for each in entries
        if each.score is not None
        and not each.assisted
        and each.rivals
        and all(rival in CAST for rival in each.rivals)
    ]


def strongest_beaten(entries: Iterable[ProfileGame]) -> Character | None:
    beaten = {rival for each in fair_results(entries) if each.score == 1 for rival in each.rivals}
    return next((CAST[rival] for rival in reversed([*CAST]) if rival in beaten), None)


def fastest_win(entries: Iterable[ProfileGame]) -> int | None:
    """In rounds."""
    wins = (each.rounds for each in fair_results(entries) if each.score == 1 and each.rounds)
    return min(wins, default=None)


def most_wins_in_a_row(entries: Sequence[ProfileGame]) -> int:
    ended = (each for each in entries if each.score is not None)
    runs = groupby(bool(each.score) and not each.assisted for each in ended)
    return max((len(list(run)) for is_won, run in runs if is_won), default=0)
