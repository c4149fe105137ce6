"""The perceptron's trace, as it would be worked on paper."""

from decimal import Decimal

from engine.perceptron.run import PerceptronRun
from engine.text.decimals import shown
from engine.text.ledger import Ledger, signed_one
from engine.text.words import letter


def ledger(run: PerceptronRun) -> Ledger:
    """The weights are those after the round."""

    def row(t: int) -> list[str]:
        step = run.step(t)
        return [
            str(t),
            letter(step.which),
            *map(_typed, step.point[:2]),
            signed_one(step.is_positive),
            _typed(step.score),
            "yes" if step.is_mistake else "no",
            *map(_typed, step.after),
        ]

    weights = ["w1", "w2", "bias"][: run.sample.dimensions]
    return Ledger(["round", "point", "x1", "x2", "label", "w·x", "mistake", *weights], row)


def _typed(value: Decimal) -> str:
    return shown(value).replace("−", "-")
