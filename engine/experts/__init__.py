"""Prediction with expert advice: every expert's record is seen after each round."""
