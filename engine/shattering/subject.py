"""The Shatter lab, as the rest of the app knows it."""

from engine.declarations.pins import Pinning
from engine.declarations.subject import Subject
from engine.shattering.classes import CLASSES
from engine.shattering.controls import sidebar
from engine.shattering.facts import FACTS
from engine.shattering.narration import outcome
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
    pinning=Pinning(
        outcome=lambda scene, trace, t: outcome(trace.survey),
        data=lambda scene: scene.places,
        other_data="other points",
        ignored={"snap", "gallery"},
    ),
    registries=(CLASSES,),
    plays_rounds=False,
)
