"""The problems of lessons 1 to 8, on learning from a sample."""

from engine.course.practice.kinds.samples import consistent_sample_size

KINDS = (consistent_sample_size.KIND,)
