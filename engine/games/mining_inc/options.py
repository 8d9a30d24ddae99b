"""Mining Inc's options, and the rules that they select."""

from engine.core.options import Option, resolve
from engine.files.record import Record
from engine.games.mining_inc.components import Components
from engine.games.mining_inc.model import Rules
from engine.i18n import N_

OPTIONS = (
    Option(
        "unspent_energy",
        N_("Unspent energy"),
        N_("If energy is kept, you can save up for a deep deck. Energy from Fuel is never kept."),
        "lost",
        # Translators: both are said of unspent energy.
        {"lost": N_("Lost when the turn ends"), "kept": N_("Kept, up to a limit")},
    ),
    Option(
        "errata",
        N_("Designer's corrections"),
        N_("As first printed, a Company upgrade has another price, "
           "and the Motherload comes with no money."),
        True,
        # Translators: "Applied" is said of the designer's corrections.
        {True: N_("Applied"), False: N_("As first printed")},
    ),
    Option(
        "round_limit",
        N_("Round limit"),
        N_("After this round, holding a treasure counts first, then upgrades, then money."),
        60,
        range(5, 201),
    ),
)  # fmt: skip


def rules_of(record: Record, components: Components) -> Rules:
    values = resolve(OPTIONS, record.options)
    return Rules(
        players=record.players,
        kept_energy=components.kept_energy if values["unspent_energy"] == "kept" else 0,
        errata=bool(values["errata"]),
        round_limit=int(values["round_limit"]),
    )
