# kernel
"""How much each feature of the evaluation delays a win, fitted to the results of self-play."""

DELAYS = (
    7.42, -1.57, -1.85, -2.83, -1.17,  # aim
    0.14, 1.55, 0.0, 1.97, 0.0,  # energy owed
    1.33, 1.12, 0.68, 0.0, 0.0,  # money owed
    -0.76, -0.19, 0.35, 0.01, -0.25,  # money spare
    2.82,  # iron owed
    1.54,  # wait
    -1.61,  # energy in hand
    0.27,  # cards
    0.12,  # dear energy
    -0.11,  # cheap energy
    -0.02,  # income
    0.38,  # slowness
    1.35,  # mean treasure
    -0.91,  # best treasure
    0.07,  # seen treasure
    0.73, -0.64, -0.36, -0.22, -0.57, -0.5, -1.28,  # level
)  # fmt: skip
