"""Every kind of problem, by name, in the order of the course. A kind is one file, and one entry in its half's list."""

from engine.course.practice.kinds import online, samples

KINDS = {kind.name: kind for kind in (*samples.KINDS, *online.KINDS)}
