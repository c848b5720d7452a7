"""What a course hands to others, so that they or their tools can do the grading.

`statement` words the problem for students. `plain`, `kattis` and `gradescope` each turn an
`Assignment` into one format of `dicedragon export`, and write it through `output`. `autograder` is
the program that the Gradescope export runs. `problems/` has what is particular to each problem.
"""
