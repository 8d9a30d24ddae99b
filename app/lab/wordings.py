"""The sentences on the targets that all games share."""

from ai.lab.measures import BRISK, LEAST_USED, OWN_GOAL, SEAT_GAP, SKILL_DUEL, STALEMATE
from engine.core.metrics import GAME_METRICS, Wording
from engine.i18n import N_

_SHARED = {
    SEAT_GAP: Wording(
        N_("Seat gap"),
        # Translators: in the lab's findings, {figure} is a number or a percentage with its
        # interval, such as "4.2% (0 to 9.1)". {least} and {most} are the target's bounds.
        N_("The turn order is fair: the gap from its best place to its worst is {figure}."),
        too_high=N_("The turn order matters too much: the gap from its best place to its worst "
                    "is {figure}, where the target is at most {most}."),
    ),
    OWN_GOAL: Wording(
        N_("Games that reach their goal"),
        N_("Enough games end by the game's own goal: {figure}."),
        N_("Too few games end by the game's own goal: {figure}, where the target is at least "
           "{least}."),
    ),
    STALEMATE: Wording(
        N_("Games that stall"),
        N_("Few games stall: {figure}."),
        too_high=N_("Too many games stall: {figure}, where the target is at most {most}."),
    ),
    SKILL_DUEL: Wording(
        N_("The stronger rival, head to head"),
        N_("Skill decides: head to head, the stronger rival wins {figure}."),
        N_("Skill decides too little: head to head, the stronger rival wins {figure}, where the "
           "target is at least {least}."),
    ),
    "leader.50": Wording(
        # Translators: the half-way leader is whoever leads when half the game has been played.
        N_("Wins of the half-way leader"),
        N_("A lead counts, but can be lost: the half-way leader wins {figure}."),
        N_("The first half counts for too little: the half-way leader wins {figure}, where "
           "{least} to {most} is the target."),
        N_("Games are decided too early: the half-way leader wins {figure}, where {least} to "
           "{most} is the target."),
    ),
    BRISK: Wording(
        N_("Games without a long wait"),
        N_("Players seldom wait: {figure} of games pass without a long wait."),
        N_("Players wait too long: only {figure} of games pass without a long wait, where the "
           "target is at least {least}."),
    ),
    LEAST_USED: Wording(
        N_("The winners' rarest choice"),
        # Translators: {rarest} is such as "Scouts, 12% (9 to 15)".
        N_("Winners use everything that they can choose. The rarest is {rarest}."),
        # Translators: {parts} is a list of things such as "Scouts, 2% (1 to 4)".
        N_("Winners use these too seldom, where each should come in {least} of games: {parts}."),
    ),
    "rounds": Wording(
        N_("Rounds"),
        N_("Games are of a good length: their average number of rounds is {figure}."),
        N_("Games are too short: their average number of rounds is {figure}, where {least} to "
           "{most} is the target."),
        N_("Games are too long: their average number of rounds is {figure}, where {least} to "
           "{most} is the target."),
    ),
}  # fmt: skip


def wording_of(game: str, key: str) -> Wording:
    return GAME_METRICS[game].wordings.get(key) or _SHARED[key]
