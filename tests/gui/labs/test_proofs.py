"""The Proof tab of each lab."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from engine.subjects import SUBJECTS


def marks(user):
    return "".join(line.mark or " " for line in user.lab.proof_reading.lines)


@pytest.mark.parametrize(
    ("lab", "proof"), [(lab, proof.title) for lab, subject in SUBJECTS.items() for proof in subject.proofs]
)
def test_a_proof_unfolds_by_clicker_and_each_of_its_breakers_marks_a_line(start, lab, proof):
    user = start(lab)
    subject = SUBJECTS[lab]
    (wanted,) = [each for each in subject.proofs if each.title == proof]
    user.open_pane("proof")
    for name in ("Place", "Show the proof"):
        offered = [each for each in user.lab.findChildren(QAbstractButton) if each.isVisible()]
        for button in (each for each in offered if each.accessibleName().startswith(name)):
            user.click(button)
    if len(subject.proofs) > 1:
        user.choose("Proof", proof)
    assert (user.lab.proof_reading.unfolded, user.lab.proof_reading.first_marked) == (1, None)

    user.press(*["PgDown"] * (len(wanted.lines) - 1))
    assert user.headline == f"Line {len(wanted.lines)}: {wanted.lines[-1].title}"
    for assumption in wanted.assumptions:
        user.click(assumption.breaker.title)
        assert assumption in user.lab.proof_reading.first_marked.line.needs
        user.press("Ctrl+Z")
        assert "✗" not in marks(user) and "?" not in marks(user)
