"""Grading a class, and exporting cases and autograders."""

from .gradebook import Gradebook
from .grading import grade

__all__ = ["Gradebook", "grade"]
