from engine.bandits.scene import BanditsScene
from engine.declarations.subject import Subject

BANDITS = Subject("Bandits", BanditsScene, None, None, list, (), (), ())
