"""The problems of lessons 1 to 8, on learning from a sample."""

from engine.course.practice.kinds.samples import (
    agnostic_sample_size,
    allowances,
    consistent_proof,
    consistent_sample_size,
    hoeffding_bound,
    luckiest_coin,
    occam_bound,
    training_error,
    true_error,
    vc_bound,
    vc_sketch,
)

KINDS = (
    training_error.KIND,
    true_error.KIND,
    hoeffding_bound.KIND,
    luckiest_coin.KIND,
    consistent_proof.KIND,
    consistent_sample_size.KIND,
    agnostic_sample_size.KIND,
    allowances.KIND,
    occam_bound.KIND,
    vc_sketch.KIND,
    vc_bound.KIND,
)
