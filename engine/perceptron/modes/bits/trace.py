"""A run on bits, whoever supplies the rows, and its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Integers
from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.perceptron.modes.bits.formula import BitTarget
from engine.perceptron.modes.bits.learner import BitLearner, Misfit
from engine.perceptron.modes.bits.run import BIT_LEARNERS, BitRun, one_pass
from engine.perceptron.narration import adversarys_score, bound_text
from engine.perceptron.record import MistakeRecord
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.tables import written_bits
from engine.text.ledger import Ledger, signed_one
from engine.text.words import Story, counted, sign

_AGAIN = "Press “Play again” to start afresh."
_MOST_IN_A_TABLE = 24  # bits, on screen


@dataclass(frozen=True, eq=False)
class BitTrace(MistakeRecord):
    scene: PerceptronSettings
    run: BitRun
    fit: BitTarget | Misfit  # the target; for the user's own rows, one that fits them, or why none does

    @property
    def length(self) -> int:
        return len(self.run.rows)

    @property
    def is_game(self) -> bool:
        return self.scene.bits.source == "adversary"

    @property
    def awaits_move(self) -> bool:
        return self.is_game and self.length < limits.POINTS

    @property
    def learner(self) -> BitLearner:
        """As it starts."""
        return self.run.learners[0]

    @property
    def target(self) -> BitTarget | None:
        return self.fit if isinstance(self.fit, BitTarget) else None

    @property
    def bound(self) -> float | None:
        return None if self.target is None else self.learner.bound(self.target)

    @property
    def bound_formula(self) -> str:
        return self.learner.bound_formula

    @property
    def mistake_rounds(self) -> Integers:
        return self.run.mistake_rounds

    @cached_property
    def names(self) -> Sequence[str]:
        return self.scene.bits.bit_names

    def is_mistake(self, t: int) -> bool:
        return self.mistakes(t) > self.mistakes(t - 1)

    def label(self, t: int) -> bool:
        return bool(self.run.labels[t - 1])

    def guess(self, t: int) -> bool:
        return self.label(t) != self.is_mistake(t)

    def weak_row(self, t: int) -> str:
        """One that would force a mistake after round t; empty if there is none, or no target."""
        row = None if self.target is None else self.run.learner_after(t).weak_row(self.target)
        return "" if row is None else written_bits(row)

    @cached_property
    def ledgers(self) -> tuple[Ledger, Ledger]:
        headings = ["round", "row", "predicted", "label", "mistake"]

        def brief(t: int) -> list[str]:
            bits = " ".join(written_bits(self.run.rows[t - 1]))  # or a spreadsheet would take it for a number
            verdict = "yes" if self.is_mistake(t) else "no"
            return [str(t), bits, signed_one(self.guess(t)), signed_one(self.label(t)), verdict]

        whole = Ledger([*headings, *self.names], lambda t: [*brief(t), *self.run.learner_after(t).cells()])
        if self.learner.n <= _MOST_IN_A_TABLE:
            return whole, whole
        return Ledger([headings[0], *headings[2:]], lambda t: [str(t), *brief(t)[2:]]), whole

    # In words

    def describe_target(self) -> str:
        if self.target is None:
            return "No conjunction fits" if self.learner.learns_conjunctions else "No OR of bits fits"
        opening = "These rows fit" if self.scene.bits.source == "own" else "Target:"
        return f"{opening} {self.target.written(self.names)}"

    def story(self, t: int, phase: Phase) -> Story:
        if t == 0:
            return self._opening()
        x = self.run.rows[t - 1]
        before = self.run.learner_after(t - 1)
        if phase is Phase.PREDICT:
            headline = f"Row {t:,} arrives, and {before.title} predicts {sign(self.guess(t))}"
            return Story(headline, before.reason(x, self.names))
        if phase is Phase.REVEAL:
            verdict = f": mistake {self.mistakes(t):,}" if self.is_mistake(t) else ", as predicted"
            return Story(f"Row {t:,} is {sign(self.label(t))}{verdict}", before.reason(x, self.names))
        if self.is_game:
            return self._score(t)
        state = self.run.learner_after(t).state(self.names)
        if t == self.length:
            allowed = f"The bound allows {self.allowed_mistakes:,}." if self.bound else self._misfit()
            return Story(f"{counted(self.mistakes(t), 'mistake')} in {counted(t, 'row')}", f"{state} {allowed}")
        if self.is_mistake(t):
            return Story(f"Mistake {self.mistakes(t):,}: {before.reaction(x, self.label(t), self.names)}", state)
        return Story(f"Row {t:,} is {sign(self.label(t))}, as predicted", f"So nothing changes. {state}")

    def rule(self, t: int, phase: Phase) -> list[str]:
        if t == 0:
            predict, update = self.learner.steps(None, None)
            return [predict, "see the label", update]
        label = self.label(t) if phase is Phase.UPDATE else None
        predict, update = self.run.learner_after(t - 1).steps(self.run.rows[t - 1], label)
        reveal = "see the label"
        if phase >= Phase.REVEAL:
            reveal += f": {sign(self.label(t))}, {'a mistake' if self.is_mistake(t) else 'as predicted'}"
        return [f"{predict}, so {sign(self.guess(t))}", reveal, update]

    def guarantee(self) -> str:
        learner = self.learner
        if self.target is None:
            return f"{self._misfit()} The bound {learner.bound_formula} holds only if {learner.assumption}."
        bound = bound_text(learner.bound(self.target))
        formula = learner.bound_formula.replace(" ", "\u00a0")
        return f"If {learner.assumption}, mistakes ≤ {formula} = {bound}. {learner.why_bound(self.target)}"

    def _opening(self) -> Story:
        learner = self.learner
        if self.is_game:
            most = limits.CLICKED_BITS
            return Story(
                f"You are the adversary: how many mistakes can you force on {learner.title}?",
                f"Click bits to make a row, and try it. The target labels it. Games take up to {most} bits.",
            )
        if self.allowed_mistakes is None:
            return Story(f"{self.describe_target()} these rows, so {learner.title} has no bound", self._misfit())
        allowed = counted(self.allowed_mistakes, "mistake")
        headline = f"{learner.title} will make at most {allowed} on {counted(learner.n, 'bit')}"
        return Story(headline, f"{learner.idea} Press Play.")

    def _score(self, t: int) -> Story:
        headline = adversarys_score(self, t)
        if not self.weak_row(t):
            return Story(headline, f"It now agrees with the target on every row, so none can force another. {_AGAIN}")
        state = self.run.learner_after(t).state(self.names)
        return Story(headline, f"{state} Some row can still force another.")

    def _misfit(self) -> str:
        assert isinstance(self.fit, Misfit)
        return f"Row {self.fit.row + 1:,} {self.fit.reason}."


def bit_trace(scene: PerceptronSettings) -> Job[BitTrace]:
    kind = BIT_LEARNERS[scene.mode]
    bits = scene.bits
    fit: BitTarget | Misfit
    if bits.source == "own":
        rows = as_bits([row[:-1] for row in bits.rows], bits.width)
        labels = np.array([row.endswith("+") for row in bits.rows])
        fit = yield from kind.fit(rows, labels)
    else:
        fit = BitTarget.drawn(kind.learns_conjunctions, bits.width, bits.relevant, scene.seed)
        is_played = bits.source == "adversary"
        rows = (
            as_bits(bits.moves, bits.width) if is_played else fit.simulated_rows(bits.width, 0, bits.rounds, scene.seed)
        )
        labels = fit.labels(rows)
    return BitTrace(scene, (yield from one_pass(kind, rows, labels)), fit)


def as_bits(rows: Sequence[str], width: int) -> Bools:
    return np.frombuffer("".join(rows).encode(), np.uint8).reshape(-1, width) == ord("1")
