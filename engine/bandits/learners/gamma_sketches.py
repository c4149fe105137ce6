"""The Gamma draws of many runs at once, in single precision, which is several times quicker.

Nearly every draw is accepted at its first attempt, by a margin that rounding cannot undo. The few that are in doubt are
attempted exactly. The noise does not depend on the shapes, so it is made for a block of rounds ahead. That relies on
shapes that never fall: an attempt that is accepted at one shape is accepted at every larger one.
"""

import numpy as np

from engine.bandits.learners.beta_draws import attempted, noise
from engine.core.arrays import Bools, Floats, Integers, Singles
from engine.core.chance import LEADING_VALUES, LeadingBits, Streams, leading_bits, offsets

_DRAWS_AT_ONCE = 40_000  # few enough for the processor's cache
_DRAWS_PER_BLOCK = 640_000
_LONGEST_BLOCK = 32
_EDGE = 5e-4  # nearer than this to 0 or 1, rounding spoils the Box–Muller radius


class GammaSketches:
    """Its tables have a column for each run. A round takes `slots` rows."""

    def __init__(self, slots: int, streams: Streams) -> None:
        self._slots = slots
        self._streams = streams
        self._rounds = int(np.clip(_DRAWS_PER_BLOCK // (slots * len(streams)), 1, _LONGEST_BLOCK))
        rows_at_once = int(np.clip(_DRAWS_AT_ONCE // len(streams), 1, self._rounds * slots))
        self._first_sources = streams + offsets(3 * np.arange(rows_at_once))[:, None]
        self._block = -1

    def in_round(self, t: int, shapes: Floats) -> Singles:
        block, round_in_block = divmod(t, self._rounds)
        if block != self._block:
            self._draw_ahead(block, shapes)
        d = shapes.astype(np.float32) - 1 / 3
        root = 1 + self._normals[round_in_block] / np.sqrt(9 * d)
        drawn = d * root * root * root

        due = np.flatnonzero(self._doubtful_rounds == round_in_block)
        cells = self._doubtful_cells[due]
        values, is_accepted = attempted(shapes.take(cells), self._exact_normals[due], self._exact_log_uniforms[due])
        # Of a cell's values the last one stays, which is that of its earliest attempt.
        drawn.put(cells[is_accepted], values[is_accepted])
        return drawn.astype(np.float32, copy=False)

    def _draw_ahead(self, block: int, shapes: Floats) -> None:
        self._block = block
        first_place = block * self._rounds * self._slots
        d = shapes - 1 / 3
        slopes = np.tile((1 / np.sqrt(9 * d)).astype(np.float32), (self._rounds, 1))
        normals = np.empty_like(slopes)
        is_sure = np.empty(slopes.shape, dtype=bool)
        rows_at_once = len(self._first_sources)
        for row in range(0, len(slopes), rows_at_once):
            part = slice(row, row + rows_at_once)
            normals[part], is_sure[part] = self._first_attempts(first_place + row, slopes[part])
        self._normals = normals.reshape(self._rounds, *shapes.shape)
        self._prepare_exact_attempts(np.flatnonzero(~is_sure), first_place, shapes)

    def _first_attempts(self, first_place: int, slopes: Singles) -> tuple[Singles, Bools]:
        """Each one's normal z, and whether it is sure to be accepted. The slope is 1 / √(9d).

        With w = z × slope, the chance of rejection is at most (zw)² / (12 (1 − |w|)), while |w| < 1.
        """
        sources = self._first_sources[: len(slopes)]
        to_reach, to_turn, to_uniform = offsets(3 * first_place + np.arange(3))
        # Whole numbers are subtracted, so that a small remainder keeps all its digits.
        remainder = _scaled(LEADING_VALUES - leading_bits(sources + to_reach), 1)
        is_sure = (remainder > _EDGE) & (remainder < 1 - _EDGE)
        z = np.sqrt(-2 * np.log(remainder))
        z *= np.cos(_scaled(leading_bits(sources + to_turn), 2 * np.pi))
        w = abs(z) * slopes
        leeway = _scaled(leading_bits(sources + to_uniform), 11.9)  # a little under 12, for rounding
        leeway *= 1 - w
        is_sure &= leeway > np.square(z * w)
        return z, is_sure

    def _prepare_exact_attempts(self, doubtful: Integers, first_place: int, shapes: Floats) -> None:
        """For each doubtful draw, every attempt up to the first that its present shape accepts; the latest first."""
        attempts: list[tuple[Integers, Floats, Floats]] = []
        while len(doubtful) or not attempts:
            rows, runs = np.divmod(doubtful, len(self._streams))
            z, log_u = noise(self._streams[runs], first_place + rows, attempt=len(attempts))
            attempts.append((doubtful, z, log_u))
            _, is_accepted = attempted(shapes.take(doubtful % shapes.size), z, log_u)
            doubtful = doubtful[~is_accepted]
        columns = zip(*reversed(attempts), strict=True)
        doubtful, self._exact_normals, self._exact_log_uniforms = map(np.concatenate, columns)
        rounds, self._doubtful_cells = np.divmod(doubtful, shapes.size)
        self._doubtful_rounds = rounds.astype(np.uint8)  # quicker to search


def _scaled(bits: LeadingBits, top: float) -> Singles:
    """From 0 to `top`."""
    values = bits.astype(np.float32)
    values *= top / LEADING_VALUES
    return values
