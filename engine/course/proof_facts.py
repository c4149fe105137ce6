"""What a lesson can ask of the proof on show."""

from functools import cache
from typing import Any

from engine.core.jobs import Job
from engine.declarations.facts import Fact, FactGroup
from engine.declarations.proofs.proof import proof_on_show
from engine.declarations.proofs.reading import LineReading, ProofReading, Standing, read_proof
from engine.declarations.scene import Scene
from engine.declarations.subject import Subject


def _number(line: LineReading | None) -> int:
    return line.number if line else 0


_FACTS = [
    Fact[ProofReading](
        "marked_line",
        int,
        "The first line of the proof that needs a broken assumption; 0 if none does.",
        lambda reading: _number(reading.first_marked),
    ),
    Fact[ProofReading](
        "failed_line",
        int,
        "The first line of the proof whose numbers fail at the end of the run; 0 if none does.",
        lambda reading: _number(reading.first(Standing.FAILS)),
    ),
]


def reading_at_end(subject: Subject[Any, Any], scene: Scene) -> Job[ProofReading]:
    proof = proof_on_show(subject.proofs, scene)
    assert proof
    trace = yield from subject.run(scene)
    case = yield from proof.work_out(scene, trace)
    return read_proof(proof, case, scene, trace.length)


@cache
def proof_facts(subject: Subject[Any, Any]) -> FactGroup[Any, ProofReading]:
    return FactGroup(
        lambda scene: reading_at_end(subject, scene),
        _FACTS,
        when=lambda scene: proof_on_show(subject.proofs, scene) is not None,
        where="on the Proof tab",
    )
