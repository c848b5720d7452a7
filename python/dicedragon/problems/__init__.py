"""What a solution can be checked against: a problem that is built in, twisted, new, or only tests.

A `Problem` gives the layers below it cases and limits. Its cases have three sources: `inputs` and
`generator` make inputs, `reference` answers them, and `folder` reads fixed ones from files. `slips`
finds an author's mistakes in them.

`find_problem` turns whatever Python names a problem by into one. Only `open_problem` and
`Problem.open` read a folder, and so only they run an author's code.
"""

from .problem import BUILT_IN, Problem, find_problem, open_problem

__all__ = ["BUILT_IN", "Problem", "find_problem", "open_problem"]
