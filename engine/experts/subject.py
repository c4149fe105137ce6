from engine.declarations.subject import Subject
from engine.experts.scene import ExpertsScene

EXPERTS = Subject("Experts", ExpertsScene, None, None, list, (), (), ())
