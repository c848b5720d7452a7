"""Turning the results of a homework's problems into the files that a platform takes back.

`Gradebook.handback` calls `hand_back`. That reads the platform's sheet, and asks a `Homework` for
each row's `Mark`. It writes the marks and the feedback, and returns a `Handback`, which tells the
instructor who was left out and what to do next.
"""

from .homework import Homework
from .summary import Handback
from .upload import hand_back

__all__ = ["Handback", "Homework", "hand_back"]
