"""For each kind of lessons 1 to 8, its answer worked out from its text in another way, and held against its lab."""

from tests.engine.course.practice import samples_bounds, samples_shattering

CHECKS = samples_bounds.CHECKS | samples_shattering.CHECKS
