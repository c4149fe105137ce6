"""The problems of lessons 9 to 13, on learning online."""

NAMES = (
    "perceptron-by-hand",
    "perceptron-bound",
    "perceptron-proof",
    "perceptron-hard-points",
    "halving-by-hand",
    "halving-survivors",
    "halving-proof",
    "halving-adversary",
    "majority-by-hand",
    "majority-bound",
    "majority-proof",
    "gradient-by-hand",
    "gradient-rate",
    "leader-regret",
    "exp3-estimate",
    "exp3-by-hand",
    "exp3-rounds",
)
