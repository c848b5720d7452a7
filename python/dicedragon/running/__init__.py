"""From a source or a function to a result for each case.

`checking` sees either as a `Solution`, and asks it to run cases. `functions/` calls a function in
this process. `programs/` runs a source: it has the source's folder of `languages/` build it, and
that starts every compiler and every run through `sandboxes/`. A user's choices are `Options`, and
what the surroundings impose is a `RunContext`.
"""
