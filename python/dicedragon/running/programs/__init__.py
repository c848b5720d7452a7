"""Running a source as a program, in any language.

`open_program` builds a source and gives a `Program`, which is what `checking` calls. For each case
it asks `hosting` where to run it, `verdicts` what the way it ended means, and `machine_faults`
whether a failure is really the program's. `habits` writes the notes on what learners often do, and
`trials` runs the candidates of a search for a fix.
"""

from .program import Program, open_program

__all__ = ["Program", "open_program"]
