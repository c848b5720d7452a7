"""What a solution can be checked against: a problem that is built in, twisted, new, or only tests.

`running`, `checking` and `course` get cases and limits from a `Problem`. Of its parts, `inputs` and
`generator` make inputs, `reference` answers them, `folder` reads fixed cases from files, and
`validation` finds an author's mistakes. A problem that is not built in is called custom.

`find_problem` takes a problem, or a built-in one's name or number. Only `open_problem` and
`Problem.open` read a folder, and so only they run an author's code.
"""

from .problem import BUILT_IN, Problem, find_problem, open_problem

__all__ = ["BUILT_IN", "Problem", "find_problem", "open_problem"]
