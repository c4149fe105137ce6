"""The proofs of the Experts lab. Where an assumption is dropped, a proof plays the sequence again without it."""

from engine.experts.proofs.drawing import EXPONENTIATED_GRADIENT
from engine.experts.proofs.foreseeing import NO_DETERMINISTIC_RULE
from engine.experts.proofs.voting import HALVING, WEIGHTED_MAJORITY

PROOFS = [HALVING, WEIGHTED_MAJORITY, EXPONENTIATED_GRADIENT, NO_DETERMINISTIC_RULE]
