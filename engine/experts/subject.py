from msgspec.structs import replace

from engine.declarations.subject import Subject
from engine.experts import controls, facts, panels, trace
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene
from engine.experts.sources import SOURCES

EXPERTS = Subject(
    title="Experts",
    scene_type=ExpertsScene,
    run=trace.run,
    question=lambda scene: replace(scene, pane="bound"),
    sidebar=controls.sidebar,
    stage=panels.STAGE,
    tabs=panels.TABS,
    facts=[facts.RUN_FACTS],
    registries=[RULES, SOURCES],
)
