"""The problems that a solution can be checked against.

A `Problem` gives the layers below it cases and limits. `find_problem` turns whatever a user names a
problem by into one.
"""

from .problem import BUILT_IN, Problem, find_problem

__all__ = ["BUILT_IN", "Problem", "find_problem"]
