"""Grading a class, handing the marks back, and exporting a problem for other tools.

`grade` reads `downloads`, whose layouts the `platforms` know. A `Grader` judges each attempt under
the `Assignment`, which gives an `Outcome`. The outcomes are gathered in `results.ClassResults`,
which a `Gradebook` wraps for users and a results folder stores. `handback` turns those into a
platform's sheet of marks. `exports` lets another tool do the grading, and `output` writes the files
of all three.

Three words are kept apart here. To *grade* is the whole process. A *score* is what one problem's
solution earns, from 0 to 1. A *mark* is the points that a platform is sent for a homework.
"""

from .compatibility.pickles import register_old_names
from .gradebook import Gradebook
from .grading import grade

__all__ = ["Gradebook", "grade"]

register_old_names()
