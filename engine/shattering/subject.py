"""The Shatter lab, as the rest of the app knows it."""

from engine.declarations.subject import Subject
from engine.shattering.classes import CLASSES
from engine.shattering.controls import sidebar
from engine.shattering.facts import FACTS
from engine.shattering.panels import STAGE, TABS
from engine.shattering.scene import ShatterScene
from engine.shattering.trace import ShatterTrace, question, run

SHATTERING = Subject[ShatterScene, ShatterTrace](
    title="Shatter",
    scene_type=ShatterScene,
    run=run,
    question=question,
    sidebar=sidebar,
    stage=STAGE,
    tabs=TABS,
    facts=FACTS,
    registries=(CLASSES,),
)
