"""The problems of lessons 9 to 13, on learning online."""

from engine.course.practice.kinds.online import halving_proof, perceptron_by_hand

KINDS = (perceptron_by_hand.KIND, halving_proof.KIND)
