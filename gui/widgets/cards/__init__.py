"""Panels that paint themselves."""
