"""Every kind of problem, by name, in the order of the course. A kind is one file, and its name in its half's list.

Each is imported when it is first wanted, since a lesson needs only two, and together they need every subject.
"""

from engine.course.practice.kind import ProblemKind
from engine.course.practice.kinds import online, samples
from engine.declarations.registry import ImportedOnUse

MODULES = {name: f"{half.__name__}.{name.replace('-', '_')}" for half in (samples, online) for name in half.NAMES}
KINDS = ImportedOnUse(ProblemKind, MODULES)
