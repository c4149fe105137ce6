"""Every batch bound. An entry in `BOUNDS` appears in the calculator, the command line and the shared tests."""

from engine.bounds.formulas.codes import LectureTreeBound, OccamBound, TreeCodeBound
from engine.bounds.formulas.finite import AgnosticBound, ConsistentBound, TwoSidedBound
from engine.bounds.formulas.registry import BoundRegistry
from engine.bounds.formulas.vc import (
    AbuMostafaBound,
    BlumerBound,
    DevroyeBound,
    ParrondoBound,
    RademacherBound,
    SauerBound,
    VapnikBound,
)

BOUNDS = BoundRegistry(
    [
        ConsistentBound,
        AgnosticBound,
        TwoSidedBound,
        OccamBound,
        LectureTreeBound,
        TreeCodeBound,
        VapnikBound,
        AbuMostafaBound,
        SauerBound,
        RademacherBound,
        ParrondoBound,
        DevroyeBound,
        BlumerBound,
    ]
)
