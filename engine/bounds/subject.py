from engine.bounds.scene import BoundsScene
from engine.declarations.subject import Subject

BATCH_BOUNDS = Subject("Bounds", BoundsScene, None, None, list, (), (), ())
