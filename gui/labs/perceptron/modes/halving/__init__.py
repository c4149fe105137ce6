"""Halving over lines: its board, and its plot against the PAC bound."""
