"""The names that the table, the workshop and the lab share. All are marked for translation."""

from engine.games.mining_game.components import Effect
from engine.i18n import NC_

EFFECT_LABELS = {
    Effect.INCOME: NC_("Mining Game kind of Event card", "Income"),
    # Translators: money to pay as a penalty.
    Effect.FINE: NC_("Mining Game kind of Event card", "Fine"),
    Effect.EXTRA_TURN: NC_("Mining Game kind of Event card", "Extra turn"),
    Effect.MISSED_TURN: NC_("Mining Game kind of Event card", "Missed turn"),
    Effect.LOST_PERMIT: NC_("Mining Game kind of Event card", "Lost permit"),
    # Translators: a noun. Like the other names of cards, it has room for about 14 letters.
    Effect.REROLL: NC_("Mining Game card", "Reroll"),
    Effect.MEMBERSHIP: NC_("Mining Game card", "Membership"),
}
SCORE_LABELS = {
    # Translators: from universities.
    "degrees": NC_("Mining Game", "Degrees"),
    "equipment": NC_("Mining Game card", "Equipment"),
    # Translators: one word for mines, deposits and refineries.
    "sites": NC_("Mining Game", "Sites"),
    "memberships": NC_("Mining Game", "Memberships"),
    "money": NC_("Mining Game", "Money"),
    "museum": NC_("Mining Game", "Museum card"),
}
"""By the fields of a `Score`."""
