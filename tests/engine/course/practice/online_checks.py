"""For each kind of lessons 9 to 13, its answer worked out from its text in another way, and held against its lab."""

from tests.engine.course.practice import (
    online_bandit_checks,
    online_loss_checks,
    online_perceptron_checks,
    online_vote_checks,
)

CHECKS = (
    online_perceptron_checks.CHECKS
    | online_vote_checks.CHECKS
    | online_loss_checks.CHECKS
    | online_bandit_checks.CHECKS
)
