"""How each line of a proof stands on a scene, and the words for it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from engine.declarations.proofs.proof import Assumption, Proof, ProofCase, ProofLine
from engine.declarations.proofs.sides import Sides
from engine.declarations.scene import Scene
from engine.text.words import Story, agree, listed


class Standing(Enum):
    HOLDS = auto()
    UNPROVEN = auto()  # an assumption behind it is broken, though its numbers do not refute it
    FAILS = auto()


class LineReading(NamedTuple):
    number: int
    line: ProofLine
    sides: Sides | None
    standing: Standing
    remark: str  # what it needs, or what has given way
    breach: str  # of one of its own assumptions

    @property
    def numbers(self) -> str:
        if self.sides is None:
            return ""
        return f"this run: {self.sides.words}" if self.sides.is_estimate else self.sides.words

    @property
    def mark(self) -> str:
        """An estimate confirms nothing, and so gets no tick."""
        if self.standing is not Standing.HOLDS:
            return "✗" if self.standing is Standing.FAILS else "?"
        return "✓" if self.sides and not self.sides.is_estimate else ""


class ProofReading(NamedTuple):
    lines: Sequence[LineReading]
    lit: int
    unfolded: int
    constants: str

    def first(self, *standings: Standing) -> LineReading | None:
        return next((each for each in self.lines if each.standing in standings), None)

    @property
    def first_marked(self) -> LineReading | None:
        return self.first(Standing.FAILS, Standing.UNPROVEN)

    def story(self) -> Story:
        lit = self.lines[self.lit - 1]
        marked = self.first_marked
        told = marked or lit
        detail = " ".join(filter(None, [told.sides.where if told.sides else "", self.constants]))
        if marked is None:
            return Story(f"Line {lit.number}: {lit.line.title}", detail)
        if self.first(Standing.UNPROVEN):
            detail += " A ? marks a line that is no longer guaranteed."
        outcome = "fails" if marked.standing is Standing.FAILS else "is no longer guaranteed"
        return Story(f"{marked.breach or 'The numbers disagree'}, so line {marked.number} {outcome}", detail)


def read_proof(proof: Proof[Any], case: ProofCase, scene: Scene, t: int) -> ProofReading:
    """A line that has given way is unfolded in any case."""
    breaches = case.breaches()
    lines: list[LineReading] = []
    for line, sides in zip(proof.lines, case.sides(t), strict=True):
        lines.append(_read_line(line, sides, breaches, lines))

    lit = max(1, min(scene.lit_line or 1, len(lines)))
    marked = [each.number for each in lines if each.standing is not Standing.HOLDS]
    unfolded = min(max(lit, scene.unfolded or 1, *marked), len(lines))
    return ProofReading(lines, lit, unfolded, case.constants)


def without_proof(proofs: Sequence[Proof[Any]]) -> Story:
    titles = listed((f"“{proof.title}”" for proof in proofs), joiner="and")
    there_are = agree(len(proofs), "There is one", "There are proofs")
    return Story("No proof is given for these settings", f"{there_are} for {titles}.")


def _read_line(
    line: ProofLine, sides: Sides | None, breaches: dict[Assumption, str], earlier: list[LineReading]
) -> LineReading:
    broken = [assumption for assumption in line.needs if assumption in breaches]
    shaken = [number for number in line.rests_on if earlier[number - 1].standing is not Standing.HOLDS]
    is_refuted = sides is not None and not sides.holds and not sides.is_estimate

    standing = Standing.HOLDS
    if is_refuted:
        standing = Standing.FAILS
    elif broken or shaken:
        standing = Standing.UNPROVEN

    breach = breaches[broken[0]] if broken else ""
    remark = _needs(line)
    if broken:
        remark = f"Needs: {broken[0].words}. But now: {breach}."
    elif shaken:
        remark = f"It rests on {agree(len(shaken), 'line', 'lines')} {listed(shaken)}."
    if standing is Standing.UNPROVEN:
        remark = f"No longer guaranteed. {remark}"
    return LineReading(len(earlier) + 1, line, sides, standing, remark, breach)


def _needs(line: ProofLine) -> str:
    sentences = ["Taken on trust."] if line.is_on_trust else []
    if line.needs:
        sentences.append(f"Needs: {'; '.join(assumption.words for assumption in line.needs)}.")
    return " ".join(sentences)
