"""The problems of lessons 9 to 13, on learning online."""

from engine.course.practice.kinds.online import (
    gradient_by_hand,
    gradient_rate,
    halving_adversary,
    halving_by_hand,
    halving_proof,
    halving_survivors,
    leader_regret,
    majority_bound,
    majority_by_hand,
    majority_proof,
    perceptron_bound,
    perceptron_by_hand,
    perceptron_hard_points,
    perceptron_proof,
)

KINDS = (
    perceptron_by_hand.KIND,
    perceptron_bound.KIND,
    perceptron_proof.KIND,
    perceptron_hard_points.KIND,
    halving_by_hand.KIND,
    halving_survivors.KIND,
    halving_proof.KIND,
    halving_adversary.KIND,
    majority_by_hand.KIND,
    majority_bound.KIND,
    majority_proof.KIND,
    gradient_by_hand.KIND,
    gradient_rate.KIND,
    leader_regret.KIND,
)
