"""Homework by files alone: a students' copy of a lesson, hand-ins, and their marks."""
