from engine.declarations.subject import Subject
from engine.shattering.scene import ShatterScene

SHATTERING = Subject("Shatter", ShatterScene, None, None, list, (), (), ())
