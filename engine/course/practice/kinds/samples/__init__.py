"""The problems of lessons 1 to 8, on learning from a sample."""

NAMES = (
    "training-error",
    "true-error",
    "hoeffding-bound",
    "luckiest-coin",
    "consistent-proof",
    "consistent-sample-size",
    "agnostic-sample-size",
    "allowances",
    "occam-bound",
    "impossible-labeling",
    "count-labelings",
    "largest-shattered-set",
    "find-vc-dimension",
    "radon-proof",
    "sauer-bound",
    "sauer-table",
    "vc-sketch",
    "vc-bound-value",
)
