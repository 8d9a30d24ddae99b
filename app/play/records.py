"""What a profile's games add up to: its record against each character, and its bests."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ai.rivals.cast import CAST, Character
from app.storage.profiles import ProfileGame
from engine.i18n import _, ngettext


def record_against(character: Character, game_id: str, entries: Iterable[ProfileGame]) -> str:
    """A shared win is a win."""
    scores = [
        each.score
        for each in entries
        if each.game == game_id and character.rival in each.rivals and each.score is not None
    ]
    if not scores:
        return _("No games against you yet.")
    text = ngettext(
        "You have won {won} of {games} game.", "You have won {won} of {games} games.", len(scores)
    )
    return text.format(won=sum(map(bool, scores)), games=len(scores))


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
