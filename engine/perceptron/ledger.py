"""The perceptron's trace, as it would be worked on paper."""

from decimal import Decimal

from engine.perceptron.run import PerceptronRun
from engine.text.decimals import shown
from engine.text.ledger import Ledger, signed_one
from engine.text.words import letter


def ledger(run: PerceptronRun) -> Ledger:
    """The weights are those after the round."""
    sample = run.sample
    numbers = range(1, sample.dimensions + 1 - int(sample.has_bias))

    def row(t: int) -> list[str]:
        step = run.step(t)
        return [
            str(t),
            letter(step.which),
            *map(_typed, step.point[: len(numbers)]),
            signed_one(step.is_positive),
            _typed(step.score),
            "yes" if step.is_mistake else "no",
            *map(_typed, step.after),
        ]

    coordinates = [f"x{number}" for number in numbers]
    weights = [f"w{number}" for number in numbers]
    if sample.has_bias:
        weights.append("bias")
    return Ledger(["round", "point", *coordinates, "label", "w·x", "mistake", *weights], row)


def brief_ledger(run: PerceptronRun) -> Ledger:
    """Without the vectors, where they are too long to read."""

    def row(t: int) -> list[str]:
        step = run.step(t)
        verdict = "yes" if step.is_mistake else "no"
        return [str(t), letter(step.which), signed_one(step.is_positive), _typed(step.score), verdict]

    return Ledger(["round", "point", "label", "w·x", "mistake"], row)


def _typed(value: Decimal) -> str:
    return shown(value).replace("−", "-")
