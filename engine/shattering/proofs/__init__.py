"""The proofs of the Shatter lab, on the user's own points."""

from engine.shattering.proofs.radon import HALF_SPACES
from engine.shattering.proofs.sauer import SAUER

PROOFS = [HALF_SPACES, SAUER]
