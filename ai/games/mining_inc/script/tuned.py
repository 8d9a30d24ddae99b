"""The script's weights, tuned by self-play. docs/mining-inc.md gives the method."""

from ai.games.mining_inc.script.weights import Weights

TUNED = Weights(
    dollar=[0.65, 0.65, 0.75, 0.45, 0.36],
    spare_dollar=0.47,
    unknown_treasure=10.66,
    iron_work=3.41,
    treasure_bias=[1.24, -0.37, 2.76, -3.44],
    dig=1.73,
    fussiness=0.29,
    rush=4.85,
    rush_dollar=0.69,
    mine=[0.38, -0.06, -0.21],
    full_hold=0.29,
    new_kind=0.5,
    lone_artefact=1.08,
    iron=5.21,
    oil=2.92,
    scan_treasures=[0.31, 0.91, 3.06, 3.13],
    scan_early=0.77,
    scan_before_dig=3.11,
    scan_overtaken=0.81,
    scan_ore=[-0.13, 0.3, 0.22, 0.63],
    scan_iron=0.49,
    spite=0.46,
    sale_share=0.34,
    sale=-0.1,
    sale_needed=0.75,
    sale_full=0.69,
    sale_artefact=0.43,
    upgrade=[
        0.0, -0.23, -1.28, -1.18, 0.0, 0.0,  # company
        0.0, 1.1, 1.04, 1.06, 0.0, 0.0,  # drill
        0.0, 0.44, 0.06, -0.04, 0.0, 0.0,  # scanner
        0.0, -0.48, -1.06, 0.0, 0.0, 0.0,  # cargo
        0.0, -0.77, -0.85, -0.15, 0.0, 0.0,  # trading
        0.0, 1.66, 0.67, 0.0, 0.0, 0.0,  # hull
        0.0, -0.63, -0.23, 0.32, 0.0, 0.0,  # energy
        0.0, -0.22, 0.0, 0.0, 0.0, 0.0,  # blueprint
        0.0, -1.03, -0.97, -1.0, 0.0, 0.0,  # manual1
        0.0, 0.0, 0.0, 0.0, 0.0, 0.0,  # manual2
        0.0, 0.0, 0.0, 0.0, 0.0, 0.0,  # cannon
    ],
    upgrade_turn=[0.24, -0.04, -0.06, 0.03, 0.06, 0.03, 0.86, 0.03, 0.46, 0.0, 0.0],
    machine=[3.03, 0.0, 1.13, 1.29, 1.36, 0.0, 2.5, 0.0, 0.0, 0.0, 0.0],
    late_upgrade=[0.53, 0.23, -0.03, 0.07, -0.62],
    saving=1.01,
    scanner_for_statue=0.11,
    scanner_useless=2.1,
    energy_to_sell=[1.02, 0.96, 1.13, 0.98, 0.98],
    energy_to_buy=[1.0, 1.08, 1.02, 1.08, 1.19],
    opening=-0.04,
    buying_reserve=0.36,
    fuel_saved=0.9,
    manual_turns=8.08,
    blueprint_turns=11.12,
    recall=-2.75,
    recall_iron=1.21,
)  # fmt: skip
